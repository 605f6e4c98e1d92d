package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.game.Rule;
import fivefold.records.RecordException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads a file in the format that its content shows, and writes it in the one that an extension names. */
@Command(name = "convert", sortOptions = false)
final class ConvertCommand implements Job {
    private final Studies studies;

    @Parameters(index = "0", paramLabel = "IN", descriptionKey = "convert.in")
    private @Nullable Path in;

    @Parameters(index = "1", paramLabel = "OUT", descriptionKey = "convert.out")
    private @Nullable Path out;

    @Option(names = "--rule", paramLabel = "RULE")
    private @Nullable Rule rule;

    ConvertCommand(Studies studies) {
        this.studies = studies;
    }

    @Override
    public Status run() throws RecordException {
        studies.write(studies.read(requireNonNull(in), rule).study(), requireNonNull(out));
        return Status.DONE;
    }
}
