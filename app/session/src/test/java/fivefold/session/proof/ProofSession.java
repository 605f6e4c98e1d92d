package fivefold.session.proof;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.live.Archive;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import fivefold.session.records.TestRecords;
import fivefold.session.settings.Settings;
import fivefold.session.solver.SolverService;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Schedulers;
import fivefold.study.proof.ProofStorage;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** A session with the real prover. All of them share one storage, so each position is searched only once. */
final class ProofSession implements AutoCloseable {
    /** Black, to move, wins through quiet moves. */
    static final String WON = "h8 i9 g8 i7 h7 h9 i6 f9";

    private static final Map<ProofStorage.Table, Map<Long, byte[]>> TABLES = new ConcurrentHashMap<>();

    final OpenRecords openRecords = new OpenRecords(Position.empty(Rule.RENJU, 15));
    final Notices notices = new Notices();
    final AnalysisService analysisService;
    final SolverService solverService;
    final Proofs proofs;
    final ProofQueue queue;
    final VerifyService verifyService;
    private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
    private final Scheduler scheduler = Schedulers.on(ui::add);

    ProofSession() {
        this(new Settings(Map.of()), new Memory());
    }

    ProofSession(Settings settings, ProofStorage storage) {
        analysisService = new AnalysisService(
                openRecords,
                settings,
                new BuiltInEngine(),
                warnings -> Archive.NONE,
                scheduler,
                (text, cause) -> fail(cause));
        solverService = new SolverService(openRecords, scheduler, ProofSession::fail);
        proofs = new Proofs(openRecords, settings, scheduler, notices, analysisService, solverService, storage);
        queue = proofs.queue();
        verifyService = proofs.verifyService();
    }

    static final class Memory implements ProofStorage {
        @Override
        public Map<Long, byte[]> read(Table table, long... keys) {
            Map<Long, byte[]> all = TABLES.getOrDefault(table, Map.of());
            return Arrays.stream(keys)
                    .distinct()
                    .boxed()
                    .filter(all::containsKey)
                    .collect(Collectors.toMap(key -> key, all::get));
        }

        @Override
        public void write(Table table, Map<Long, byte[]> entries) {
            TABLES.computeIfAbsent(table, none -> new ConcurrentHashMap<>()).putAll(entries);
        }
    }

    /** A record of one line, at its end. */
    Document open(String line) {
        Document document = TestRecords.of(line);
        openRecords.open(document);
        document.go(Step.END);
        return document;
    }

    Document openProven() throws InterruptedException {
        Document document = open(WON);
        queue.prove(document);
        untilAdded();
        return document;
    }

    void untilAdded() throws InterruptedException {
        until(() -> queue.jobs().stream().allMatch(job -> job.state() == ProofJob.State.ADDED));
    }

    void untilIdle() throws InterruptedException {
        until(() -> !scheduler.cores().areClaimed() && !verifyService.isRunning());
    }

    void until(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            ui.take().run();
        }
    }

    @Override
    public void close() {
        proofs.close();
        analysisService.close();
    }

    private static void fail(Throwable cause) {
        throw new AssertionError(cause);
    }
}
