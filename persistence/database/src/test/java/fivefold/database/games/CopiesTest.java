package fivefold.database.games;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game that comes a second time is neither doubled nor passed over. */
class CopiesTest {
    private static final String BARE = "{rule: 'renju', moves: 'h8 h9 i9'}";

    private final List<Double> migrated = new ArrayList<>();
    private Path file;
    private GameDatabase games;

    @BeforeEach
    void open(@TempDir Path folder) {
        file = folder.resolve("games.sqlite");
        games = new GameDatabase(file, migrated::add);
    }

    @AfterEach
    void close() throws RecordException {
        games.close();
    }

    @Test
    void theNotesOfEveryCopyAreKeptOnceAlsoFromATurnedOne() throws Exception {
        String annotated = "{rule: 'renju', moves: ['h8', 'h9', {move: 'i9', comment: 'Kagetsu'}]}";
        String turned = "{rule: 'renju', info: {black: 'A'}, moves: ['h8', 'h7', {move: 'i7', variations: [['h6']]}]}";

        assertThat(add(BARE, annotated, turned))
                .containsExactly(Batch.Effect.ADDED, Batch.Effect.UPDATED, Batch.Effect.UPDATED);
        assertThat(add(BARE, annotated, turned)).containsOnly(Batch.Effect.DUPLICATE);

        assertThat(games.game(1)).isEqualTo(game("""
                {rule: 'renju', info: {black: 'A'},
                 moves: ['h8', 'h9', {move: 'i9', comment: 'Kagetsu', variations: [['h10']]}]}"""));
        assertThat(games.select(Filter.of(Filter.Player.named("a"))).rows().size())
                .isEqualTo(1);
    }

    @Test
    void aCopyWithTheResultOrTheRuleCorrectsTheExplorer() throws Exception {
        add("{moves: 'h8 h9 i9'}", "{info: {result: 'white'}, moves: 'h8 h9 i9'}");
        assertThat(after(Rule.FREESTYLE, "h8").total()).isEqualTo(Results.NONE.plus(Result.WHITE, 1));

        assertThat(add(BARE, "{moves: 'h8 h9 i9'}")).containsExactly(Batch.Effect.UPDATED, Batch.Effect.DUPLICATE);

        assertThat(after(Rule.FREESTYLE, "h8").total()).isEqualTo(Results.NONE);
        assertThat(after(Rule.RENJU, "h8").total()).isEqualTo(Results.NONE.plus(Result.WHITE, 1));
    }

    @Test
    void otherAccentsMakeAnotherPlayerButNoneMayBeEither() throws Exception {
        String[] copies = Stream.of("Hùng", "Hưng", "カク", "ガク")
                .map("{info: {black: '%s', white: 'Bo'}, moves: 'h8 h9 i9'}"::formatted)
                .toArray(String[]::new);

        assertThat(add(copies)).containsOnly(Batch.Effect.ADDED);
        assertThat(add(copies)).containsOnly(Batch.Effect.DUPLICATE);
        assertThat(add(copies[0].replace("Hùng", "HUNG"))).containsOnly(Batch.Effect.DUPLICATE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rule: 'renju'                                     | rule: 'standard', ruleAssumed: true
            rule: 'renju', ruleAssumed: true, ANALYSIS        | rule: 'standard', ruleAssumed: true
            rule: 'renju', ruleAssumed: true, ANALYSIS        | rule: 'standard'
            """)
    void analysisThatTheStoredRuleCannotHoldIsKeptInAGameOfItsOwn(String stored, String copy) throws Exception {
        String analysis = "analysis: {depth: 3, lines: [{pv: 'h8', score: 7, winRate: 0.5}]}";
        String first = "{" + stored.replace("ANALYSIS", analysis) + ", moves: 'h8 h9 i9'}";
        String second = "{" + copy + ", " + analysis + ", moves: 'h8 h9 i9'}";

        assertThat(add(first, second)).containsOnly(Batch.Effect.ADDED);
        assertThat(add(first, second)).containsOnly(Batch.Effect.DUPLICATE);

        assertThat(games.game(1)).isEqualTo(game(first));
        assertThat(games.game(2)).isEqualTo(game(second));
    }

    @Test
    void ofTwoAssumedRulesTheAnalysedOneStands() throws Exception {
        String analysed = """
                {rule: 'standard', ruleAssumed: true, moves: 'h8 h9 i9',
                 analysis: {depth: 3, lines: [{pv: 'h8', score: 7, winRate: 0.5}]}}""";

        assertThat(add("{moves: 'h8 h9 i9'}", analysed)).containsExactly(Batch.Effect.ADDED, Batch.Effect.UPDATED);

        assertThat(games.game(2)).isEqualTo(game(analysed));
    }

    @Test
    void offersComeOnlyFromACopyThatIsTheSameWayUp() throws Exception {
        String offered = "{rule: 'renju', info: {openingPlay: {offers: 'g7 j10'}}, moves: 'h8 h9 i9'}";

        assertThat(add(BARE, offered.replace("h9 i9", "h7 i7"), offered))
                .containsExactly(Batch.Effect.ADDED, Batch.Effect.DUPLICATE, Batch.Effect.UPDATED);
    }

    @Test
    void twoStatedRulesMakeTwoGames() throws Exception {
        assertThat(add(BARE, BARE.replace("renju", "standard"))).containsOnly(Batch.Effect.ADDED);
    }

    /**
     * Release 0.1.0 wrote the file. It holds two PlayOK games as freestyle, an annotated copy of the second as standard, a
     * Renju game, and two bare lists of moves, the second of which goes on after a six.
     */
    @Test
    void versionOneGetsItsRulesRightWithoutDoublingAGame() throws Exception {
        try (InputStream released = CopiesTest.class.getResourceAsStream("version-1.sqlite")) {
            Files.copy(released, file);
        }

        assertThat(games.select(Filter.ALL).rows())
                .map(row -> row.id() + " " + row.rule() + " " + row.result())
                .containsExactlyInAnyOrder(
                        "1 STANDARD WHITE", "2 STANDARD BLACK", "4 RENJU BLACK", "5 FREESTYLE null", "6 STANDARD null");
        assertThat(after(Rule.STANDARD, "c8 a1").total().games()).isEqualTo(2);
        assertThat(after(Rule.FREESTYLE, "c8 a1").total().games()).isZero();
        Chapter united = games.game(2);
        assertThat(united.root().preorder())
                .anyMatch(node -> node.notes().comment().equals("The only move."));
        assertThat(united.info().get(GameInfo.Tag.SITE)).isEqualTo("PlayOK");
        assertThat(united.ruleAssumed()).isFalse();
        assertThat(games.game(6).ruleAssumed()).isTrue();
        assertThat(migrated).isSorted().startsWith(0.0).endsWith(1.0).doesNotHaveDuplicates();
    }

    private Exploration after(Rule rule, String moves) throws RecordException {
        return games.explore(Position.empty(rule, 15).play(Notation.parseMoves(moves)), Filter.ALL, 9);
    }

    private List<Batch.Effect> add(String... records) throws IOException, RecordException {
        List<Chapter> chapters = new ArrayList<>();
        for (String record : records) {
            chapters.add(game(record));
        }
        return games.add(chapters, () -> {});
    }

    private static Chapter game(String record) throws IOException, RecordException {
        return JsonPieces.readStudy(record.getBytes(StandardCharsets.UTF_8)).chapter(0);
    }
}
