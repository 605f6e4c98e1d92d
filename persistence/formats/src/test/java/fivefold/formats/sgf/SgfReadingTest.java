package fivefold.formats.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.Fuzzing;
import fivefold.formats.ReadResult;
import fivefold.formats.tree.SampleFile;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Glyph;
import fivefold.game.study.Limits;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfReadingTest {
    private static final SgfFormat SGF = new SgfFormat();

    static ReadResult read(String text) throws IOException, RecordException {
        return ReadResult.from(SGF, text.getBytes(UTF_8));
    }

    private static Point at(String point) {
        return Notation.parsePoint(point);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;GM[4]SZ[15];B[hh];W[ig](;B[jf];W[])(;B[aa]))",
                "\uFEFF\r\n( ;GM[1]\r\n; B [hh]\r\n;W[ig]\r\n(\t;B[jf];W[tt])(;B[aa];))\r\n\u001A",
                "(;GM[5]B[hh]W[ig](B[jf]W[pass])(B[aa]))",
                "(;SZ[15:15];B[HH];W[IG](;B[JF];W[TT])(;B[AA]))",
                "(;gm[4];b[hh];w[ig](;b[jf];w[])(;b[aa]))",
                "(;GaMe[4]SiZe[15];Black[hh];White[ig](;Black[jf];White[])(;Black[aa]))",
                "（；ＳＺ［１５］；Ｂ［ｈｈ］；Ｗ[ｉｇ]\u3000（；B[jf]；W[]）（；B[aa]））",
                "(;B[h8];W[i9](((;B[j10];W[ ])))(;B[a15]))"
            })
    void everySpellingReadsAlike(String text) throws Exception {
        ReadResult read = read(text);
        assertThat(SGF.recognize(text.getBytes(UTF_8))).isEqualTo(RecordFormat.Match.CERTAIN);
        assertThat(read.tree()).isEqualTo("h8 i9 (j10 pass) (a15)");
        assertThat(read.chapter().start()).isEqualTo(Position.empty(Rule.STANDARD, 15));
        assertThat(read.chapter().ruleAssumed()).isTrue();
        assertThat(read.warnings).isEmpty();
        assertThat(read.damage).isEmpty();
    }

    @Test
    void aValueThatIsNoMoveEndsOnlyItsVariation() throws Exception {
        String text = "(;GM[4]SZ[15];B[hh](;W[hg];B[ig])(;W[gundefined];B[aa]))";
        ReadResult read = ReadResult.from(new SgfFormat(), text.getBytes(StandardCharsets.UTF_8));
        assertThat(read.tree()).isEqualTo("h8 h9 i9");
        assertThat(read.damage).isEmpty();
        assertThat(read.warnings).anyMatch(said -> said.contains("W[gundefined] after h8"));
    }

    @Test
    void textAroundGamesIsPassedOverAndMentioned() throws Exception {
        String text = "My games (2024)\n(;B[hh])\n(;SZ[20];B[tt])\nwww.example.org";
        ReadResult read = read(text);
        assertThat(SGF.recognize(text.getBytes(UTF_8))).isEqualTo(RecordFormat.Match.CERTAIN);
        assertThat(read.studies)
                .extracting(study -> study.chapter(0).root().child(0).move())
                .containsExactly(at("h8"), at("t1"));
        assertThat(read.warnings).singleElement().asString().contains("outside", "2 times", "line 1, column 1");
        assertThat(SGF.recognize("{\"comment\": \"(;B[hh])\"}".getBytes(UTF_8))).isEqualTo(RecordFormat.Match.NO);
    }

    @Test
    void gameInformationIsReadInEveryDialect() throws Exception {
        Chapter game =
                read("(;GN[Final]PB[Ando]PW[ ]EV[WC]PC[Tallinn]RO[3]DT[2024年04月25日]RU[Soosyrv-8]SW[NO]5A[gg][hi];B[hh]RE[W+Resign])")
                        .chapter();
        assertThat(game.title()).isEqualTo("Final");
        assertThat(game.info().tags().values()).containsExactly("Ando", "WC", "Tallinn", "3", "2024-04-25");
        assertThat(game.info().result()).isEqualTo(Result.WHITE);
        assertThat(game.info().opening())
                .isEqualTo(new OpeningPlay("soosyrv-8", List.of(), List.of(at("g9"), at("h7"))));
        assertThat(game.extras().fields()).containsEntry("sgf:SW", "NO").containsEntry("sgf:RE", "W+Resign");
        assertThat(read("(;DT[01/02/2024]PB[a]PB[b])").warnings)
                .satisfiesExactly(
                        date -> assertThat(date).contains("day and month"),
                        again -> assertThat(again).contains("first was kept"));
    }

    @ParameterizedTest
    @CsvSource({
        "RU[Soosyrv-8], RENJU, false",
        "RU[RIF], RENJU, false",
        "RU[0], FREESTYLE, false",
        "RU[1], STANDARD, false",
        "RU[4], RENJU, false",
        "RU[caro], CARO, false",
        "RU[无禁手], FREESTYLE, false",
        "RU[Japanese], STANDARD, true",
        "GN[Yamaguchi rule game 12], RENJU, true",
        "GN[Carol's terrific game], STANDARD, true"
    })
    void theRuleIsFound(String property, Rule rule, boolean assumed) throws Exception {
        Chapter game = read("(;" + property + ")").chapter();
        assertThat(game.start().rule()).isEqualTo(rule);
        assertThat(game.ruleAssumed()).isEqualTo(assumed);
    }

    @ParameterizedTest
    @CsvSource({
        "B+1, BLACK",
        "W+Resign, WHITE",
        "B+Draw, DRAW",
        "0, DRAW",
        "0-1, WHITE",
        "1/2-1/2, DRAW",
        "黑胜, BLACK",
        "Void,",
        "?,"
    })
    void theResultIsFound(String text, Result result) throws Exception {
        assertThat(read("(;RE[" + text + "])").chapter().info().result()).isEqualTo(result);
    }

    @Test
    void commentsAndMarkupAreRead() throws Exception {
        ReadResult read = read(
                "(;C[\bRoot]LB[hh:a]LB[aa:b\\]:c];C[Title\b1 \\] \\\\ so\\\r\nft\r\nx]B[hh]TE[2]CR[aa:ba]MA[oo]AR[aa:hh];C[more];W[ig]TE[time]XY[a\\:b][c])");
        assertThat(read.notesAt().comment()).isEqualTo("Root");
        assertThat(read.notesAt().marks().labels()).isEqualTo(Map.of(at("a15"), "b]:c"));
        Notes first = read.notesAt(0);
        assertThat(first.signpost().text()).isEqualTo("a");
        assertThat(first.comment()).isEqualTo("Title\n1 ] \\ soft\nx\n\nmore");
        assertThat(first.glyph()).isEqualTo(Glyph.BRILLIANT);
        assertThat(first.marks())
                .isEqualTo(new Marks(
                        Map.of(
                                at("a15"),
                                Marks.Symbol.CIRCLE,
                                at("b15"),
                                Marks.Symbol.CIRCLE,
                                at("o1"),
                                Marks.Symbol.CROSS),
                        Map.of(),
                        List.of(new Marks.Arrow(at("a15"), at("h8")))));
        assertThat(read.notesAt(0, 0))
                .isEqualTo(Notes.NONE.withExtras(new Extras(Map.of("sgf:TE", "time", "sgf:XY", "a\\:b][c"))));
    }

    @ParameterizedTest
    @CsvSource({
        "(;AB[hh][ih]AW[aa]PL[B]), black=h8i8 white=a15 turn=black",
        "(;AB[hh:ih];AW[aa]), black=h8i8 white=a15 turn=white",
        "(;SZ[15];AB[hh][ih][jh]AE[jh]AW[aa];B[oo]), black=h8i8 white=a15 turn=black"
    })
    void setUpBeforeTheMovesIsTheStart(String text, String stones) throws Exception {
        ReadResult read = read(text);
        assertThat(read.study().chapters())
                .extracting(chapter -> Notation.stones(chapter.start()))
                .containsExactly(stones);
        assertThat(read.warnings).isEmpty();
    }

    @Test
    void setUpAmongTheMovesBeginsAChapter() throws Exception {
        ReadResult read = read("(;PB[Ando];B[hh];W[ig](;AE[hh]AB[aa]C[What if];W[hh])(;AB[hh];B[jf]))");
        assertThat(read.tree()).isEqualTo("h8 i9 j10");
        Chapter second = read.study().chapter(1);
        assertThat(Notation.stones(second.start())).isEqualTo("black=a15 white=i9 turn=white");
        assertThat(second.root().notes().comment()).isEqualTo("What if");
        assertThat(second.root().child(0).move()).isEqualTo(at("h8"));
        assertThat(second.info()).isEqualTo(read.chapter().info());
        assertThat(read.warnings).singleElement().asString().contains("chapter of its own", "column 25");
        assertThat(read("(;SZ[15](;AB[aa]C[1];AW[bb]C[2])(;AB[cc]))").study().chapters())
                .extracting(chapter -> chapter.start().stoneCount())
                .containsExactly(1, 2, 1);
    }

    @Test
    void whatCannotBePlayedIsLeftOutAndCounted() throws Exception {
        ReadResult read = read("(;B[hh]TR[zz](;W[hh];B[aa])(;W[pp])(;B[ig]))");
        assertThat(read.tree()).isEqualTo("h8 pass i9");
        assertThat(read.skipped).isEqualTo(3);
        assertThat(read.warnings)
                .satisfiesExactly(
                        moves -> assertThat(moves).contains("h8 after h8", "W[pp] after h8"),
                        mark -> assertThat(mark).contains("no point"),
                        pass -> assertThat(pass).contains("twice in a row"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(;B[hh]~;W[ig]|line 2, column 7|cut off", "(;B[hh]W[ig]~B[j|line 2, column 2|inside the value",
                "(;B[hh];W[ig]~C[a [b] c];B[aa])|line 2, column 9|no value",
                        "(;B[hh];W[ig]~!;B[aa])|line 2, column 1|“!” cannot",
                "(;B[hh];W[ig]~;B[jf;W[aa])|line 2, column 2|not a move",
                        "(;B[hh];W[ig])~;B[aa](;W[bb]))|line 2, column 3|one too many",
                "(;B[hh];W[ig]~;SZ[19])|line 2, column 2|changes the size",
                        "(;B[hh];W[ig])~(;SZ[30];B[aa])|line 2, column 3|5 to 22"
            })
    void damageIsPlacedAndWhatCameBeforeIsKept(String text, String place, String cause) throws Exception {
        ReadResult read = read(text.replace("~", "\r\n"));
        assertThat(read.damage).singleElement().asString().contains(place, cause);
        assertThat(read.studies).hasSize(1);
        assertThat(read.tree()).isEqualTo("h8 i9");
    }

    @Test
    void theGamesAfterADamagedOneAreRead() throws Exception {
        ReadResult read = read("(;GM[4];B[hh]?(;W[aa])(;W[bb]))(;GM[4];B[cc])(;B[dd])");
        assertThat(read.damage).hasSize(1);
        assertThat(read.studies)
                .extracting(study -> study.chapter(0).root().child(0).move().toString())
                .containsExactly("h8", "c13", "d12");
    }

    @Test
    void aCommentMayReachTheLimitButNotPassIt() throws Exception {
        assertThat(read("(;C[" + "\\]".repeat(Limits.COMMENT_BYTES) + "])")
                        .notesAt()
                        .comment())
                .hasSize(Limits.COMMENT_BYTES);
        String half = "x".repeat(Limits.COMMENT_BYTES / 2 + 1);
        for (String node :
                List.of("C[%s%<s]", "C[%s];C[%<s]", "XX[%s][%<s]", "LB[aa:%s%<s]", "PB[%s%<s]", "C[%s%<s%<s%<s%<s")) {
            assertThatThrownBy(() -> read("(;" + node.formatted(half) + ")"))
                    .hasMessageContaining("line 1")
                    .hasMessageContaining("limit of 1 MB");
        }
    }

    @Test
    void deepNestingNeedsNoStack() throws Exception {
        int depth = 50_000;
        Study study = read("(;" + "(;B[])(;B[];W[]".repeat(depth) + ")".repeat(depth + 1))
                .study();
        ReadResult again = ReadResult.from(SGF, ReadResult.written(SGF, study));
        assertThat(again.moves()).isEqualTo(3L * depth);
        assertThat(again.study()).isEqualTo(study);
    }

    @Test
    void realFilesGiveTheirRowsAndSurviveWriting() throws Exception {
        for (SampleFile file : SampleFile.in("sgf")) {
            ReadResult read = file.readAsExpected(SGF);
            assertThat(SGF.losses(read.study())).as(file.name()).isEmpty();
            assertThat(ReadResult.from(SGF, ReadResult.written(SGF, read.study()))
                            .study())
                    .as(file.name())
                    .isEqualTo(read.study());
        }
    }

    @Test
    void anyBytesGiveAStudyOrAClearError() {
        Fuzzing.run(
                SGF,
                Stream.of(
                                "(;GM[4]SZ[15]CA[gb2312]RU[Soosyrv-8]RE[B+1]DT[2024.4.5]PB[黑]5A[gg][hh]FFSWAPS[3]US[x\\]]LB[hh:a];B[hh]C[a\\\nb](;W[ig]TE[1]CR[aa:bb])(;W[]AR[aa:bb]FFTEXT[t]))",
                                "(;SZ[9]AB[aa][bb]AW[cc]PL[W];W[dd]FFMARK[]FFRATING[win 3 4 exact](;AE[aa]C[x];B[aa])(;B[ee];B[ff]))\n(;B[hh]W[ii])")
                        .map(text -> text.getBytes(UTF_8))
                        .toList());
    }
}
