package fivefold.formats.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.ReadResult;
import fivefold.formats.renlib.LibFormat;
import fivefold.formats.sgf.SgfFormat;
import fivefold.formats.yixin.DbFormat;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import fivefold.records.text.Encodings;
import fivefold.records.text.SourceEncoding;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceEncodingTest {
    private static final LibFormat LIB = new LibFormat();
    private static final SgfFormat SGF = new SgfFormat();
    private static final Charset BIG5 = Encodings.find("Big5");

    @Test
    void aFileKeepsTheEncodingOfItsSourceUnlessItDeclaresItsOwn() throws Exception {
        Study study = commented("這個變化黑棋必勝");
        assertThat(new SourceEncoding("lib", BIG5).keptIn(LIB, study)).isEqualTo(BIG5);
        assertThat(new SourceEncoding("sgf", BIG5).keptIn(LIB, study)).isEqualTo(BIG5);
        assertThat(new SourceEncoding("db", BIG5).keptIn(new DbFormat(), study)).isEqualTo(BIG5);
        assertThat(new SourceEncoding("lib", BIG5).keptIn(SGF, study)).isNull();
        assertThat(new SourceEncoding("sgf", UTF_8).keptIn(LIB, study)).isNull();
    }

    @Test
    void textIsNotLostForTheSakeOfAnEncoding() throws Exception {
        assertThat(new SourceEncoding("lib", BIG5).keptIn(LIB, commented("이 변화는 흑이 이깁니다")))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"Big5, 這個變化黑棋必勝", "Shift-JIS, 黒勝ち、白負け", "EUC-KR, 흑 승", "Windows-1251, Ход"})
    void misreadTextIsWrittenAsTheBytesThatItCameAs(String name, String comment) throws Exception {
        Charset real = Encodings.find(name);
        ReadResult misread = ReadResult.from(SGF, ("(;B[hh]C[" + comment + "])").getBytes(real));

        for (RecordFormat target : List.of(SGF, LIB)) {
            Charset kept = new SourceEncoding("sgf", misread.encoding).keptIn(target, misread.study());
            byte[] saved = ReadResult.written(target.withEncoding(kept), misread.study());

            assertThat(ReadResult.from(target.withEncoding(real), saved)
                            .notesAt(0)
                            .comment())
                    .isEqualTo(comment);
        }
    }

    @Test
    void japaneseGoesIntoANewLibraryAsShiftJis() throws Exception {
        assertThat(ReadResult.from(LIB, ReadResult.written(LIB, commented("花月は黒の必勝で、白には受けがありません。"))).encoding)
                .isEqualTo(Encodings.SHIFT_JIS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"CA[GB18030]", "CA[gb2312]", ""})
    void charactersBeyondGbkAreRead(String declaration) throws Exception {
        String file = "(;GM[4]" + declaration + "PB[王㐀明]PW[李𠮷];B[hh]C[花月定式，黑棋有利])";
        ReadResult result = ReadResult.from(SGF, file.getBytes(Charset.forName("GB18030")));
        assertThat(result.chapter().info().get(GameInfo.Tag.BLACK)).isEqualTo("王㐀明");
        assertThat(result.chapter().info().get(GameInfo.Tag.WHITE)).isEqualTo("李𠮷");
        assertThat(result.warnings).isEmpty();
    }

    private static Study commented(String comment) throws Exception {
        return ReadResult.from(SGF, ("(;RU[Renju];B[hh]C[" + comment + "])").getBytes(UTF_8))
                .study();
    }
}
