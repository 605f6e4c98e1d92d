package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.claims.ConfirmingSession;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.RecordFiles;
import fivefold.reports.picture.PictureFormat;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.Perspective;
import fivefold.scene.Picture;
import fivefold.scene.Scores;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Draws a position as a PNG or an SVG. */
@Command(name = "diagram", sortOptions = false)
final class DiagramCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(DiagramCommand.class);
    private static final int LINES_SCORED = 5;

    private final Engines engines;
    private final StudyFiles studies;

    @Mixin
    private final PositionOptions positions = new PositionOptions();

    @Option(names = "--out", paramLabel = "FILE", required = true, descriptionKey = "diagram.out")
    private @Nullable Path out;

    @Option(names = "--from", paramLabel = "PLY", converter = OptionValues.Positive.class)
    private @Nullable Integer from;

    @Option(names = "--no-numbers")
    private boolean noNumbers;

    @Option(names = "--no-coordinates")
    private boolean noCoordinates;

    @Option(names = "--no-marks")
    private boolean noMarks;

    @Option(names = "--print")
    private boolean print;

    @Option(names = "--width", paramLabel = "PIXELS", converter = OptionValues.Width.class)
    private int width = PictureFormat.USUAL_WIDTH;

    @Option(names = "--scores")
    private boolean scored;

    @Option(names = "--time", paramLabel = "TIME", descriptionKey = "diagram.time")
    private Duration time = Duration.ofSeconds(1);

    @Option(names = "--engine", paramLabel = "ENGINE")
    private String engine = Engine.DEFAULT_ID;

    DiagramCommand(Engines engines, StudyFiles studies) {
        this.engines = engines;
        this.studies = studies;
    }

    @Override
    public ExitStatus run() throws RecordException {
        Path file = requireNonNull(out);
        PictureFormat format = PictureFormat.of(file);
        positions.check();
        if (format == null || positions.readsLines()) {
            throw new UsageException(TEXT.get(format == null ? "diagram.extension" : "diagram.oneOut"));
        }
        if (from != null && noNumbers) {
            throw new UsageException(TEXT.get("usage.notTogether", "--from", "--no-numbers"));
        }
        ChosenPosition place = positions.read(studies);
        if (from != null && from > place.moves().size()) {
            throw new GameException(
                    TEXT.get("diagram.noMove", from, place.moves().size()));
        }
        RecordFiles.checkWritable(file);
        int first = noNumbers ? Diagram.UNNUMBERED : Objects.requireNonNullElse(from, 1);
        Picture picture = new Diagram(first, !noCoordinates, !noMarks, print)
                .of(new BoardState(place.position(), place.moves(), place.node(), scoresOf(place.position())));
        studies.write(format.write(picture, width), file);
        return ExitStatus.DONE;
    }

    private Scores scoresOf(Position position) throws RecordException {
        if (!scored) {
            return Scores.none(position.toMove());
        }
        try (EngineSession session = new ConfirmingSession(engines.find(engine).open())) {
            Request request = Request.UNLIMITED.withTime(time).withLines(LINES_SCORED);
            Evaluation found = session.analyze(position, request, progress -> {}, () -> false)
                    .evaluation();
            return new Scores(position.toMove(), Perspective.BLACK, found, null, false);
        }
    }
}
