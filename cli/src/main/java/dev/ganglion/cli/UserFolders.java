package dev.ganglion.cli;

import java.nio.file.Path;

/** Where the system keeps a program's settings, and what it may delete at any time. */
record UserFolders(Terminal terminal) {
    Path config() {
        return terminal.variable("GANGLION_CONFIG")
                .map(Path::of)
                .orElseGet(() -> usual("XDG_CONFIG_HOME", "APPDATA", "Library/Application Support", ".config"));
    }

    Path cache() {
        return usual("XDG_CACHE_HOME", "LOCALAPPDATA", "Library/Caches", ".cache");
    }

    private Path usual(String variable, String onWindows, String onMac, String elsewhere) {
        Path home = Path.of(terminal.variable("HOME").orElse(System.getProperty("user.home")));
        return terminal.variable(variable)
                .or(() -> terminal.variable(onWindows))
                .map(Path::of)
                .orElse(home.resolve(System.getProperty("os.name").startsWith("Mac") ? onMac : elsewhere))
                .resolve("ganglion");
    }
}
