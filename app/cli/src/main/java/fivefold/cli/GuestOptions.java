package fivefold.cli;

import fivefold.records.RecordException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the host's own player and a guest both have a say in. */
final class GuestOptions {
    @Option(names = "--code", paramLabel = "CODE")
    private String code = "";

    @Option(names = "--name", paramLabel = "NAME", descriptionKey = "lan.name")
    private String name = System.getProperty("user.name", "");

    @Option(names = "--save", paramLabel = "FILE", descriptionKey = "lan.save")
    private @Nullable Path save;

    String code() {
        return code.strip();
    }

    String name() {
        return name;
    }

    /** Refuses, before anybody has joined, a file that could not be written. */
    RoomRecord record(StudyFiles studies, Path home) throws RecordException {

        return new RoomRecord(save, home, studies);
    }
}
