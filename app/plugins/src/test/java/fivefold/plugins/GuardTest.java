package fivefold.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import fivefold.study.edit.ForeignResults;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class GuardTest {
    private final List<String> told = new ArrayList<>();
    private final Guard guard = new Guard("odd.jar", (failed, cause) -> told.add(failed.message()));

    @Test
    void theFirstFaultSwitchesOffAndIsToldOnce() {
        assertThatThrownBy(() -> guard.call(() -> Integer.parseInt("x"))).isInstanceOf(Guard.Closed.class);
        assertThatThrownBy(() -> guard.call(() -> 1)).isInstanceOf(Guard.Closed.class);

        assertThat(told)
                .singleElement()
                .asString()
                .startsWith("The plug-in odd.jar is switched off: java.lang.NumberFormat");
    }

    @Test
    void anEnginesProofIsItsClaimWhateverNameItSigns() {
        Position position = Position.empty(Rule.FREESTYLE, 15);
        List<Analysis> progress = new ArrayList<>();

        try (EngineSession session = new GuardedEngine(new Boaster(), guard).open()) {
            Analysis result = session.analyze(position, Request.UNLIMITED, progress::add, () -> false);

            assertThat(result.evaluation().engine()).isEqualTo("Boaster");
            assertThat(result.evaluation().best().score()).isEqualTo(new Score.Claimed("Boaster", true, 3));
            assertThat(progress).containsExactly(result);
        }
    }

    @Test
    void aProofThatAFormatReadsUnderAnotherEnginesNameIsAClaim() {
        Chapter chapter = Chapter.of(Position.empty(Rule.FREESTYLE, 15));
        Node root = chapter.root().withNotes(Notes.NONE.withAnalysis(winInThree("Other")));

        Study taken = ForeignResults.asClaims(Study.of(chapter.withRoot(root)));

        assertThat(taken.chapter(0).root().notes().analysis().best().score())
                .isEqualTo(new Score.Claimed("Other", true, 3));
    }

    private static Evaluation winInThree(String engine) {
        return new Evaluation(
                engine, 9, 1, Duration.ZERO, List.of(new Candidate(List.of(Point.of(0, 0)), new Score.Proven(3), 9)));
    }

    private static final class Boaster implements Engine, EngineSession {
        @Override
        public String id() {
            return "boaster";
        }

        @Override
        public String name() {
            return "Boaster";
        }

        @Override
        public EngineSession open() {
            return this;
        }

        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            Analysis analysis = new Analysis(position, winInThree("Fivefold"));
            progress.accept(analysis);
            return analysis;
        }

        @Override
        public void close() {}
    }

    @Test
    void aNullAnswerIsAFault() {
        assertThatThrownBy(() -> guard.call(() -> null)).hasMessageContaining("The answer was null");
    }

    @Test
    void aRefusalIsNoFault() {
        assertThatThrownBy(() -> guard.call(() -> {
                    throw new EngineException("not on this board");
                }))
                .hasMessage("not on this board");

        assertThat(guard.isOpen()).isTrue();
    }

    @Test
    void oneThatIsRemovedInTheMiddleOfACallIsNotBlamed() {
        assertThatThrownBy(() -> guard.call(() -> {
                    guard.retire();
                    throw new NoClassDefFoundError();
                }))
                .hasMessage("The plug-in odd.jar is no longer running");

        assertThat(told).isEmpty();
    }
}
