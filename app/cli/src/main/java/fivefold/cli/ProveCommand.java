package fivefold.cli;

import fivefold.database.proofs.ProofFile;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.search.Conclusion;
import fivefold.prover.search.Prover;
import fivefold.prover.search.Survey;
import fivefold.prover.verify.Verification;
import fivefold.prover.words.ProofWords;
import fivefold.records.RecordException;
import fivefold.study.edit.Branch;
import fivefold.study.text.ScoreWords;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Proves who wins a position, through quiet moves too. */
@Command(name = "prove", sortOptions = false)
final class ProveCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(ProveCommand.class);
    private static final int MOVES_IN_PROGRESS = 6;

    private final Engines engines;
    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Mixin
    private final PositionOptions positions = new PositionOptions();

    @Mixin
    private final ProofOptions options = new ProofOptions();

    @Option(names = "--try", paramLabel = "MOVES", descriptionKey = "prove.try")
    private @Nullable String first;

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "prove.out")
    private @Nullable Path out;

    @Option(names = "--json")
    private boolean json;

    ProveCommand(Engines engines, StudyFiles studies, Path home, Console console) {
        this.engines = engines;
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        if (out != null && positions.readsLines()) {
            throw new UsageException(TEXT.get("solve.oneOut"));
        }
        OutputFile output = out == null ? null : studies.output(out);
        try (ProofFile file = options.open(home)) {
            Prover.Means means = options.means(file, engines);
            return new AnswerPrinter(studies, console).print(positions, json, place -> answer(place, means, output));
        }
    }

    private String answer(ChosenPosition place, Prover.Means means, @Nullable OutputFile output)
            throws RecordException {
        if (place.position().outcome() != null) {
            throw new GameException(TEXT.get("prove.over"));
        }
        long start = System.nanoTime();
        Prover prover = new Prover(place.position(), Set.of(Side.values()), means);
        if (first != null) {
            List<Move> line = Notation.parseMoves(first);
            place.position().play(line);
            prover.steer(line);
        }
        Conclusion found = prover.run(listener(place.position()), options.startClock());
        long millis = Duration.ofNanos(System.nanoTime() - start).toMillis();
        Node proof = found.proof();
        if (proof != null && output != null) {
            output.write(Study.of(Branch.behind(place.start(), place.moves(), proof)));
        }
        if (!json) {
            return String.join(
                    "\n",
                    AsciiBoard.of(place),
                    "",
                    ProofWords.of(found),
                    TEXT.get("prove.line", Notation.spaced(found.line())),
                    TEXT.get("prove.effort", millis / 1000.0));
        }
        boolean exhausted = found.status() == Conclusion.Status.EXHAUSTED;
        return new JsonObject()
                .put("status", exhausted ? Conclusion.Status.UNKNOWN : found.status())
                .put("toMove", place.position().toMove())
                .put("move", found.move())
                .put("winRate", Math.round(found.winRate() * 10_000) / 10_000.0)
                .put("plies", proof == null ? null : found.plies())
                .put("line", found.line())
                .put("proofMoves", found.proofMoves())
                .put("exhausted", exhausted)
                .put("timeMs", millis)
                .put("backups", output == null ? List.of() : output.backups())
                .toString();
    }

    private Prover.Listener listener(Position root) {
        return new Prover.Listener() {
            @Override
            public void searching(Function<Position, Survey> surveys) {
                console.progress(() -> {
                    Survey survey = surveys.apply(root);
                    return TEXT.get(
                            "prove.searching",
                            Words.of(survey.attacker()),
                            ScoreWords.chance(survey.winRate()),
                            Notation.spaced(survey.line().stream()
                                    .limit(MOVES_IN_PROGRESS)
                                    .toList()));
                });
            }

            @Override
            public void verifying(Verification sofar) {
                console.progress(() -> TEXT.get("prove.verifying", sofar.positions()));
            }
        };
    }
}
