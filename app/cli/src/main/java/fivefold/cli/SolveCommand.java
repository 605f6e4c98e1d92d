package fivefold.cli;

import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solution;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.notation.Notation;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Proves a win by continuous fours or threats, or that there is none. */
@Command(name = "solve", sortOptions = false)
final class SolveCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(SolveCommand.class);
    private static final Duration TIME_WITHOUT_LIMIT = Duration.ofSeconds(10);

    private final StudyFiles studies;
    private final AnswerPrinter answers;

    @Mixin
    private final PositionOptions positions = new PositionOptions();

    @Option(names = "--vcf")
    private boolean byFours;

    @Option(names = "--vct")
    private boolean byThreats;

    @Option(names = "--time", paramLabel = "TIME", descriptionKey = "solve.time")
    private @Nullable Duration time;

    @Option(names = "--nodes", paramLabel = "N", converter = OptionValues.Nodes.class)
    private @Nullable Long nodes;

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "solve.out")
    private @Nullable Path out;

    @Option(names = "--json")
    private boolean json;

    SolveCommand(StudyFiles studies, Console console) {
        this.studies = studies;
        this.answers = new AnswerPrinter(studies, console);
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        if (byFours && byThreats) {
            throw new UsageException(TEXT.get("solve.twoKinds"));
        }
        if (out != null && positions.readsLines()) {
            throw new UsageException(TEXT.get("solve.oneOut"));
        }
        Solver solver = new Solver();
        OutputFile output = out == null ? null : studies.output(out);
        return answers.print(positions, json, place -> answer(solver, place, output));
    }

    private String answer(Solver solver, ChosenPosition place, @Nullable OutputFile output) throws RecordException {
        Attack kind = byFours ? Attack.VCF : Attack.VCT;
        Duration limit = time == null && nodes == null ? TIME_WITHOUT_LIMIT : time;
        long start = System.nanoTime();
        Solution solution = solver.solve(
                place.position(),
                kind,
                Objects.requireNonNullElse(nodes, Long.MAX_VALUE),
                () -> limit != null && System.nanoTime() - start >= limit.toNanos());
        long millis = Duration.ofNanos(System.nanoTime() - start).toMillis();
        Proof proof = solution.proof();
        List<Move> line = proof == null ? List.of() : proof.line();
        if (proof != null && output != null) {
            output.write(Study.of(proof.chapterFrom(place.position())));
        }
        if (json) {
            return new JsonObject()
                    .put("status", solution.status())
                    .put("kind", kind)
                    .put("toMove", place.position().toMove())
                    .put("line", line)
                    .put("proofMoves", proof == null ? 0 : proof.size())
                    .put("nodes", solution.nodes())
                    .put("timeMs", millis)
                    .put("backups", output == null ? List.of() : output.backups())
                    .toString();
        }
        String verdict = TEXT.get(
                "solve." + Ids.of(solution.status()),
                Words.of(place.position().toMove()),
                TEXT.nameOf(kind),
                Notation.spaced(line));
        return String.join(
                "\n", AsciiBoard.of(place), "", verdict, TEXT.get("solve.effort", solution.nodes(), millis / 1000.0));
    }
}
