package fivefold.engine.live;

import static fivefold.engine.live.Results.after;
import static fivefold.engine.live.Results.found;
import static fivefold.engine.live.Results.linesOf;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class ArchiveWorkerTest {
    private static final String OPENING = "h8 a1 i9 c2";

    private final MemoryArchive archive = new MemoryArchive();

    /** One start of the program. */
    private final class Run implements LiveAnalysis.Listener, AutoCloseable {
        final AnalysisCache analysisCache = new AnalysisCache();
        final ArchiveWorker worker = new ArchiveWorker(analysisCache, archive, this);
        final Semaphore news = new Semaphore(0);
        final List<RuntimeException> failures = new CopyOnWriteArrayList<>();

        Run(String line) {
            Chapter chapter = Chapter.ofLine(after(""), Notation.parseMoves(line));
            worker.follow(new ReadLine(chapter, chapter.mainLineEnd(), true), after(line));
        }

        void offer(String line, Evaluation evaluation) {
            analysisCache.offer(new Analysis(after(line), evaluation), Scope.BEST_FEW);
        }

        Evaluation await(Position position) throws InterruptedException {
            return await(position, Scope.BEST_FEW);
        }

        Evaluation await(Position position, Scope scope) throws InterruptedException {
            while (true) {
                Evaluation shown = analysisCache.get(position, scope);
                if (shown != null) {
                    return shown;
                }
                news.acquire();
            }
        }

        @Override
        public void updated() {
            news.release();
        }

        @Override
        public void failed(RuntimeException failure) {
            failures.add(failure);
        }

        @Override
        public void close() {
            worker.close();
            assertThat(failures).isEmpty();
        }
    }

    @Test
    void aResultIsSavedUnaskedAndAgainAfterARefusal() throws InterruptedException {
        archive.refusing = true;
        try (Run killed = new Run(OPENING)) {
            killed.offer(OPENING, found(20, "40 e5"));
            archive.updates.acquire();
            archive.refusing = false;
            archive.updates.acquire();

            try (Run next = new Run("")) {
                Position turned = after("i9 c2 h8 a1").transformed(Symmetry.ROTATE_180);
                assertThat(linesOf(next.await(turned))).containsExactly("40 k11");
            }
        }
        assertThat(archive.users).doesNotContain(Thread.currentThread());
    }

    @Test
    void aShallowerResultFromAnotherWindowReplacesNothing() {
        try (Run shallow = new Run(OPENING)) {
            shallow.offer(OPENING, found(5, "10 g7"));
            try (Run deep = new Run(OPENING)) {
                deep.offer(OPENING, found(20, "40 e5"));
            }
            shallow.offer(OPENING, found(6, "10 g7"));
        }
        assertThat(partsOf(OPENING).values()).map(Evaluation::depth).containsExactly(20);
    }

    @Test
    void anEstimateByOtherWeightsIsShownUntilAnySearchByThePresentOnes() throws InterruptedException {
        Position position = after(OPENING);
        Evaluation old = found(30, "40 e5").transformed(position.canonicalSymmetry(), position.size());
        archive.held.put(AnalysisCache.canonical(position), Map.of("best-few", old));

        try (Run upgraded = new Run(OPENING)) {
            assertThat(linesOf(upgraded.await(position))).containsExactly("40 e5");
            upgraded.offer(OPENING, found(6, "10 g7"));
            assertThat(linesOf(upgraded.await(position))).containsExactly("10 g7");
        }

        try (Run next = new Run(OPENING)) {
            assertThat(linesOf(next.await(position))).containsExactly("10 g7");
        }
    }

    @Test
    void aProofByOtherWeightsStands() {
        Knowledge kept = ArchivedParts.read(after(OPENING), Map.of("best-few by 0", found(9, "W9 j10 b9")));

        assertThat(linesOf(kept.merge(Knowledge.of(found(30, "40 e5"), Scope.BEST_FEW))
                        .deep()))
                .containsExactly("W9 j10 b9");
    }

    @Test
    void aBackedUpProofOutlastsThePositionThatItCameFrom() throws InterruptedException {
        try (Run first = new Run(OPENING)) {
            first.analysisCache.find(after(OPENING));
            first.offer(OPENING + " j10", found(6, "L8 b9"));
        }
        assertThat(partsOf(OPENING)).containsOnlyKeys("proven-moves");
        archive.held.remove(AnalysisCache.canonical(after(OPENING + " j10")));

        try (Run next = new Run("")) {
            assertThat(linesOf(next.await(after(OPENING)))).containsExactly("W9 j10 b9");
        }
    }

    @Test
    void aStoredResultThatDoesNotFitItsPositionIsNotBelieved() {
        Position position = after(OPENING);
        for (String line : List.of("40 h8", "40 e5 e5", "40 p1", "W4 e5", "W301 e5", "W1 e5")) {
            assertThat(ArchivedParts.read(position, Map.of("best-few", found(30, line))))
                    .as(line)
                    .isEqualTo(Knowledge.NONE);
        }
        assertThat(ArchivedParts.read(position, Map.of("every-point", found(30, "40 e5")))
                        .outdated())
                .containsOnlyKeys(Scope.EVERY_POINT);
    }

    @Test
    void theEngineIsAskedOnlyAboutWhatIsLeftAndItsAnswerCoversEveryMove() throws InterruptedException {
        String three = "h8 a1 i8 c2 j8";
        List<Request> requests = new CopyOnWriteArrayList<>();
        Engine allElseLoses = new Scripted(request -> {
            requests.add(request);
            return found(4, "L4 a2 k8 l8 g8");
        });
        try (Run run = new Run(three);
                LiveAnalysis live = new LiveAnalysis(allElseLoses, 1, run.analysisCache, run)) {
            run.analysisCache.prove(
                    after(three),
                    found(20, "L30 g8 h9", "L20 k8 h9").lines().stream()
                            .map(line -> new ProvenMove(line, false))
                            .toList());
            live.follow(after(three), Scope.EVERY_POINT, 5);

            assertThat(linesOf(run.await(after(three), Scope.EVERY_POINT)))
                    .containsExactly("L30 g8 h9", "L20 k8 h9", "L4 a2 k8 l8 g8");
            assertThat(requests.get(0).excluded()).containsExactlyInAnyOrderElementsOf(Notation.parsePoints("g8 k8"));
            assertThat(linesOf(run.await(after("h8 a1 i8 c2")))).containsExactly("W31 j8 g8 h9");
        }
    }

    private Map<String, Evaluation> partsOf(String line) {
        return archive.held.get(AnalysisCache.canonical(after(line)));
    }

    private record Scripted(Function<Request, Evaluation> answers) implements Engine, EngineSession {
        @Override
        public String id() {
            return "scripted";
        }

        @Override
        public String name() {
            return id();
        }

        @Override
        public EngineSession open() {
            return this;
        }

        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            return new Analysis(position, answers.apply(request));
        }

        @Override
        public void close() {}
    }
}
