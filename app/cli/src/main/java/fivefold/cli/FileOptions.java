package fivefold.cli;

import fivefold.game.Rule;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a file. */
final class FileOptions {
    @Option(names = "--rule", paramLabel = "RULE")
    private @Nullable Rule rule;

    @Option(names = "--encoding", paramLabel = "NAME")
    private @Nullable Charset encoding;

    @Option(names = "--salvage")
    private boolean salvage;

    FileOptions() {}

    FileOptions(@Nullable Rule rule) {
        this.rule = rule;
    }

    /** The rule that overrides a file's own, if any. */
    @Nullable
    Rule rule() {
        return rule;
    }

    @Nullable
    Charset encoding() {
        return encoding;
    }

    boolean salvage() {
        return salvage;
    }
}
