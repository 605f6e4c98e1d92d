package fivefold.database.progress;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.records.RecordException;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.RepertoireSource;
import fivefold.study.text.PositionText;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressStoreTest {
    private static final Instant NOW = Instant.parse("2026-03-01T18:00:00Z");
    private static final PositionKey KEY = new PositionKey(-7);

    @Test
    void resultsStayInTheOrderOfTheirFirstAttempts(@TempDir Path folder) throws RecordException {
        try (ProgressStore store = new ProgressStore(folder.resolve("progress.sqlite"))) {
            for (int key : new int[] {2, 1, 2}) {
                store.note("A", new Answered("Fours", 3, new PositionKey(key), "", 0, List.of(), true, true, NOW));
            }

            assertThat(store.load("A").results())
                    .map(result -> result.question().value())
                    .containsExactly(2L, 1L);
        }
    }

    @Test
    void eachLearnersProgressIsThereAfterReopening(@TempDir Path folder) throws RecordException {
        Memory memory = new Memory(2.5, 5.25, NOW, NOW.plusSeconds(99), 1, 0);
        Position branch = PositionText.parse("black=h8i9 white=g7 turn=white", Rule.RENJU, 15)
                .start();
        RepertoireSource repertoireSource =
                new RepertoireSource(folder.resolve("my lines.json"), Side.WHITE, branch, "Lines");
        RepertoireSource dropped = new RepertoireSource(repertoireSource.file(), Side.WHITE, null, "All");
        Answered first = new Answered("Fours", 3, KEY, "One", 1, Notation.parsePoints("a1"), false, false, NOW);
        Answered second = new Answered("Fours", 3, KEY, "One", 0, List.of(), true, true, NOW.plusSeconds(5));
        try (ProgressStore store = new ProgressStore(folder.resolve("progress.sqlite"))) {
            store.enrol("B");
            store.add("A", repertoireSource);
            store.add("A", dropped);
            store.remove("A", dropped);
            store.review("A", Memory.Deck.DRILLS, KEY, none -> memory);
            store.review("A", Memory.Deck.DRILLS, KEY, before -> before);
            store.note("A", first);
            store.note("A", second);
        }
        try (ProgressStore store = new ProgressStore(folder.resolve("progress.sqlite"))) {
            LearnerProgress learner = store.load("A");
            assertThat(store.learners()).containsExactly("A", "B");
            assertThat(learner.repertoires()).containsExactly(repertoireSource);
            assertThat(learner.memories(Memory.Deck.DRILLS)).isEqualTo(Map.of(KEY, memory));
            assertThat(learner.memories(Memory.Deck.PUZZLES)).isEmpty();
            assertThat(learner.results())
                    .singleElement()
                    .matches(result -> result.solved()
                            && !result.unaided()
                            && result.wrong().size() == 1);
            assertThat(store.load("B").memories(Memory.Deck.DRILLS)).isEmpty();
        }
    }
}
