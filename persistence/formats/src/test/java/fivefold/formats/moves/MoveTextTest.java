package fivefold.formats.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.formats.tree.RandomStudies;
import fivefold.formats.tree.SampleFile;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import fivefold.records.files.Loaded;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTextTest {
    private static final RecordFormat MOVES = new MoveTextFormat();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "h8i9j10k11g7",
                "H8,I9,J10,K11,G7\r\n",
                "\uFEFFＨ８　Ｉ９，ｊ１０、k11 g7。",
                "\n\n  h8 i9 j10 k11 g7\n\n\u001A",
                "h8\ni9\nj10\nk11\ng7",
                "h8\ri9\r\rj10\rk11\rg7\r",
                "h8 i9\n\nj10 k11\n\ng7",
                "1. h8 2. i9 3. j10 4. k11 5. g7",
                "1. h8 i9\n2. j10 k11\n3. g7",
                "1) h8\n2) i9\n\n3) j10\n4) k11\n5) g7",
                "1 h8\n2 i9\n3 j10\n4 k11\n5 g7",
                "1.h8 i9 2.\nj10 k11 3.\ng7",
                "1. h8 i9 2. j10\nk11 3. g7",
                "1. h8 i9 j10\n4. k11 g7",
                "1.\nh8 i9\n2.\nj10 k11\n3.\ng7",
                "```\nh8 i9 j10 k11 g7\n```",
                "\"h8\";\"i9\";\"j10\";\"k11\";\"g7\"",
                "h8-i9-j10-k11-g7 *"
            })
    void oneGameReadsAlikeHoweverItIsTyped(String text) throws Exception {
        assertThat(Typed.readClean(MOVES, text).study()).isEqualTo(Study.of(Typed.chapter("h8i9j10k11g7", 15)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 i9 j10/h8 j9 k9                 | h8i9j10 h8j9k9
            h8 i9 j10//h8 j9 k9//a1 b2 c3      | h8i9j10 h8j9k9 a1b2c3
            h8 i9/h8 j9                        | h8i9 h8j9
            h8 i9 j10,/h8 j9 k9,               | h8i9j10 h8j9k9
            h8/i9/j10//h8/j9                   | h8i9j10 h8j9
            1. h8 i9 j10/2. a1 b2 c3           | h8i9j10 a1b2c3
            1. h8 i9/2. j10/1. a1 b2/2. c3     | h8i9j10 a1b2c3
            h8 i9 j10 1-0/a1 b2 c3 *           | h8i9j10 a1b2c3
            Game 1/h8 i9 j10/Game 2/a1 b2 c3   | h8i9j10 a1b2c3
            Game 1: h8 i9 j10/Game 2: a1 b2 c3 | h8i9j10 a1b2c3
            """)
    void severalGamesAreToldApart(String text, String games) throws Exception {
        assertThat(Typed.games(Typed.readClean(MOVES, text.replace('/', '\n')))).isEqualTo(games);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 i9 j10/a1 b2 c3           | h8i9j10a1b2c3        | share no point
            h8 i9 j10/a1//h8 j9 k9/b2    | h8i9j10a1 h8j9k9b2   | share no point
            h8 i9 j10/a1 i9 c3           | h8i9j10 a1i9c3       | one point is in two
            1. h8 i9/3. j10 k11/5. a1    | h8i9j10k11a1         | ''
            1. h8 i9/4. j10 k11          | h8i9j10k11           | do not count the moves
            h8 j9 p1                     | h8i9o1               | skips the letter i
            h8 i9 p1                     | h8i9p1               | so 20×20 was taken
            h8 i9 + j10)                 | h8i9j10              | Signs among the moves
            h8 i9 j10 black is happy     | h8i9j10              | kept as its comment
            h8 i9 j10/Thanks!            | h8i9j10              | line 2, so it was left out: Thanks!
            h8 i9 h8 j10                 | h8i9                 | move 3, h8, is on an occupied point
            size=9/h8 i9 j10             | h8i9                 | move 3, j10, is off the board
            """)
    void whatIsGuessedOrLeftOutIsSaid(String text, String games, String warning) throws Exception {
        ReadResult result = Typed.read(MOVES, text.replace('/', '\n'));
        assertThat(Typed.games(result)).isEqualTo(games);
        assertThat(result.damage).isEmpty();
        assertThat(result.warnings).hasSize(warning.isEmpty() ? 0 : 1).allMatch(said -> said.contains(warning));
    }

    @Test
    void movesFromAnUnplayableOneOnCountAsSkipped() throws Exception {
        assertThat(Typed.read(MOVES, "h8 i9 h8 j10").skipped).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 i9 j                          | h8i9           | line 1: "j" is not a point such as h8
            h8 i9 xyz j10                    | h8i9           | line 1: "xyz" is not a point such as h8
            h8 i9 j100 k11                   | h8i9           | line 1: j100 is off the board
            h8/i9/j/k11                      | h8i9           | line 3: "j" is not a point such as h8
            h8/i9/z9/k11                     | h8i9           | line 3: z9 is off the board
            h8 i9 8,8 j10                    | h8i9           | line 1: "8" is not a point such as h8
            h8 i9 j10/h8 j9 jj k9/h8 a1 b2   | h8i9j10 h8j9 h8a1b2 | line 2: "jj" is not a point such as h8
            1. h8 i9/2.                      | h8i9           | line 2: a move number has no move after it, so the text may be cut off
            h8 i9/black=a1 white=a1          | h8i9           | line 2: a1 is already taken
            """)
    void damageIsPlacedAndTheRestIsRead(String text, String games, String damage) throws Exception {
        ReadResult result = Typed.read(MOVES, text.replace('/', '\n'));
        assertThat(Typed.games(result)).isEqualTo(games);
        assertThat(result.damage).containsExactly(damage);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            My best game/h8 i9 j10             | My best game
            D4 opening/-----//h8 i9 j10        | D4 opening
            花月 D4/2024-04-25/h8 i9 j10        | 花月 D4 · 2024-04-25
            D4 opening: h8 i9 j10              | D4 opening
            [12:30] Bob: 1. h8 i9 2. j10       | [12:30] Bob
            look at h8 i9 j10 k11 l12          | look at
            """)
    void textAboveOrBeforeTheMovesIsTheTitle(String text, String title) throws Exception {
        ReadResult result = Typed.readClean(MOVES, text.replace('/', '\n'));
        assertThat(result.chapter().title()).isEqualTo(title);
        assertThat(Typed.games(result)).startsWith("h8i9j10");
    }

    @Test
    void fieldsBecomeGameInformation() throws Exception {
        Chapter game = Typed.readClean(MOVES, """
                Black: Ann
                WHITE: 李明
                Date: 25 April 2024
                Rule: Renju
                Size: 19x19
                1. h8 i9
                2. j10
                0-1
                """).chapter();
        assertThat(game.info().tags().values()).containsExactly("Ann", "李明", "2024-04-25");
        assertThat(game.info().result()).isEqualTo(Result.WHITE);
        assertThat(game.start()).isEqualTo(Position.empty(Rule.RENJU, 19));
        assertThat(game.ruleAssumed()).isFalse();
    }

    @Test
    void aResultBelongsToTheGameItStandsBy() throws Exception {
        ReadResult result = Typed.readClean(MOVES, "h8 i9 j10\nResult: 1-0\nh8 j9\n\nResult: 0-1\nh8 a1");
        assertThat(result.study().chapters())
                .extracting(game -> game.info().result())
                .containsExactly(Result.BLACK, null, Result.WHITE);
    }

    @Test
    void textBetweenNumberedMovesIsAComment() throws Exception {
        ReadResult result = Typed.read(MOVES, "1. h8 the usual start\n2. i9\nA strong reply\n3. j10");
        assertThat(result.tree()).isEqualTo("h8 i9 j10");
        assertThat(result.notesAt(0).comment()).isEqualTo("the usual start");
        assertThat(result.notesAt(0, 0).comment()).isEqualTo("A strong reply");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "black=h8i9 white=g7 turn=white",
                "Turn = White\nBLACK = H8, I9\r\nwhite=g7",
                "Black: h8 i9\nWhite: g7"
            })
    void stonesAreASetUp(String text) throws Exception {
        assertThat(Typed.readClean(MOVES, text).study())
                .isEqualTo(Study.of(Typed.chapter("black=h8i9 white=g7 turn=white", 15)));
    }

    @Test
    void coloursNamedTwiceAreAmbiguous() throws Exception {
        assertThat(Typed.read(MOVES, "Black: h8 i8\nWhite: i9\nBlack: j10").damage)
                .singleElement()
                .asString()
                .startsWith("line 1: a colour is named twice");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://gomocalc.com/#/h8i9j10",
                "https://example.org/#g:H8I9J10,c:3",
                "https://example.org/#g%3AH8I9J10%2Cc%3A3",
                "https://example.org/renju.html#H8I9J10&&&15&0",
                "https://example.org/renju.html#H8I9J10%%%15%0",
                "https://example.org/renju.html#H8I9J10",
                "https://renjuportal.com/board?mvs=778695",
                "<https://v1.renjuportal.com/board/?mv=778695&x=1>",
                "#/h8i9j10"
            })
    void linksGiveTheirMoves(String link) throws Exception {
        Chapter game = Typed.chapter("h8i9j10", 15);
        boolean renjuOnly = link.contains("#g") || link.contains("renjuportal");
        assertThat(Typed.readClean(MOVES, link).chapter())
                .isEqualTo(
                        renjuOnly
                                ? game.withStart(Position.empty(Rule.RENJU, 15)).withRuleAssumed(false)
                                : game);
    }

    @ParameterizedTest
    @CsvSource({"renju.html#G9H10&&&13&0, g7h8", "renju.html#H8A0I9&&&15&0, h8passi9", "H8I9{A1}{C3}, h8i9"})
    void lfzCountsRowsDownFromFifteenAndPassesOnA0(String link, String moves) throws Exception {
        assertThat(Typed.games(Typed.readClean(MOVES, link))).isEqualTo(moves);
    }

    @Test
    void linksGiveStonesAndSayWhatElseTheyHold() throws Exception {
        ReadResult note = Typed.read(MOVES, "Who wins? https://example.org/#g:H8I9,b:A1,w:B2C3,o:i,c:1,p:A5");
        assertThat(Notation.stones(note.chapter().start())).isEqualTo("black=a1 white=b2c3 turn=white");
        assertThat(note.chapter().title()).isEqualTo("Who wins?");
        assertThat(note.warnings).singleElement().asString().endsWith("left out: c:1, p:a5");

        ReadResult lfz = Typed.readClean(MOVES, "https://example.org/renju.html#H8&A3&B4&13&0");
        assertThat(Notation.stones(lfz.chapter().start())).isEqualTo("black=a1 white=b2 turn=black");
        assertThat(lfz.chapter().start().size()).isEqualTo(13);
    }

    @Test
    void aLinkWithoutMovesSaysSo() throws Exception {
        assertThatThrownBy(() -> Typed.read(MOVES, "https://renjuportal.com/puzzle/3040/"))
                .hasMessageContaining("the link holds no moves");
        assertThat(Typed.read(MOVES, "https://example.org/#gid:17").damage.get(0))
                .contains("holds no moves");
        assertThat(Typed.read(MOVES, "renjuportal.com/board?mvs=778").damage)
                .containsExactly("line 1: \"8\" in the link is not a move");
    }

    @Test
    void pastedMovesTakeTheBoardInView() throws Exception {
        Position board = Position.empty(Rule.CARO, 19);
        Loaded pasted = new RecordFiles(List.of(MOVES)).read("h8 s19", "paste", Reading.beside(board), Progress.NONE);
        assertThat(pasted.study().chapter(0).start()).isEqualTo(board);
        assertThat(pasted.warnings()).isEmpty();
    }

    @Test
    void writesBareMovesAndMarksOnlyWhatItMust() throws Exception {
        assertThat(written("h8i9j10", "h8passj9")).isEqualTo("h8 i9 j10\nh8 pass j9\n");
        assertThat(written("h8i9j10", "a1b2")).isEqualTo("h8 i9 j10 *\na1 b2 *\n");
        assertThat(written("black=h8", "")).isEqualTo("black=h8 white= turn=white\nblack= white= turn=black\n");
        assertThat(Typed.written(MOVES, Study.of(Typed.chapter("t20", 20)))).isEqualTo("size=20\nt20\n");
    }

    @Property(tries = 300, seed = "1")
    void outAndBackKeepsEveryBoardAndMainLine(@ForAll long seed, @ForAll boolean bare) throws Exception {
        Study random = RandomStudies.any(seed);
        Study study = !bare
                ? random
                : random.withChapters(random.chapters().stream()
                        .map(chapter -> RandomStudies.from(
                                Position.empty(Rule.RENJU, 5), chapter.title().length() + seed))
                        .toList());
        List<Chapter> expected = study.chapters().stream()
                .map(chapter -> Chapter.ofLine(chapter.start().withRule(Rule.STANDARD), chapter.mainLine())
                        .withRuleAssumed(true))
                .toList();
        Study back = Typed.readClean(MOVES, Typed.written(MOVES, study)).study();
        assertThat(back.chapters()).isEqualTo(expected);
        assertThat(MOVES.losses(back)).isEmpty();
        assertThat(MOVES.losses(study)).contains("the rule");
    }

    @Test
    void readsTheCorpus() throws Exception {
        for (SampleFile file : SampleFile.in("moves")) {
            assertThat(file.readAsExpected(MOVES).warnings).isEmpty();
        }
    }

    @Test
    void survivesFuzzing() {
        Typed.fuzz(
                MOVES,
                "Title\nBlack: Ann\nDate: 1/2/2024\nsize=20\n1. h8 i9 2.\nj10 pass good\nwords\n3. k11! 1-0\n",
                "h8 i9 j10\n\nGame 2: Ｈ８,j9,p1 *\nblack=h8i9 white=g7\nturn=white moves=a1 b2\n",
                "D4: {a} 1. h8! h9 (1... i9 {b\nc} (1... g7)) 2. i9 swap ; d\n黑 g7 [or a1 b2] // e\n黑胜\n",
                "第1题 黑先\n黑：H8、I8，\nJ8\n白：H9 I9\n答案：K8 G8\norigin=0\n7,7 (7,6)\n",
                """
                X=Black O=White
                  a b c d e
                5 . . . . .
                4 . X(O). .
                3 . 1 2 . .
                2 + - + . .
                1 . . . . .
                Renju 5×5 · move 2, b4 · White wins
                1. a1
                """,
                "x.org/#/h8i9 x.org/#g:H8,b:A1,w:B2,o:i,c:1\nrenju.html#H8&A1&B2&13&0\nx.com/board?mvs=7786");
    }

    private static String written(String... positions) throws Exception {
        return Typed.written(
                MOVES,
                new Study(
                        Stream.of(positions)
                                .map(text -> Typed.chapter(text, 15))
                                .toList(),
                        Extras.NONE));
    }
}
