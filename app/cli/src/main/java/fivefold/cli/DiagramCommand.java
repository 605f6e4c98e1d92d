package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.claims.ConfirmingSession;
import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solution;
import fivefold.engine.solver.Solver;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.overlay.Figure;
import fivefold.game.study.Evaluation;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.records.files.RecordFiles;
import fivefold.reports.picture.PictureFormat;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.Framing;
import fivefold.scene.GameFigures;
import fivefold.scene.Perspective;
import fivefold.scene.Picture;
import fivefold.scene.Scores;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Draws a position as a PNG or an SVG. */
@Command(name = "diagram", sortOptions = false)
final class DiagramCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(DiagramCommand.class);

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

    @Option(names = "--caption", paramLabel = "TEXT")
    private String caption = "";

    @Option(names = "--show-turn")
    private boolean showTurn;

    @Option(names = "--crop")
    private boolean crop;

    @Option(names = "--solution")
    private boolean solved;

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
        if (solved && (scored || from != null)) {
            throw new UsageException(TEXT.get("usage.notTogether", "--solution", scored ? "--scores" : "--from"));
        }
        ChosenPosition place = positions.read(studies);
        if (from != null && from > place.moves().size()) {
            throw new GameException(
                    TEXT.get("diagram.noMove", from, place.moves().size()));
        }
        RecordFiles.checkWritable(file);
        int first = noNumbers ? Diagram.UNNUMBERED : Objects.requireNonNullElse(from, 1);
        Picture picture = new Diagram(first, !noCoordinates, !noMarks, print)
                .of(
                        new BoardState(place.position(), place.moves(), place.node(), scoresOf(place.position())),
                        solutionOf(place.position()),
                        new Framing(crop, showTurn, caption));
        studies.write(format.write(picture, width), file);
        return ExitStatus.DONE;
    }

    private List<Figure> solutionOf(Position position) {
        List<Figure> stones = new ArrayList<>();
        if (solved) {
            long start = System.nanoTime();
            Solution solution = new Solver()
                    .solve(position, Attack.VCT, Long.MAX_VALUE, () -> System.nanoTime() - start >= time.toNanos());
            Proof proof = solution.proof();
            if (proof == null) {
                throw new GameException(TEXT.get("diagram." + Ids.of(solution.status()), Words.of(position.toMove())));
            }
            GameFigures.line(position, proof.line(), stones::add);
        }
        return stones;
    }

    private Scores scoresOf(Position position) throws RecordException {
        if (!scored) {
            return Scores.none(position.toMove());
        }
        try (EngineSession session = new ConfirmingSession(engines.find(engine).open())) {
            Request request = Request.UNLIMITED.withTime(time).withLines(Scores.USUAL_FEW);
            Evaluation found = session.analyze(position, request, progress -> {}, () -> false)
                    .evaluation();
            return Scores.of(position.toMove(), Perspective.BLACK, found);
        }
    }
}
