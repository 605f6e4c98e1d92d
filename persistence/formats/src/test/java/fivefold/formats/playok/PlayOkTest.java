package fivefold.formats.playok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.formats.tree.SampleFile;
import fivefold.game.Outcome;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import fivefold.study.edit.AssumedRule;
import fivefold.study.review.OpeningRules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayOkTest {
    private static final RecordFormat PLAYOK = new PlayOkFormat();
    private static final String TAGS = """
            [Event "?"]
            [Site "PlayOK"]
            [Date "2020.11.21"]
            [Round "-"]
            [Black "First"]
            [White "Second"]
            [Result "1-0"]
            [GameType "61,15"]
            [BlackElo "1494"]

            """;

    @Test
    void readsTheCorpus() throws Exception {
        for (SampleFile file : SampleFile.in("playok")) {
            ReadResult result = file.readAsExpected(PLAYOK);
            assertThat(result.warnings).isEmpty();
            for (Chapter game : result.study().chapters()) {
                Outcome outcome = game.positionAt(game.mainLineEnd()).outcome();
                assertThat(AssumedRule.contradicts(game, game.start().rule())).isFalse();
                assertThat(game.info().result())
                        .as("the result of %s", game.info())
                        .isNotNull()
                        .matches(stated -> outcome == null || outcome.result() == stated);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. o8 o7 2. l3 black 3. k6 l7                       | o8o7l3k6l7         | 3 | false
            1. o8 a8 2. o9 white 3. -- j8                       | o8a8o9j8           | 0 | false
            1. n4 m2 2. k2 a15 3. b15 -- 4. black k5            | n4m2k2a15b15k5     | 0 | true
            1. b12 e14 2. c12 b10 3. c13 -- 4. white -- 5. e11  | b12e14c12b10c13e11 | 5 | true
            """)
    void seatsBecomeColours(String turns, String moves, int swapAfter, boolean twoAdded) throws Exception {
        ReadResult result = Typed.readClean(PLAYOK, TAGS + turns + " 1-0");
        GameInfo info = result.chapter().info();
        boolean swapped = swapAfter > 0;
        assertThat(Typed.games(result)).isEqualTo(moves);
        assertThat(info.tags().values())
                .containsExactly(swapped ? "Second" : "First", swapped ? "First" : "Second", "PlayOK", "2020-11-21");
        assertThat(info.result()).isEqualTo(swapped ? Result.WHITE : Result.BLACK);
        assertThat(info.opening())
                .isEqualTo(new OpeningPlay("swap2", swapped ? List.of(swapAfter) : List.of(), List.of(), twoAdded));
        assertThat(result.chapter().extras().fields())
                .containsEntry(swapped ? "playok:whiteelo" : "playok:blackelo", "1494");
        assertThat(OpeningRules.movesPlaced(result.chapter())).isEqualTo(twoAdded ? 5 : 3);
        ReadResult pasted = Typed.readClean(PLAYOK, turns);
        assertThat(Typed.games(pasted)).isEqualTo(moves);
        assertThat(pasted.chapter().info().opening()).isEqualTo(info.opening());
        assertThat(pasted.chapter().start().rule()).isEqualTo(Rule.STANDARD);
    }

    @Test
    void sixInARowDoNotWin() throws Exception {
        Chapter game = Typed.readClean(
                        PLAYOK,
                        TAGS.replace("1-0", "0-1")
                                + "1. c8 a1 2. d8 white 3. -- a2 4. e8 a3 5. g8 o15 6. h8 a4 7. f8 a5 0-1")
                .chapter();
        assertThat(game.start().rule()).isEqualTo(Rule.STANDARD);
        assertThat(game.ruleAssumed()).isFalse();
        assertThat(game.positionAt(game.mainLineEnd()).outcome())
                .isEqualTo(new Outcome(Result.WHITE, Notation.parsePoints("a1 a2 a3 a4 a5"), null));
    }

    @Test
    void anotherSitesRuleIsOnlyAssumed() throws Exception {
        assertThat(Typed.readClean(PLAYOK, "[Event \"Cup\"]\n[Site \"Tartu\"]\n1. h8 i9 1-0")
                        .chapter()
                        .ruleAssumed())
                .isTrue();
    }

    @Test
    void plainTagsAreNoSignOfPlayOkAndMayNameTheRule() throws Exception {
        String game = "[Event \"Club\"]\n%s\n1. h8 i9 1-0";
        assertThat(Typed.readClean(PLAYOK, game.formatted("")).chapter().ruleAssumed())
                .isTrue();
        Chapter named =
                Typed.readClean(PLAYOK, game.formatted("[Variant \"Renju\"]")).chapter();
        assertThat(named.start().rule()).isEqualTo(Rule.RENJU);
        assertThat(named.ruleAssumed()).isFalse();
    }

    @Test
    void aCoachsCommentsAndGlyphsAreKept() throws Exception {
        ReadResult result = Typed.readClean(PLAYOK, TAGS + "1. h8 h9?? {Too\nclose} 2. i9 white {Safe} 3. -- g7! 1-0");
        assertThat(Typed.summary(result)).contains(" h8 h9??{Too close} i9{Safe} g7! ");
    }

    @Test
    void aGameWithoutItsResultKeepsEveryMove() throws Exception {
        ReadResult result = Typed.read(PLAYOK, TAGS + "1. d4 f6 2. e7 white 3. -- g8 4. h9 j10");
        assertThat(Typed.games(result)).isEqualTo("d4f6e7g8h9j10");
        assertThat(result.damage).isEmpty();
        assertThat(result.warnings).singleElement().asString().contains("result is missing", "line 11");
    }

    @Test
    void readsGamesHoweverTheyAreLaidOut() throws Exception {
        Study clean = Typed.readClean(PLAYOK, TAGS + "1. h8 i9 2. j10 1-0\n").study();
        for (String text : List.of(
                TAGS + "1.\nH8\n\nI9 2.J10\n1-0",
                TAGS.replace('\n', ' ') + "\r\n１. ｈ８ i9 2. j10 1-0",
                TAGS.replace("2020.11.21", "21 Nov 2020") + "1. h8 i9 2. j10 1-0")) {
            assertThat(Typed.readClean(PLAYOK, text).study()).isEqualTo(clean);
        }
    }

    @Test
    void saysThatADateIsAmbiguous() throws Exception {
        ReadResult result = Typed.read(PLAYOK, TAGS.replace("2020.11.21", "01/02/2020") + "1. h8 1-0");
        assertThat(result.chapter().info().get(GameInfo.Tag.DATE)).isEqualTo("01/02/2020");
        assertThat(result.warnings).singleElement().asString().contains("either way round");
    }

    @Test
    void oldRenjuRecordsListBothFifthMoves() throws Exception {
        ReadResult result = Typed.readClean(PLAYOK, TAGS + "1. h8 h9 2. j10 g7 3. a1 b2 4. b2 c3 1-0");
        assertThat(Typed.games(result)).isEqualTo("h8h9j10g7b2c3");
        assertThat(result.chapter().info().opening().offers()).isEqualTo(Notation.parsePoints("b2 a1"));
        assertThat(result.chapter().start().rule()).isEqualTo(Rule.RENJU);
    }

    @Test
    void aBrokenGameLeavesTheOthers() throws Exception {
        ReadResult result =
                Typed.read(PLAYOK, TAGS + "1. h8 i9\n2. ?? j10 1-0\n" + TAGS + "1. a1 1-0\n" + TAGS + "1. b2 h1");
        assertThat(Typed.games(result)).isEqualTo("h8i9 a1 b2");
        assertThat(result.damage)
                .containsExactly(
                        "line 12: \"??\" is not a move such as h8",
                        "line 34: the file ends without the result, in a move that may have lost its last digit; if the move is whole, put the result after it");
    }

    @Test
    void noCutGoesUnmentioned() throws Exception {
        String whole = TAGS + "1. h8 i12 2. j10 black 1-0";
        for (int length = 1; length < whole.length(); length++) {
            ReadResult result =
                    ReadResult.from(PLAYOK, whole.substring(0, length).getBytes(UTF_8));
            assertThat(result.damage.size() + result.warnings.size())
                    .as("cut at %d", length)
                    .isPositive();
        }
    }

    @Test
    void survivesFuzzing() {
        Typed.fuzz(
                PLAYOK,
                "Title\n" + TAGS
                        + "1. n4 m2 2. k2 a15 3. b15 -- 4. white -- 5.\nk5 a15 1/2-1/2\n[Event \"x\"]\n1. h8 *");
    }
}
