package fivefold.formats.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.formats.tree.RandomStudies;
import fivefold.formats.tree.SampleFile;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PsqTest {
    private static final RecordFormat PSQ = new PsqFormat();
    private static final String HEADER = "Piskvorky 15x15, 11:11, 0\n";

    /** Black makes five on the top row. */
    private static final String WON = HEADER + "1,1\n1,2\n2,1\n2,2\n3,1\n3,2\n4,1\n4,2\n5,1\n";

    @ParameterizedTest
    @ValueSource(
            strings = {"Piskvorky 15x15 , 0 - 0", "Piskvorky 15x15, 11:11", "Piskvorky 15x15, 0", "Piskvorky 15x15"})
    void aHeaderNeedsOnlyTheBoard(String header) throws Exception {
        ReadResult result = Typed.read(new PsqFormat(), header + "\n8,8,0\n9,7,0\n");
        assertThat(Typed.games(result)).isEqualTo("h8i9");
        assertThat(result.damage).isEmpty();
    }

    @Test
    void readsTheCorpus() throws Exception {
        for (SampleFile file : SampleFile.in("psq")) {
            ReadResult result = file.readAsExpected(PSQ);
            assertThat(result.skipped).isZero();
            assertThat(result.warnings.stream().anyMatch(warning -> warning.contains("the game stops")))
                    .as(file.name())
                    .isEqualTo(file.name().matches(".*(off-board|occupied).*"));
        }
    }

    @Test
    void theServersFileNamesAgreeWithTheBoards() throws Exception {
        int compared = 0;
        for (SampleFile file : SampleFile.in("psq")) {
            GameInfo byBoard = ReadResult.from(PSQ, file.bytes()).chapter().info();
            if (byBoard.result() != null) {
                assertThat(named(file.name(), new String(file.bytes(), UTF_8)).info())
                        .isEqualTo(byBoard);
                compared++;
            }
        }
        assertThat(compared).isPositive();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n-1\r\n",
                "\uFEFF\nPISKVORKY 15X15, 0:0, 0\n\n8, 8\n\n9, 7\n-1",
                "Ｐｉｓｋｖｏｒｋｙ　１５ｘ１５，０：０，０\r８，８，０\r９，７，０\r－１"
            })
    void readsAGameHoweverItIsSaved(String text) throws Exception {
        assertThat(Typed.readClean(PSQ, text).study()).isEqualTo(Study.of(Typed.chapter("h8i9", 15)));
    }

    @Test
    void theWinnersColourSeatsTheServersNames() throws Exception {
        Chapter game = Typed.readClean(PSQ, WON + "A\nB\n-1\n2,Renju").chapter();
        assertThat(game.info().tags().values()).containsExactly("B", "A", "Renju");
        assertThat(game.info().result()).isEqualTo(Result.BLACK);
        assertThat(game.start().rule()).isEqualTo(Rule.RENJU);
        assertThat(game.ruleAssumed()).isFalse();

        GameInfo onTime =
                named("0_3_4_2.psq", HEADER + "8,8,0\nA\nB\n-1\n2,Standard1").info();
        assertThat(onTime.tags().values()).containsExactly("A", "B", "Standard1");
        assertThat(onTime.result()).isEqualTo(Result.WHITE);
    }

    @ParameterizedTest
    @CsvSource({"0,A – B", "2,B beat A"})
    void namesWhoseColoursNothingTellsGoIntoTheTitle(int winner, String title) throws Exception {
        ReadResult result = Typed.read(PSQ, HEADER + "8,8,0\nA\nB\n-1\n" + winner + ",Renju");
        assertThat(result.chapter().title()).isEqualTo(title);
        assertThat(result.chapter().info().get(GameInfo.Tag.BLACK)).isEmpty();
        assertThat(result.warnings).singleElement().asString().contains("which player had Black");
    }

    @Test
    void piskvorkSaysWhichNameBegan() throws Exception {
        Chapter game = Typed.readClean(PSQ, "Final\nPiskvorky 20x20, 7:7, 1\n8,8,0\nA\nB\n0\n")
                .chapter();
        assertThat(game.info().tags().values()).containsExactly("B", "A");
        assertThat(game.title()).isEqualTo("Final");
    }

    @Test
    void joinedFilesAreSeveralGames() throws Exception {
        assertThat(Typed.games(Typed.readClean(PSQ, HEADER + "8,8\n-1\n" + HEADER + "1,1\n-1\n")))
                .isEqualTo("h8 a15");
    }

    @Test
    void stopsBeforeAnIllegalMove() throws Exception {
        ReadResult result = Typed.read(PSQ, HEADER + "8,8,0\n-1,0,5\n9,9,0\n1,1,0\n-1\n");
        assertThat(result.tree()).isEqualTo("h8");
        assertThat(result.skipped).isZero();
        assertThat(result.warnings)
                .containsExactly(
                        "line 1: move 2, at -1,0, is off the board, so the game stops before it and 2 later moves are left out.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"9,", "9,1", "1,", "9,7,", "9,x,0\n-1\n", "noise\n9,7,0\n-1\n", "\0\0\0"})
    void aBrokenMoveIsDamage(String rest) throws Exception {
        ReadResult result = Typed.read(PSQ, HEADER + "8,8,0\n" + rest);
        assertThat(result.tree()).isEqualTo("h8");
        assertThat(result.damage).singleElement().asString().startsWith("line 3: ");
    }

    @Test
    void noCutAmongTheMovesGoesUnsaid() throws Exception {
        String whole = HEADER + "8,8,120\n10,12,35\n1,11,7\n-1";
        for (int length = HEADER.length() - 1; length < whole.length(); length++) {
            ReadResult result = Typed.read(PSQ, whole.substring(0, length));
            assertThat(result.damage.size() + result.warnings.size()).isOne();
            assertThat("h8j4a5").startsWith(Typed.games(result));
        }
    }

    @ParameterizedTest
    @CsvSource({"20x15,only square boards", "30x30,30", "0x0,0"})
    void refusesBoardsThatFivefoldLacks(String board, String message) {
        assertThatThrownBy(() -> Typed.read(PSQ, "Piskvorky " + board + ", 0:0, 0\n1,1,0"))
                .isInstanceOf(RecordException.class)
                .hasMessageStartingWith("line 1: ")
                .hasMessageContaining(message);
    }

    @Test
    void writesBackTimesNamesResultAndLeague() throws Exception {
        String file = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,350\r\n李明\r\n?\r\n15\r\n2,Renju\r\n";
        Study study = Typed.readClean(PSQ, file).study();
        assertThat(PSQ.losses(study)).isEmpty();
        assertThat(Typed.written(PSQ, study)).isEqualTo(file);
    }

    @Test
    void writesStonesAsMovesOrRefuses() throws Exception {
        Study stones = Study.of(Typed.chapter("black=h8i9 white=g7", 15));
        assertThat(PSQ.losses(stones)).containsExactly("the set-up, which becomes the first moves");
        assertThat(Typed.games(Typed.readClean(PSQ, Typed.written(PSQ, stones))))
                .isEqualTo("h8g7i9");
        assertThatThrownBy(() -> Typed.written(PSQ, Study.of(Typed.chapter("black=h8i9", 15))))
                .hasMessageContaining("cannot be played in turn");
        assertThatThrownBy(() -> Typed.written(PSQ, Study.of(Typed.chapter("h8 pass", 15))))
                .hasMessage("a Piskvork game cannot hold a pass, and move 2 is one");
    }

    @Property(tries = 500, seed = "1")
    void whatIsNotSaidToBeLostComesBack(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        List<String> texts =
                List.of("", "", "Ann", "李明", "?", "7", "1,2", "3,x", "a\nb", " x", "Renju", "Piskvorky 1", "a, b");
        Chapter any = RandomStudies.any(seed).chapter(0);
        GameInfo info = GameInfo.NONE.withResult(any.info().result());
        for (GameInfo.Tag tag : List.of(GameInfo.Tag.BLACK, GameInfo.Tag.WHITE, GameInfo.Tag.EVENT)) {
            info = info.with(tag, texts.get(random.nextInt(texts.size())));
        }
        List<Move> moves =
                any.mainLine().stream().filter(Point.class::isInstance).toList();
        Study study = Study.of(
                Chapter.ofLine(Position.empty(any.start().rule(), any.start().size()), moves)
                        .withInfo(info));

        List<String> losses = PSQ.losses(study);
        Chapter back = Typed.readClean(PSQ, Typed.written(PSQ, study)).chapter();
        assertThat(back.root()).isEqualTo(study.chapter(0).root());
        assertThat(back.start().size()).isEqualTo(any.start().size());
        assertThat(back.info().result()).isEqualTo(info.result());
        assertThat(losses.contains("the rule")).isEqualTo(back.ruleAssumed());
        assertThat(losses.stream().allMatch("the rule"::equals))
                .isEqualTo(back.info().equals(info));
        assertThat(back.ruleAssumed() || back.start().rule() == any.start().rule())
                .isTrue();
    }

    @Test
    void survivesFuzzing() {
        Typed.fuzz(
                PSQ,
                WON + "A\nB\n-1\n2,Renju",
                "Title\nPiskvorky 20x20, 0:0, 1\r\n8,8,12\r\n20,20,7\r\nA\r\nB\r\n3\r\n1,Cup\r\n");
    }

    private static Chapter named(String name, String text) throws Exception {
        return new RecordFiles(List.of(PSQ))
                .read(text, name, Reading.under(Rule.STANDARD), Progress.NONE)
                .study()
                .chapter(0);
    }
}
