package fivefold.database.games;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.database.sqlite.Sqlite;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.records.RecordException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
    private static final Position EMPTY = Position.empty(Rule.STANDARD, 15);

    private final Catalogue catalogue = new Catalogue();
    private Path file;
    private GameDatabase games;

    @BeforeEach
    void fill(@TempDir Path folder) throws RecordException {
        file = folder.resolve("games.sqlite");
        games = new GameDatabase(file, share -> {}, catalogue);
        StoredGames.add(
                games,
                Rule.STANDARD,
                "Ann, Bo Li, black, 2020, swap2, : h8 h9 i9",
                "Bo Li, ann, black, 2021, swap2, 3: c3 d4 e3",
                "Anna, Bo Li, draw, 2022, swap2, 5: h8 i9 j8 a1 a2",
                "LI BO, Ann, white, 2023, , : h8 g8",
                "Cy, Anna, , once, pro, : h8 a1");
    }

    @AfterEach
    void close() throws RecordException {
        games.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ann    |       |          |       | ''     | 1 2 4
            an     |       |          |       | ''     | 1 2 3 4 5
            li, bo |       |          |       | ''     | 1 2 3 4
            ann cy |       |          |       | ''     | 5
            Ann    | WHITE |          |       | ''     | 2 4
            Ann    |       | PLAYER   |       | ''     | 1 2
            Bo Li  |       | PLAYER   |       | ''     | 3
            Bo Li  | BLACK | OPPONENT |       | ''     | 2
            Ann    |       |          | WIN   | ''     | 1 4
            Ann    |       |          | LOSS  | ''     | 2
            Ann    |       |          | BLACK | 2021.. | 2
            ''     |       | PLAYER   | WIN   | ''     | 1
            """)
    void theListAndTheExplorerTakeTheSameGames(
            String name, Side colour, Filter.Opener opener, Filter.Outcome result, String dates, String ids)
            throws RecordException {
        Filter filter = new Filter(new Filter.Player(name, false, colour, opener), "", dates, result, null, null);
        assertThat(idsOf(games.select(filter).rows())).isEqualTo(ids);
        Exploration found = games.explore(EMPTY, filter, 9);
        assertThat(idsOf(found.games())).isEqualTo(ids);
        assertThat(found.moves().stream()
                        .mapToInt(played -> played.results().games())
                        .sum())
                .isEqualTo(found.games().size());
    }

    @Test
    void myNamesAreOnePlayerAndATypedNameIsThenTheOpponents() throws RecordException {
        Filter mine = Filter.of(new Filter.Player("", true, null, null));
        assertThat(games.select(mine).rows()).isEmpty();
        games.setMyNames(List.of(" Ann ", "", "ANN", "Cy"));
        assertThat(games.myNames()).containsExactly("Ann", "Cy");
        assertThat(idsOf(games.select(mine).rows())).isEqualTo("1 2 4 5");
        assertThat(idsOf(games.select(mine.withName("ann")).rows())).isEqualTo("5");
    }

    @Test
    void aPlayerOfManyGamesHasTheSameOnesInTheFileAndInMemory() throws RecordException {
        StoredGames.add(
                games,
                Rule.RENJU,
                IntStream.range(1000, 2100)
                        .mapToObj(year -> "Ann, Di, , " + year + ", , : h8")
                        .toArray(String[]::new));
        List<GameRow> fromFile = games.select(Filter.ALL.withName("Ann")).rows();
        games.select(Filter.ALL);
        assertThat(games.select(Filter.ALL.withName("Ann")).rows())
                .hasSize(1103)
                .hasSameElementsAs(fromFile);
    }

    @Test
    void whatAnotherProgramAddsOrRemovesIsSeenAtOnce() throws RecordException {
        assertThat(games.select(Filter.ALL).rows()).hasSize(5);
        try (GameDatabase other = new GameDatabase(file, share -> {})) {
            other.remove(List.of(2));
            assertThat(idsOf(games.select(Filter.ALL).rows())).isEqualTo("1 3 4 5");
            StoredGames.add(other, Rule.RENJU, "Di, Cy, , , , : h8");
        }
        assertThat(idsOf(games.select(Filter.ALL).rows())).isEqualTo("1 3 4 5 6");
        assertThat(games.usualRuleInsteadOf(Rule.FREESTYLE, Filter.ALL)).isEqualTo(Rule.STANDARD);
        assertThat(games.usualRuleInsteadOf(Rule.STANDARD, Filter.ALL.withName("Di")))
                .isEqualTo(Rule.RENJU);
    }

    @Test
    void theFirstOfAnOrderAreThoseOfAFullSortAndGamesWithoutAValueComeLast() throws RecordException {
        FilteredGames all = games.select(Filter.ALL);
        assertThat(all.first(9, GameColumn.DATE.order(false))).map(GameRow::id).containsExactly(4, 3, 2, 1, 5);
        assertThat(all.first(9, GameColumn.DATE.order(true))).map(GameRow::id).containsExactly(1, 2, 3, 4, 5);
        assertThat(all.first(2, GameColumn.LENGTH.order(false)))
                .map(GameRow::plies)
                .containsExactly(5, 3);
        for (GameColumn column : GameColumn.values()) {
            for (Comparator<GameRow> order : List.of(column.order(false), column.order(true))) {
                assertThat(all.first(1, order)).containsExactly(Collections.min(all.rows(), order));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"playok:whiteelo, 1608, 1608", "sgf:WR, 2100, 2100", "csv:White Rating, 950, 950", "sgf:WR, 3d, ''"})
    void aRatingIsTakenFromWhatTheFormatKept(String field, String value, String shown) throws RecordException {
        Chapter game = StoredGames.game(Rule.RENJU, "Di, Ed, , , , : h8");
        StoredGames.add(
                games,
                List.of(new Chapter(
                        "", game.start(), false, game.info(), game.root(), new Extras(Map.of(field, value)))));
        GameRow row = games.select(Filter.ALL.withName("Ed")).rows().get(0);
        assertThat(GameColumn.WHITE_RATING.cell(row)).isEqualTo(shown);
        assertThat(row.blackRating()).isNull();
    }

    @Test
    void aReleasedFileGainsItsRatingsAndOpenersAndOneThatCannotBeWrittenShowsTheSame() throws Exception {
        Path released = file.resolveSibling("released.sqlite");
        try (InputStream bytes = FilterTest.class.getResourceAsStream("version-1-swap2.sqlite")) {
            Files.copy(bytes, released);
        }
        List<GameRow> asItIs;
        try (Connection raw = Sqlite.connect(released)) {
            asItIs = new Catalogue().select(raw, Filter.ALL).rows();
            assertThat(GameDatabase.myNames(raw)).isEmpty();
        }
        try (GameDatabase migrated = new GameDatabase(released, share -> {})) {
            assertThat(migrated.select(Filter.ALL).rows())
                    .isEqualTo(asItIs)
                    .map(row -> row.blackRating() + " " + row.opener() + " " + row.firstMoves())
                    .containsExactlyInAnyOrder("1500 WHITE c3 d4 e3", "null null h8 h9 i9");
            assertThat(migrated.game(2).root().child(0).notes().comment()).isEqualTo("Centre.");
            assertThat(migrated.explore(EMPTY, Filter.ALL.withName("Ann"), 9)
                            .total()
                            .games())
                    .isEqualTo(2);
        }
    }

    private static String idsOf(List<GameRow> rows) {
        return rows.stream().map(GameRow::id).sorted().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
