package dev.ganglion.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import picocli.CommandLine;

/** The command line: arguments in, text out. */
public final class Main {
    /** In the order of the help. */
    static final List<String> COMMANDS = List.of(
            "ls",
            "convert",
            "verify",
            "names",
            "show",
            "graph",
            "map",
            "why",
            "check",
            "run",
            "test",
            "reach",
            "diff",
            "merge",
            "edit",
            "search",
            "class",
            "game",
            "unpack",
            "build",
            "studio",
            "git",
            "schema",
            "completion");

    private Main() {}

    /** Java takes 25 ms to set up the first comparison of records, which another core can do meanwhile. */
    private record Warming(int number, float real, String text) implements Runnable {
        Warming() {
            this(0, 0, "");
        }

        @Override
        public void run() {
            new HashSet<>(Arrays.asList(this, new Warming())).clear();
        }
    }

    public static void main(String[] args) {
        new Thread(new Warming()).start();
        System.setProperty("java.awt.headless", "true");
        // No option takes a date, and looking for those classes costs every start some milliseconds.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.exit(run(args, Terminal.system()));
    }

    /** Runs one command, and gives its exit code. */
    static int run(String[] args, Terminal terminal) {
        // Converting one file is the commonest command, and the parser's reflection would be half of its time.
        if ((args.length == 2 || (args.length == 4 && args[2].equals("-o") && !args[3].startsWith("-")))
                && args[0].equals("convert")
                && !args[1].startsWith("-")) {
            FileCommands.Convert convert = new FileCommands.Convert();
            convert.source = args[1];
            convert.destination = args.length == 4 ? args[3] : null;
            int code = convert.callPlainly(terminal);
            terminal.flush();
            return code;
        }
        return parsed(args, terminal);
    }

    private static int parsed(String[] args, Terminal terminal) {
        CommandLine line = commandLine(args, terminal);
        // Windows turns the end of "D:\mod\" into a quote, which no name there can hold.
        line.registerConverter(
                Path.class, typed -> Path.of(File.separatorChar == '\\' ? typed.replaceFirst("\"$", "/") : typed));
        line.setOut(terminal.helpWriter(false)).setErr(terminal.helpWriter(true));
        line.setColorScheme(CommandLine.Help.defaultColorScheme(
                terminal.hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
        line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpWidth(100);
        line.setParameterExceptionHandler((mistake, all) -> {
            terminal.error(inPlainWords(mistake));
            CommandLine.UnmatchedArgumentException.printSuggestions(mistake, line.getErr());
            line.getErr()
                    .println("Try '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
            return Action.TROUBLE;
        });
        try {
            return line.execute(args);
        } finally {
            line.getOut().flush();
            line.getErr().flush();
            terminal.flush();
        }
    }

    /** For a word that is none of an argument's choices, picocli would list the Java constants. */
    private static String inPlainWords(CommandLine.ParameterException mistake) {
        CommandLine.Model.ArgSpec argument = mistake.getArgSpec();
        if (argument == null
                || mistake.getValue() == null
                || !argument.type().isEnum()
                || !argument.paramLabel().contains("|")) {
            return String.valueOf(mistake.getMessage());
        }
        String name = argument instanceof CommandLine.Model.OptionSpec option
                ? option.longestName()
                : mistake.getCommandLine().getCommandName();
        return name + " takes " + argument.paramLabel() + ", not '" + mistake.getValue() + "'";
    }

    /** Reading a command's annotations costs milliseconds, so only the one that is asked for is loaded. */
    static CommandLine commandLine(String[] args, Terminal terminal) {
        CommandLine line = new CommandLine(new Root(terminal));
        for (String name : args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
            line.addSubcommand(name, command(name));
        }
        return line;
    }

    private static Object command(String name) {
        return switch (name) {
            case "ls" -> new FileCommands.Ls();
            case "convert" -> new FileCommands.Convert();
            case "verify" -> new FileCommands.Verify();
            case "names" -> new FileCommands.Names();
            case "show" -> new ViewCommands.Show();
            case "graph" -> new ViewCommands.Draw();
            case "map" -> new ViewCommands.DrawMap();
            case "why" -> new ViewCommands.Explain();
            case "check" -> new CheckCommand();
            case "run" -> new RunCommand();
            case "test" -> new TestCommand();
            case "reach" -> new ReachCommand();
            case "diff" -> new CompareCommands.Diff();
            case "merge" -> new CompareCommands.Merge();
            case "edit" -> new EditCommand();
            case "search" -> new CompareCommands.Search();
            case "class" -> new GameCommands.Describe();
            case "game" -> new GameCommands.Remember();
            case "unpack" -> new ModCommands.Unpack();
            case "build" -> new ModCommands.Build();
            case "studio" -> new StudioCommand();
            case "git" -> new GitCommand();
            case "schema" -> new SchemaCommand();
            default -> new CompletionCommand();
        };
    }
}
