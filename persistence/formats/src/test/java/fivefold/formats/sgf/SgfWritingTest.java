package fivefold.formats.sgf;

import static fivefold.formats.sgf.SgfReadingTest.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.ReadResult;
import fivefold.formats.renlib.LibFormat;
import fivefold.formats.tree.RandomStudies;
import fivefold.formats.tree.SampleFile;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SgfWritingTest {
    private static final SgfFormat SGF = new SgfFormat();

    private static String written(Study study) throws IOException, RecordException {
        return new String(ReadResult.written(SGF, study), UTF_8);
    }

    @Test
    void otherProgramsGetPlainProperties() throws Exception {
        assertThat(written(read("(;RU[Renju]PB[A\\]]LB[hh:a];B[hh]BM[1](;W[ig]C[x])(;W[tt]))")
                        .study()))
                .isEqualTo(
                        "(;GM[4]FF[4]CA[UTF-8]AP[Fivefold:1]SZ[15]RU[Renju]PB[A\\]]LB[hh:a]\n;B[hh]BM[1](;W[ig]C[x])(;W[]))\n");
    }

    @Test
    void everythingButAnalysisSurvives() throws Exception {
        for (int seed = 0; seed < 300; seed++) {
            Study study = RandomStudies.any(seed);
            study = study.withChapter(0, study.chapter(0).withRuleAssumed(seed % 2 == 0));
            assertThat(SGF.losses(study)).isEmpty();
            ReadResult result = read(written(study));
            assertThat(result.study()).as("seed %d", seed).isEqualTo(study);
            assertThat(result.warnings).isEmpty();
        }
    }

    @Test
    void aFilesOwnWordsStayWhileTheyAreTrue() throws Exception {
        Chapter game = read("(;RU[Soosyrv-8]RE[W+Resign]5A[gg]US[me];B[hh]N[a\\:b][c])")
                .chapter();
        assertThat(written(Study.of(game))).contains("RU[Soosyrv-8]RE[W+Resign]5A[gg]US[me]", "N[a\\:b][c]");
        Chapter edited = game.withInfo(GameInfo.NONE.withResult(Result.DRAW))
                .withStart(game.start().withRule(Rule.CARO));
        assertThat(written(Study.of(edited))).contains("RU[Caro]RE[0]US[me]");
    }

    @Test
    void keptFieldsThatWereEditedCannotBreakTheFile() throws Exception {
        Extras typed = new Extras(Map.of("sgf:XX", "a];B[aa\\", "sgf:B", "hh", "sgf:)", ""));
        Study study = Study.of(Chapter.of(Position.empty(Rule.RENJU, 15))
                .withRoot(Node.EMPTY_ROOT.withNotes(Notes.NONE.withExtras(typed))));
        assertThat(written(study)).endsWith("RU[Renju]XX[a\\];B[aa\\\\]\n)\n");
    }

    @Test
    void whatIsLostIsSaid() throws Exception {
        Notes notes = Notes.NONE.withComment("😀\r").withExtras(new Extras(Map.of("lib:start", "yes")));
        Study study = Study.of(Chapter.of(Position.empty(Rule.RENJU, 15)).withRoot(Node.EMPTY_ROOT.withNotes(notes)));
        assertThat(SGF.withEncoding(Charset.forName("GBK")).losses(study))
                .satisfiesExactly(
                        loss -> assertThat(loss).contains("another format"),
                        loss -> assertThat(loss).contains("GBK"),
                        loss -> assertThat(loss).contains("control"));
    }

    @Test
    void aLibraryComesBackThroughSgf() throws Exception {
        LibFormat lib = new LibFormat();
        for (SampleFile file : SampleFile.in("lib")) {
            if (Files.size(file.path()) < 200_000) {
                Chapter before = ReadResult.from(lib, file.bytes()).chapter();
                Chapter after = read(written(Study.of(before))).chapter();
                assertThat(after.start()).isEqualTo(before.start());
                assertThat(after.root())
                        .as(file.name())
                        .isEqualTo(RandomStudies.annotated(before.root(), notes -> notes.withExtras(Extras.NONE)));
            }
        }
    }
}
