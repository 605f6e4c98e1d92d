package fivefold.database.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.database.sqlite.Sqlite;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Notes;
import fivefold.records.RecordException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameDatabaseTest {
    private static final Position EMPTY = Position.empty(Rule.RENJU, 15);

    private Path file;
    private GameDatabase games;

    @BeforeEach
    void open(@TempDir Path folder) {
        file = folder.resolve("new folder").resolve("games?.sqlite");
        games = new GameDatabase(file, share -> {});
    }

    @AfterEach
    void close() throws RecordException {
        games.close();
    }

    @Test
    void lookUpsAgreeWithReplayingEveryGameAlsoAfterSomeAreRemoved() throws RecordException {
        Random random = new Random(1);
        Position small = Position.empty(Rule.FREESTYLE, 5);
        List<Chapter> all = new ArrayList<>();
        for (int number = 0; number < 700; number++) {
            List<Point> points = new ArrayList<>(small.freePoints());
            Collections.shuffle(points, random);
            Chapter game = Chapter.ofLine(small, points.subList(0, random.nextInt(1, 5)));
            all.add(game.withInfo(GameInfo.NONE
                    .with(GameInfo.Tag.BLACK, "P" + number)
                    .withResult(Result.values()[random.nextInt(3)])));
        }
        add(all.subList(0, 450));
        add(all.subList(450, 700));
        games.remove(List.of(700, 201, 1));
        IntStream.of(699, 200, 0).forEach(all::remove);

        for (Chapter sample : all.subList(0, 25)) {
            Position position = sample.positionAt(sample.mainLineEnd().prefix(random.nextInt(4)))
                    .transformed(Symmetry.values()[random.nextInt(8)]);
            int ply = position.stoneCount();
            List<Chapter> reaching = all.stream()
                    .filter(game -> keyAt(game, ply).equals(Optional.of(position.key())))
                    .toList();
            Exploration found = games.explore(position, Filter.ALL, 1000);
            assertThat(found.games())
                    .map(row -> row.black().text())
                    .hasSameSizeAs(reaching)
                    .hasSameElementsAs(reaching.stream().map(Chapter::heading).toList());
            assertThat(found.total().draws())
                    .isEqualTo(reaching.stream()
                            .filter(game -> game.info().result() == Result.DRAW)
                            .count());
            assertThat(found.moves().stream()
                            .collect(Collectors.toMap(
                                    played -> position.play(played.move()).key(),
                                    played -> (long) played.results().games())))
                    .isEqualTo(reaching.stream()
                            .flatMap(game -> keyAt(game, ply + 1).stream())
                            .collect(Collectors.groupingBy(key -> key, Collectors.counting())));
        }
    }

    @Test
    void gamesOnTwoShelvesAreFoundTogether() throws Exception {
        add(List.of(game("h8 h9", "A", "", "")));
        try (Connection raw = Sqlite.connect(file)) {
            Sqlite.execute(
                    raw,
                    "INSERT INTO games SELECT 65534, 0, rule, '', '', '', '', '', '', 0, '', '', '', '', NULL, NULL, 15, '', '' FROM games");
        }
        add(List.of(game("h8 h9", "B", "", ""), game("h8 i8", "C", "", ""), game("h8 g8", "D", "", "")));
        assertThat(games.explore(EMPTY.play(Notation.parseMoves("h8 h7")), Filter.ALL, 9)
                        .games())
                .map(row -> row.black().text())
                .containsExactly("D", "C", "B", "A");
    }

    @Test
    void aDuplicateHasTheSameMovesInAnyOrientationAndNoTagThatDisagrees() throws RecordException {
        add(List.of(game("h8 h9 i9", "Éa Bé", "C", "2021-06-30")));
        assertThat(add(List.of(game("h8 h7 g7", "be, EA", "c", "2021"), game("h8 h9 i9", "", "", ""))))
                .isZero();
        assertThat(add(List.of(
                        game("h8 h9 i9", "C", "Éa Bé", "2021-06-30"),
                        game("h8 h9 i9", "Éa Bé", "C", "2022"),
                        game("i9 h9 h8", "Éa Bé", "C", ""))))
                .isEqualTo(3);
    }

    @Test
    void aGameComesBackWholeAndOneThatPassesCountsOnce() throws RecordException {
        Chapter game = game("h8 pass pass h9", "A", "B", "");
        Chapter annotated = game.withRoot(game.root().withNotes(Notes.NONE.withComment("五")));
        add(List.of(annotated));
        assertThat(games.game(1)).isEqualTo(annotated);
        assertThat(games.explore(EMPTY.play(Notation.parseMove("h8")), Filter.ALL, 0)
                        .total()
                        .games())
                .isEqualTo(1);
    }

    @Test
    void filtersTakeTextAsText() throws RecordException {
        add(List.of(
                game("h8 h9 i9", "Éa 100%", "O'B", "30.06.2021"),
                game("h8 a1 i8 a2 j8 a3 k8 a4 l8", "C", "D", "2019"),
                game("h8", "E", "F", "unknown")));
        assertThat(Stream.of("ea o'b", "%", "_", "'; DROP TABLE games; --")
                        .map(player -> count(Filter.of(Filter.Player.named(player)))))
                .containsExactly(1, 1, 0, 0);
        assertThat(Stream.of("2021-06", "2019..2021", "2019-2020", "..2030", "2022..")
                        .map(dates -> count(new Filter(Filter.ALL.player(), "", dates, null, null, null))))
                .containsExactly(1, 2, 1, 2, 0);
        assertThat(count(new Filter(Filter.ALL.player(), "", "", Filter.Outcome.BLACK, Rule.RENJU, null)))
                .isEqualTo(1);
        assertThat(count(new Filter(Filter.ALL.player(), "", "", null, null, Opening.KAGETSU)))
                .isEqualTo(1);
        assertThatThrownBy(() -> count(new Filter(Filter.ALL.player(), "", "soon", null, null, null)))
                .hasMessageContaining("“soon” is no date");
    }

    @Test
    void aGameLeavesTheDatabaseAtTheSameMoveWhetherOrNotItIsStored() throws RecordException {
        Chapter own = game("h8 h9 g9 i7 a1 a2", "Me", "You", "");
        add(List.of(game("h8 h9 i9 g7 i7", "A", "B", "")));
        assertThat(games.departureOf(own).ply()).isEqualTo(5);
        add(List.of(own));
        assertThat(games.departureOf(own).ply()).isEqualTo(5);
    }

    @Test
    void aBatchThatIsBrokenOffLeavesNothing() throws RecordException {
        add(List.of(game("h8", "A", "", "")));
        AtomicInteger seen = new AtomicInteger();
        assertThatThrownBy(() -> games.add(List.of(game("h8", "B", "", ""), game("h8", "C", "", "")), () -> {
                    if (seen.incrementAndGet() == 2) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(count(Filter.ALL)).isEqualTo(1);
    }

    @Test
    void readingCreatesNothingAndAFileOfAnotherKindOrVersionIsLeftAlone() throws Exception {
        assertThat(games.explore(EMPTY, Filter.ALL, 1).total().games()).isZero();
        assertThat(file).doesNotExist();
        add(List.of(game("h8", "A", "", "")));
        try (Connection raw = Sqlite.connect(file)) {
            Sqlite.execute(raw, "PRAGMA user_version = 4");
        }
        assertThatThrownBy(() -> games.explore(EMPTY, Filter.ALL, 1))
                .hasMessageContainingAll("games?.sqlite", "version 4");
        Files.writeString(file, "My notes. ".repeat(99));
        assertThatThrownBy(() -> add(List.of(game("h8", "B", "", ""))))
                .hasMessageContaining("not a Fivefold game database");
        assertThat(file).content().startsWith("My notes.");
    }

    private int count(Filter filter) {
        try {
            return games.select(filter).rows().size();
        } catch (RecordException fault) {
            throw new AssertionError(fault);
        }
    }

    private int add(List<Chapter> more) throws RecordException {
        return Collections.frequency(games.add(more, () -> {}), Batch.Effect.ADDED);
    }

    private static Optional<PositionKey> keyAt(Chapter game, int ply) {
        return ply > game.mainLineEnd().depth()
                ? Optional.empty()
                : Optional.of(game.positionAt(game.mainLineEnd().prefix(ply)).key());
    }

    private static Chapter game(String moves, String black, String white, String date) {
        return Chapter.ofLine(EMPTY, Notation.parseMoves(moves))
                .withInfo(GameInfo.NONE
                        .with(GameInfo.Tag.BLACK, black)
                        .with(GameInfo.Tag.WHITE, white)
                        .with(GameInfo.Tag.DATE, date));
    }
}
