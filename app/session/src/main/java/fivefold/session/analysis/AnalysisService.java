package fivefold.session.analysis;

import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.Request;
import fivefold.engine.live.AnalysisCache;
import fivefold.engine.live.Archive;
import fivefold.engine.live.ArchiveWorker;
import fivefold.engine.live.LiveAnalysis;
import fivefold.engine.live.ReadLine;
import fivefold.engine.preparation.Inquiry;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.scene.Scores;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Cores;
import fivefold.session.tasks.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs live analysis on the active record's position, and answers what is known of any position. */
public final class AnalysisService implements AutoCloseable {
    private static final Messages TEXT = Messages.of(AnalysisService.class);

    private final Signal changed = new Signal();
    /** Only one engine's results are kept and backed up; the others' last as long as they are chosen. */
    private final AnalysisCache kept = new AnalysisCache();

    private final Cores cores;
    private final String keptEngine;
    private final BiConsumer<String, Throwable> failures;
    private final OpenRecords openRecords;
    private final Settings settings;

    private final ShownScores shownScores;
    private final DrawChances drawChances;
    private final ArchiveWorker worker;
    private final Executor ui;
    private EngineAnalysis main;
    private @Nullable EngineAnalysis second;
    private long revisionBase;
    private boolean started;
    private boolean closed;
    private String trouble = "";

    /**
     * Analysis, and reading the archive, begin with {@link #start}.
     *
     * @param archive makes the engine's archive, given where it can report trouble from any thread
     * @param failures told on the UI thread of an engine's failure, after which analysis is off
     */
    public AnalysisService(
            OpenRecords openRecords,
            Settings settings,
            Engine engine,
            Function<Consumer<String>, Archive> archive,
            Scheduler scheduler,
            BiConsumer<String, Throwable> failures) {
        this.openRecords = openRecords;
        this.settings = settings;
        this.shownScores = new ShownScores(settings);
        this.ui = scheduler.ui();
        this.drawChances = new DrawChances(scheduler, changed::fire);
        this.cores = scheduler.cores();
        this.failures = failures;
        this.keptEngine = engine.id();
        this.main = analysisBy(engine, 1, true);
        AtomicBoolean told = new AtomicBoolean();
        this.worker =
                new ArchiveWorker(kept, archive.apply(text -> ui.execute(() -> report(text))), listener(failure -> {
                    if (!told.getAndSet(true)) {
                        failures.accept(TEXT.get("archive.failed"), failure);
                    }
                }));
        openRecords.changed().listen(this::refresh);
        settings.changed().listen(this::refresh);
        cores.changed().listen(this::refresh);
    }

    public AnalysisState activity() {
        if (openRecords.active().hidesScores()) {
            return AnalysisState.HIDDEN;
        }
        return !settings.get(Setting.ANALYSING)
                ? AnalysisState.OFF
                : cores.areClaimed() ? AnalysisState.WAITING : AnalysisState.RUNNING;
    }

    /** It does nothing after {@link #close}, which a quick quit can bring first. */
    public void start() {
        started = !closed;
        refresh();
    }

    /** Changes the engines. One that stays as it was is not disturbed. */
    public void use(EngineChoice choice) {
        int threads = choice.threadsEach();
        if (!main.is(choice.main(), threads)) {
            long revision = revision();
            main.live().close();
            main = analysisBy(choice.main(), threads, true);
            revisionBase = revision + 1;
        }
        if (second != null && !second.is(choice.second(), threads)) {
            second.live().close();
            second = null;
        }
        if (second == null && choice.second() != null) {
            second = analysisBy(choice.second(), threads, false);
        }
        refresh();
    }

    /** The engine that the scores come from, and after it the second engine if there is one. */
    public List<Engine> engines() {
        return second == null ? List.of(main.engine()) : List.of(main.engine(), second.engine());
    }

    /** What the second engine thinks of the record's position. */
    public Scores secondOpinion(Document document) {
        Inquiry inquiry = document.tools().inquiry();
        Position position = document.position();
        if (second == null || document.hidesScores()) {
            return Scores.none(position.toMove());
        }
        return inquiry != null
                ? second.answerTo(inquiry, settings.get(Setting.PERSPECTIVE))
                : shownScores.scores(position, null, second.analysisCache().find(position), Request.ALL_LINES);
    }

    /** Fires when any answer of this class may have changed, which includes every change to the open records or the settings. */
    public Signal changed() {
        return changed;
    }

