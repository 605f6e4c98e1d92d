package fivefold.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.bdt.BdtFormat;
import fivefold.formats.c5.C5Format;
import fivefold.formats.csv.CsvFormat;
import fivefold.formats.dt5.Dt5Format;
import fivefold.formats.games.TextFormat;
import fivefold.formats.gomocup.OpeningsFormat;
import fivefold.formats.gomocup.PsqFormat;
import fivefold.formats.gomocup.RecFormat;
import fivefold.formats.lfz084.ProblemSetFormat;
import fivefold.formats.moves.MoveTextFormat;
import fivefold.formats.playok.PlayOkFormat;
import fivefold.formats.pos.PosFormat;
import fivefold.formats.renlib.LibFormat;
import fivefold.formats.rif.RifFormat;
import fivefold.formats.rnj.RnjFormat;
import fivefold.formats.sav.SavFormat;
import fivefold.formats.sgf.SgfFormat;
import fivefold.formats.tree.SampleFile;
import fivefold.formats.yixin.DbFormat;
import fivefold.game.Rule;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.files.Loaded;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.records.json.JsonRecordFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All the formats together, as a user has them. */
class RecognitionTest {
    private static final List<RecordFormat> FORMATS = List.of(
            new JsonRecordFormat(),
            new LibFormat(),
            new SgfFormat(),
            new DbFormat(),
            new PsqFormat(),
            new RecFormat(),
            new OpeningsFormat(),
            new RifFormat(),
            new BdtFormat(),
            new PosFormat(),
            new SavFormat(),
            new PlayOkFormat(),
            new C5Format(),
            new ProblemSetFormat(),
            new CsvFormat(),
            new Dt5Format(),
            new RnjFormat(),
            new MoveTextFormat());
    private static final RecordFiles FILES = new RecordFiles(FORMATS);
    private static final Reading SALVAGING = Reading.under(Rule.FREESTYLE).salvaging();
    private static final long SMALL_FILE_BYTES = 200_000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"lib", "sgf", "db", "psq", "rec", "openings", "pos", "sav", "bdt", "playok", "moves"})
    void onlyItsOwnFormatIsCertainOfARealFile(String id) throws Exception {
        for (SampleFile file : SampleFile.in(id)) {
            byte[] head;
            try (InputStream in = Files.newInputStream(file.path())) {
                head = in.readNBytes(4096);
            }
            assertThat(FORMATS.stream().filter(format -> format.recognize(head) == RecordFormat.Match.CERTAIN))
                    .as(file.name())
                    .extracting(RecordFormat::id)
                    .containsExactly(id);
            if (Files.size(file.path()) < SMALL_FILE_BYTES) {
                for (String name : List.of("game", id.equals("pos") ? "game.txt" : "game.pos")) {
                    assertThat(read(name, file.bytes()).format().id())
                            .as(file.name())
                            .isEqualTo(id);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hello, world.",
                "Dear Ann,\nplease print it on A4.\nThanks",
                "Take the vitamins B6, B12 and D3 daily.",
                "B6, B12 and D3 are the vitamins to take",
                "Shopping\nmilk\neggs\nA4\nbread",
                "We play at h8 and then i9, as usual.",
                "x,y,z\n1,2,3\n4,5,6\n7,8,9\n10,11,12\n13,14,15",
                "1,2,3,4\n5,6,7,8",
                "8,8 9,9",
                "15 15",
                "2024-04-25",
                "a=[1,2,3,4]\nb=[5,6,7,8]",
                "<html><body><h1>h8</h1></body></html>",
                "3f2a9c1e-b4d5-4e6f-a7b8-c9d0e1f2a3b4",
                "d41d8cd98f00b204e9800998ecf8427e",
                "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6",
                "[Event \"Chess\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0",
                "[Event \"Draughts\"]\n\n1. 32-28 19-23 1-0",
                "今天天气很好，我们去下五子棋。"
            })
    void otherTextIsNoRecord(String text) {
        for (String name : List.of("note", "note.txt")) {
            assertThatThrownBy(() -> read(name, text.getBytes(UTF_8))).isInstanceOf(RecordException.class);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {[C5][A][B][先手胜];B(H,8)}          | c5
            {A comment} 1. h8 i9                | moves
            {moves: "h8 i9"}                    | json
            {"puzzles": [{"stones": "H8"}]}     | lfz084
            {"puzzles": 3, "moves": "h8"}       | json
            {"link": "x", "moves": "h8"}        | json
            h8,g7,**,                           | dt5
            black,white,moves~Ann,Bo,h8 i9      | csv
            black\twhite~h8i8j8\th9i9           | csv
            origin=0~7,7, 7,6, 8,6              | moves
            [Event "Club"]~1. h8 i9 {ok} 1-0    | moves
            [Event "Club"]~1. h8 i9 1-0         | playok
            """)
    void formatsThatLookAlikeAreToldApartWhateverTheName(String text, String id) throws Exception {
        for (String name : List.of("pasted", "game.txt")) {
            assertThat(read(name, text.replace('~', '\n').getBytes(UTF_8))
                            .format()
                            .id())
                    .isEqualTo(id);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games.csv   | black,white,moves~Ann,Bo,h8 i9          | true
            prices.csv  | item,price~board,20                     | false
            index.tsv   | file\tnodes\tmain_line~a.sgf\t3\th8i9j10 | false
            broken.sgf  | no game                                 | true
            """)
    void inAFolderOnlyASheetOfGamesCountsAsARecord(String name, String text, boolean record) throws Exception {
        assertThat(FILES.isNamedAsRecord(Files.writeString(folder.resolve(name), text.replace('~', '\n'))))
                .isEqualTo(record);
    }

    @Test
    void randomBytesAreNoGame() {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            byte[] bytes = new byte[32 + random.nextInt(i % 10 == 0 ? 4000 : 300)];
            random.nextBytes(bytes);
            assertThat(FORMATS.stream().filter(format -> format instanceof TextFormat || format instanceof PosFormat))
                    .as(() -> HexFormat.of().formatHex(bytes))
                    .allMatch(format -> format.recognize(bytes).compareTo(RecordFormat.Match.POSSIBLE) < 0);
        }
    }

    @Test
    void movesQuotedInAnotherFormatStayThere() throws Exception {
        assertThat(read("x", "(;C[\nh8 i9 j10 k11 l12\n];B[aa]".getBytes(UTF_8))
                        .format()
                        .id())
                .isEqualTo("sgf");
        assertThat(read("x", "// note\n{\"moves\": \"h8 i9 j10 k11 l12\"}".getBytes(UTF_8))
                        .format()
                        .id())
                .isEqualTo("json");
        assertThat(read("x", "# note\nh8 i9 j10".getBytes(UTF_8)).format().id()).isEqualTo("moves");
    }

    @Test
    void theExtensionSpeaksForADamagedFileWithoutASignature() throws Exception {
        byte[] cut = {5, 0x70, 0x62};
        assertThat(read("cut.POS", cut).damage()).singleElement().asString().contains("cut off");
        assertThatThrownBy(() -> read("cut", cut)).hasMessageContaining("not a record in any format");
    }

    @ParameterizedTest
    @ValueSource(strings = {"h8 i9\n", "Piskvorky 15x15, 0:0, 0\n", "[Event \"?\"]\n", ",=[,,,88,,,]\n", "0,0, 1,1\n"})
    void anEndlessLineIsRefused(String start) {
        String text = start + " ".repeat(Limits.COMMENT_BYTES) + "x";
        assertThatThrownBy(() -> read("long", text.getBytes(UTF_8)))
                .hasMessageContaining("line 2: a comment or other text is over the limit");
    }

    private Loaded read(String name, byte[] bytes) throws IOException, RecordException {
        return FILES.read(Files.write(folder.resolve(name), bytes), SALVAGING, Progress.NONE);
    }
}
