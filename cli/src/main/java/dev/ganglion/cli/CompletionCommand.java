package dev.ganglion.cli;

import dev.ganglion.toolkit.Ganglion;
import java.util.TreeSet;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Prints a script that completes commands and options in your shell.",
        footer = {
            "  source <(ganglion completion bash)",
            "  ganglion completion powershell | Out-String | Invoke-Expression"
        })
final class CompletionCommand extends Action {
    enum Shell {
        BASH,
        ZSH,
        POWERSHELL
    }

    @Parameters(paramLabel = "bash|zsh|powershell", arity = "0..1", description = "Default: bash.")
    Shell shell = Shell.BASH;

    @Override
    int run(Ganglion ganglion, Terminal terminal) {
        CommandLine all = Main.commandLine(new String[0], terminal);
        terminal.text(shell == Shell.POWERSHELL ? powerShell(all) : AutoComplete.bash("ganglion", all));
        return DONE;
    }

    private static String powerShell(CommandLine all) {
        StringBuilder words = new StringBuilder();
        all.getSubcommands()
                .forEach((name, command) -> words.append("        '" + name + "' = '"
                        + String.join(
                                " ",
                                new TreeSet<>(
                                        command.getCommandSpec().optionsMap().keySet())) + "'\n"));
        return """
                Register-ArgumentCompleter -Native -CommandName ganglion, ganglion.cmd, ganglion.exe -ScriptBlock {
                    param($word, $ast, $cursor)
                    $options = @{
                WORDS    }
                    $command = "$($ast.CommandElements[1])"
                    $known = if ($options.ContainsKey($command)) { $options[$command] -split ' ' } else { $options.Keys }
                    $known | Where-Object { $word -and $_.StartsWith($word) } | Sort-Object
                }
                """.replace("WORDS", words);
    }
}