    /** The chance of a draw that goes with these scores. It is empty until it has been worked out, and {@link #changed} tells. */
    public OptionalDouble drawChance(Position position, Scores scores) {
        Evaluation evaluation = scores.main();
        return evaluation == null ? OptionalDouble.empty() : drawChances.of(position, evaluation);
    }

    public boolean isSearching() {
        return main.live().isSearching();
    }

    /** What has gone wrong with keeping results, until it is dismissed; otherwise empty. */
    public String trouble() {
        return trouble;
    }

    public void dismissTrouble() {
        report("");
    }

    /** Grows whenever a finding changes, so that a view can tell when the values that it holds are still good. */
    public long revision() {
        return revisionBase + main.analysisCache().revision();
    }

    /** What is known of the record's position, or the answer to the record's inquiry while it has one. */
    public Scores scores(Document document) {
        if (document.hidesScores()) {
            return Scores.none(document.position().toMove());
        }
        Inquiry inquiry = document.tools().inquiry();
        return inquiry == null ? answer(document).scores() : main.answerTo(inquiry, settings.get(Setting.PERSPECTIVE));
    }

    /** The moves that were found to lose by analysing where they lead, unless the scores list them already. */
    public List<Candidate> refuted(Document document) {
        return document.tools().inquiry() == null && !document.hidesScores()
                ? answer(document).refuted()
                : List.of();
    }

    /** The best line in a position of the active record, if one is known. Cheap enough for each row of a list. */
    public @Nullable Candidate best(Position position, Node node) {
        return openRecords.active().hidesScores()
                ? null
                : shownScores
                        .scores(
                                position,
                                node.notes().analysis(),
                                main.analysisCache().find(position),
                                1)
                        .best();
    }

    /** Takes the best lines of positions that have been proven and verified, whichever engine is chosen. */
    public void keepProofs(Map<Position, Candidate> lines) {
        lines.forEach(kept::keepProof);
        lines.forEach(main.analysisCache()::keepProof);
        changed.fire();
    }

    private ShownScores.Reading answer(Document document) {
        // Whoever chooses another engine wants its opinion, and not the record's.
        return shownScores.of(document, main.analysisCache(), main.engine().id().equals(keptEngine));
    }

    private void refresh() {
        shownScores.forget();
        Document document = openRecords.active();
        boolean analysing = started && activity() == AnalysisState.RUNNING;
        if (started) {
            worker.follow(new ReadLine(document.now().chapter(), document.line(), analysing), document.position());
        }
        analyses().forEach(analysis -> analysis.follow(document, analysing, settings));
        changed.fire();
    }

    private Stream<EngineAnalysis> analyses() {
        return Stream.concat(Stream.of(main), Stream.ofNullable(second));
    }

    private EngineAnalysis analysisBy(Engine engine, int threads, boolean isMain) {
        AnalysisCache analysisCache = isMain && engine.id().equals(keptEngine) ? kept : new AnalysisCache();
        LiveAnalysis.Listener listener = listener(failure -> {
            if (analyses().anyMatch(analysis -> analysis.engine().equals(engine))) {
                fail(engine, isMain, failure);
            }
        });
        return new EngineAnalysis(
                engine, threads, analysisCache, new LiveAnalysis(engine, threads, analysisCache, listener));
    }

    private void fail(Engine engine, boolean isMain, RuntimeException failure) {
        String cause = failure instanceof EngineException ? failure.getMessage() : TEXT.get("engine.bug");
        String named = String.valueOf(cause).startsWith(engine.name())
                ? cause
                : TEXT.get("engine.failed", engine.name(), cause);
        if (isMain) {
            settings.set(Setting.ANALYSING, false);
        } else {
            settings.set(Setting.SECOND_ENGINE, "");
        }
        failures.accept(TEXT.get(isMain ? "engine.stopped" : "engine.secondStopped", named), failure);
    }

    private void report(String text) {
        trouble = text;
        changed.fire();
    }

    private LiveAnalysis.Listener listener(Consumer<RuntimeException> onFailure) {
        return new LiveAnalysis.Listener() {
            @Override
            public void updated() {
                changed.fireOn(ui);
            }

            @Override
            public void failed(RuntimeException failure) {
                ui.execute(() -> onFailure.accept(failure));
            }
        };
    }

    @Override
    public void close() {
        closed = true;
        started = false;
        analyses().forEach(analysis -> analysis.live().close());
        worker.close();
    }
}
