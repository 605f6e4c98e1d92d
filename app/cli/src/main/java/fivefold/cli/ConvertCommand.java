package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Loaded;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads a file in the format that its content shows, and writes it in the one that an extension names. */
@Command(name = "convert", sortOptions = false)
final class ConvertCommand implements CliCommand {
    private final StudyFiles studies;

    @Parameters(index = "0", paramLabel = "IN", descriptionKey = "convert.in")
    private @Nullable Path in;

    @Parameters(index = "1", paramLabel = "OUT", descriptionKey = "convert.out")
    private @Nullable Path out;

    @Mixin
    private final FileOptions options = new FileOptions();

    @Option(names = "--out-encoding", paramLabel = "NAME")
    private @Nullable Charset outEncoding;

    @Option(
            names = "--chapter",
            paramLabel = "N",
            converter = OptionValues.Positive.class,
            descriptionKey = "convert.chapter")
    private @Nullable Integer chapter;

    ConvertCommand(StudyFiles studies) {
        this.studies = studies;
    }

    @Override
    public ExitStatus run() throws RecordException {
        Loaded input = studies.read(requireNonNull(in), options);
        Study study = chapter == null ? input.study() : Study.of(StudyFiles.chapter(input.study(), chapter));
        studies.outputLike(input.withStudy(study), requireNonNull(out), outEncoding)
                .write(study);
        return ExitStatus.DONE;
    }
}
