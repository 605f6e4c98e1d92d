package fivefold.database;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.database.sqlite.Sqlite;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisStoreTest {
    private static final Position POSITION = after("h8 i9 j9");
    private static final Evaluation RESULT = new Evaluation(
            "Fivefold",
            21,
            5_000_000_000L,
            Duration.ofMillis(90_123),
            List.of(
                    new Candidate(Notation.parsePoints("g7 a15 o1"), new Score.Proven(7), 21),
                    new Candidate(
                            Notation.parsePoints("h9"),
                            new Score.Estimate(-120, 0.38),
                            20,
                            OptionalLong.of(77),
                            OptionalDouble.of(0.25))));

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        file = folder.resolve("a home?#%20/analysis.sqlite");
    }

    @Test
    void aResultComesBackInAnyOrientationButOnlyForItsOwnEngineRuleAndTurn() {
        put(POSITION, RESULT);

        for (Symmetry symmetry : Symmetry.values()) {
            assertThat(get(after("j9 i9 h8").transformed(symmetry))).isEqualTo(RESULT.transformed(symmetry, 15));
        }
        assertThat(get(POSITION.withRule(Rule.CARO))).isNull();
        assertThat(get(POSITION.play(Move.PASS))).isNull();
        try (AnalysisStore other = new AnalysisStore(file, "other", AnalysisStore.DEFAULT_BYTES, warnings::add)) {
            assertThat(other.read(Set.of(POSITION))).isEmpty();
        }
        assertThat(warnings).isEmpty();
        assertThat(file).exists();
    }

    @Test
    void aFileOfVersionOneIsRead() throws IOException {
        Files.createDirectories(file.getParent());
        try (InputStream frozen = AnalysisStoreTest.class.getResourceAsStream("version-1.sqlite")) {
            Files.copy(frozen, file);
        }
        assertThat(get(POSITION)).isEqualTo(RESULT);
    }

    @Test
    void pastTheLimitShallowResultsGoFirst() throws IOException {
        long limit = 64 << 10;
        List<Position> positions =
                POSITION.freePoints().stream().map(POSITION::play).toList();
        List<Candidate> survey = Collections.nCopies(50, RESULT.lines().get(1));
        try (AnalysisStore store = new AnalysisStore(file, "fivefold", limit, warnings::add)) {
            for (int batch = 0; batch < 200; batch += 10) {
                Map<Position, UnaryOperator<Map<String, Evaluation>>> changes = new HashMap<>();
                for (int i = batch; i < batch + 10; i++) {
                    Evaluation result = new Evaluation("", i < 5 ? 25 : 4, 1, Duration.ZERO, survey);
                    changes.put(positions.get(i), before -> Map.of("deep", result));
                }
                store.update(changes);
            }
            assertThat(store.read(Set.copyOf(positions)))
                    .containsKeys(positions.subList(0, 5).toArray(Position[]::new))
                    .containsKey(positions.get(199))
                    .doesNotContainKey(positions.get(5));
        }
        assertThat(Files.size(file)).isLessThan(2 * limit);
    }

    @Test
    void twoWindowsNeverOverwriteEachOtherUnseen() {
        UnaryOperator<Map<String, Evaluation>> deepen = before -> {
            int depth = before.isEmpty() ? 1 : before.get("deep").depth() + 1;
            return Map.of("deep", new Evaluation("", depth, 1, Duration.ZERO, RESULT.lines()));
        };
        Runnable window = () -> {
            try (AnalysisStore store = open()) {
                for (int written = 0; written < 15; ) {
                    written += store.update(Map.of(POSITION, deepen)) ? 1 : 0;
                }
            }
        };
        CompletableFuture<Void> other = CompletableFuture.runAsync(window);
        window.run();
        other.join();

        assertThat(get(POSITION).depth()).isEqualTo(30);
    }

    @Test
    void aLockedFileIsReportedAndUsedAgainOnceItIsFree() throws Exception {
        put(POSITION, RESULT);
        try (AnalysisStore store = open()) {
            try (Connection other = Sqlite.connect(file)) {
                Sqlite.execute(other, "BEGIN EXCLUSIVE");
                assertThat(store.update(Map.of(POSITION, before -> Map.of("more", RESULT))))
                        .isFalse();
            }
            assertThat(store.update(Map.of(POSITION, before -> Map.of("more", RESULT))))
                    .isTrue();
            assertThat(store.read(Set.of(POSITION)).get(POSITION)).containsOnlyKeys("deep", "more");
        }
        assertThat(warnings).singleElement().asString().contains("locked " + file);
    }

    @Test
    void aSecondDamagedFileDoesNotReplaceTheFirst() throws IOException {
        Files.createDirectories(file.getParent());
        for (String junk : List.of("first", "second")) {
            Files.writeString(file, junk.repeat(100));
            assertThat(get(POSITION)).isNull();
        }
        assertThat(Path.of(file + ".damaged")).content().startsWith("first");
        assertThat(Path.of(file + ".damaged-2")).content().startsWith("second");
    }

    @Test
    void aCopyTakenInTheMiddleOfWritingHoldsTheLastWholeState() throws Exception {
        put(POSITION, RESULT);
        Path killed = file.resolveSibling("killed.sqlite");
        try (Connection writer = Sqlite.connect(file)) {
            Sqlite.execute(writer, "PRAGMA cache_size = 1");
            Sqlite.execute(writer, "BEGIN");
            Sqlite.execute(writer, "UPDATE results SET evaluation = zeroblob(1000000)");
            Files.copy(file, killed);
            Files.copy(Path.of(file + "-journal"), Path.of(killed + "-journal"));
        }
        assertThat(Files.mismatch(file, killed)).isNotNegative();
        file = killed;

        assertThat(get(POSITION)).isEqualTo(RESULT);
    }

    @Test
    void aRowUnderAnotherPositionsKeyIsNotBelieved() throws Exception {
        put(POSITION, RESULT);
        Position other = after("h8 i9 j8");
        execute("UPDATE results SET position = " + other.key().value());

        assertThat(get(other)).isNull();
    }

    @Test
    void noChangedByteOfAValueGoesUnnoticed() {
        byte[] value = EvaluationBytes.of(RESULT, POSITION);
        assertThat(EvaluationBytes.read(value, POSITION)).isEqualTo(RESULT);
        for (int at = 0; at < value.length; at++) {
            byte[] damaged = value.clone();
            damaged[at] ^= 1;
            assertThat(EvaluationBytes.read(damaged, POSITION)).isNull();
            assertThat(EvaluationBytes.read(Arrays.copyOf(value, at), POSITION)).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 120, 4096})
    void aDamagedFileIsSetAsideAndANewOneBegun(int soundBytes) throws IOException {
        put(POSITION, RESULT);
        byte[] damaged = Files.readAllBytes(file);
        Arrays.fill(damaged, soundBytes, damaged.length, (byte) 'x');
        Files.write(file, damaged);

        assertThat(get(POSITION)).isNull();
        assertThat(warnings).singleElement().asString().contains("damaged", "analysis.sqlite.damaged");
        assertThat(Path.of(file + ".damaged")).hasBinaryContent(damaged);
        assertThat(put(POSITION, RESULT)).isTrue();
        assertThat(get(POSITION)).isEqualTo(RESULT);
    }

    @Test
    void aLaterVersionIsLeftAsItIs() throws Exception {
        put(POSITION, RESULT);
        execute("PRAGMA user_version = 2");
        byte[] later = Files.readAllBytes(file);

        try (AnalysisStore store = open()) {
            assertThat(store.read(Set.of(POSITION))).isEmpty();
            assertThat(store.update(Map.of(POSITION, before -> Map.of("more", RESULT))))
                    .isFalse();
        }
        assertThat(warnings).singleElement().asString().contains("later version");
        assertThat(file).hasBinaryContent(later);
    }

    @Test
    void aHomeThatCannotBeWrittenIsReportedAndTriedAgain() throws IOException {
        Files.createFile(file.getParent());
        assertThat(put(POSITION, RESULT)).isFalse();
        assertThat(warnings).containsExactly("Analysis is not being kept: " + file + " cannot be written.");

        Files.delete(file.getParent());
        assertThat(put(POSITION, RESULT)).isTrue();
    }

    /** A header that names a later way of writing makes the file read-only to everyone, root included. */
    @Test
    void aReadOnlyFileIsStillRead() throws IOException {
        put(POSITION, RESULT);
        byte[] bytes = Files.readAllBytes(file);
        bytes[18] = 3;
        Files.write(file, bytes);

        assertThat(put(after("h8"), RESULT)).isFalse();
        assertThat(warnings).singleElement().asString().endsWith("cannot be written.");
        assertThat(get(POSITION)).isEqualTo(RESULT);
    }

    private void execute(String sql) throws IOException, SQLException {
        try (Connection connection = Sqlite.connect(file)) {
            Sqlite.execute(connection, sql);
        }
    }

    private boolean put(Position position, Evaluation evaluation) {
        try (AnalysisStore store = open()) {
            return store.update(Map.of(position, before -> Map.of("deep", evaluation)));
        }
    }

    private Evaluation get(Position position) {
        try (AnalysisStore store = open()) {
            return store.read(Set.of(position)).getOrDefault(position, Map.of()).get("deep");
        }
    }

    private AnalysisStore open() {
        return new AnalysisStore(file, "fivefold", AnalysisStore.DEFAULT_BYTES, warnings::add);
    }

    private static Position after(String moves) {
        return Position.empty(Rule.RENJU, 15).play(Notation.parseMoves(moves));
    }
}
