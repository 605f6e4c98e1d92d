package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.database.proofs.ProofFile;
import fivefold.game.GameException;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.prover.complete.Completion;
import fivefold.prover.search.Prover;
import fivefold.prover.verify.Verification;
import fivefold.prover.verify.Verifier;
import fivefold.records.RecordException;
import fivefold.records.files.Loaded;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks that a tree wins for a side, and can fill its holes or cut it to its proof. */
@Command(name = "verify", sortOptions = false)
final class VerifyCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(VerifyCommand.class);

    private final Engines engines;
    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Parameters(paramLabel = "FILE", descriptionKey = "verify.file")
    private @Nullable Path file;

    @Option(names = "--for", required = true, paramLabel = "SIDE", descriptionKey = "verify.for")
    private @Nullable Side attacker;

    @Option(names = "--at", paramLabel = "PLY", converter = OptionValues.Ply.class, descriptionKey = "verify.at")
    private int ply;

    @Option(names = "--chapter", paramLabel = "N", converter = OptionValues.Positive.class)
    private int chapter = 1;

    @Mixin
    private final FileOptions reading = new FileOptions();

    @Mixin
    private final ProofOptions options = new ProofOptions();

    @Option(
            names = "--holes",
            paramLabel = "N",
            converter = OptionValues.Positive.class,
            descriptionKey = "verify.holes")
    private @Nullable Integer mostHoles;

    @Option(names = "--complete", descriptionKey = "verify.complete")
    private boolean complete;

    @Option(names = "--prune", descriptionKey = "verify.prune")
    private boolean prune;

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "verify.out")
    private @Nullable Path out;

    @Option(names = "--json")
    private boolean json;

    VerifyCommand(Engines engines, StudyFiles studies, Path home, Console console) {
        this.engines = engines;
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        if ((complete || prune) == (out == null)) {
            throw new UsageException(TEXT.get("verify.needsOut"));
        }
        Loaded input = studies.read(requireNonNull(file), reading);
        Verifier.Claim claim = claimIn(input.study());
        OutputFile output = out == null ? null : studies.outputLike(input, out, null);
        long start = System.nanoTime();
        try (ProofFile store = options.open(home);
                StopRequest interrupt = new StopRequest()) {
            Prover.Means means = options.means(store, engines);
            BooleanSupplier timeIsUp = options.startClock();
            BooleanSupplier stop = () -> interrupt.wasMade() || timeIsUp.getAsBoolean();
            Verification check = output == null
                    ? Verifier.verify(claim, store, means.threads(), this::show, stop)
                    : edit(input.study(), claim, means, output, stop);
            VerificationReport report =
                    new VerificationReport(check, mostHoles, Duration.ofNanos(System.nanoTime() - start));
            console.print(json ? report.json(output == null ? List.of() : output.backups()) : report.text());
        }
        return ExitStatus.DONE;
    }

    private Verifier.Claim claimIn(Study study) {
        try {
            Chapter chosen = StudyFiles.chapter(study, chapter);
            return new Verifier.Claim(chosen, StudyFiles.pathTo(chosen, ply), requireNonNull(attacker));
        } catch (GameException fault) {
            throw new GameException(TEXT.get("fault.in", file, fault.getMessage()));
        }
    }

    private Verification edit(
            Study study, Verifier.Claim claim, Prover.Means means, OutputFile output, BooleanSupplier stop)
            throws RecordException {
        Completion.Progress done = complete
                ? Completion.complete(claim, means, sofar -> show(sofar.verification()), stop)
                : new Completion.Progress(
                        claim.chapter(), 0, Verifier.verify(claim, means.storage(), means.threads(), this::show, stop));
        Verification check = done.verification();
        boolean pruning = prune && check.status() == Verification.Status.PROVEN;
        if (complete || pruning) {
            Chapter edited = pruning ? check.prunedChapter() : done.chapter();
            output.write(study.withChapter(chapter - 1, edited));
            console.tell(TEXT.get(
                    "verify.written",
                    output.path(),
                    done.filled(),
                    edited.root().movesBelow(),
                    claim.chapter().root().movesBelow()));
        }
        if (prune && !pruning) {
            console.tell(TEXT.get("verify.notPruned"));
        }
        return check;
    }

    private void show(Verification sofar) {
        console.progress(() -> TEXT.get("verify.progress", sofar.positions(), sofar.holeCount()));
    }
}
