package fivefold.formats.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.ReadResult;
import fivefold.formats.renlib.LibFormat;
import fivefold.formats.sgf.SgfFormat;
import fivefold.formats.yixin.DbFormat;
import fivefold.records.RecordFormat;
import fivefold.records.text.Encodings;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** No real file in these encodings is at hand, so each is made here from the description of its format. */
class LibraryEncodingsTest {
    /** The Chinese and Japanese texts have characters whose second byte is a backslash or a bracket. */
    static Stream<Arguments> comments() {
        return Stream.of(
                Arguments.of("GBK", "这个变化黑棋必胜，白棋没有好的防守。淺"),
                Arguments.of("Big5", "這個變化黑棋必勝，白棋也許不能成功"),
                Arguments.of("Shift-JIS", "この変化は黒の勝ちです。白の受けは十分ではない。表"),
                Arguments.of("EUC-KR", "이 변화는 흑이 이깁니다. 백은 막을 수 없습니다."),
                Arguments.of("Windows-1251", "В этом варианте чёрные выигрывают, у белых нет защиты."),
                Arguments.of("UTF-8", "黑棋 выигрывают 😀"));
    }

    @ParameterizedTest
    @MethodSource("comments")
    void eachFormatFindsTheEncodingAndWritesItBack(String name, String comment) throws Exception {
        Charset encoding = Encodings.find(name);
        byte[] text = comment.getBytes(encoding);
        byte[] lib = joined(hex("FF52656E4C6962FF0300FFFFFFFFFFFFFFFFFFFF7848"), text, new byte[2 - text.length % 2]);
        byte[] db = joined(hex("010000000500020F0F0707%02X00FF00000000".formatted(5 + text.length)), text);
        check(new LibFormat(), lib, encoding, comment);
        check(new DbFormat(), db, encoding, comment);
        for (String declaration : List.of("", "CA[UTF-8]", "CA[gb2312]", "CA[ISO-8859-1]", "CA[nonsense]")) {
            check(
                    new SgfFormat(),
                    ("(;" + declaration + ";B[hh]C[" + comment + "])").getBytes(encoding),
                    encoding,
                    comment);
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "UTF-16BE, false"})
    void sgfMayBeUtf16(Charset encoding, boolean marked) throws Exception {
        byte[] file = ((marked ? "\uFEFF" : "") + "(;CA[UTF-8];B[hh]C[黑棋 😀])\r\n").getBytes(encoding);
        check(new SgfFormat(), file, encoding, "黑棋 😀");
    }

    @ParameterizedTest
    @CsvSource({"Big5, 林", "gb2312, 花月", "Shift_JIS, 中村", "EUC-KR, 김", "windows-1251, Ян"})
    void aDeclarationDecidesWhatIsTooShortToDetect(String declared, String comment) throws Exception {
        Charset encoding = Encodings.find(declared);
        check(
                new SgfFormat(),
                ("(;CA[" + declared + "];B[hh]C[" + comment + "])").getBytes(encoding),
                encoding,
                comment);
    }

    @Test
    void theUsersChoiceOverridesAll() throws Exception {
        RecordFormat sgf = new SgfFormat().withEncoding(Encodings.find("Windows-1252"));
        assertThat(ReadResult.from(sgf, "(;CA[UTF-8]C[é])".getBytes(UTF_8))
                        .notesAt()
                        .comment())
                .isEqualTo("Ã©");
    }

    private static void check(RecordFormat format, byte[] file, Charset encoding, String comment) throws Exception {
        assertThat(format.recognize(file)).isEqualTo(RecordFormat.Match.CERTAIN);
        ReadResult result = ReadResult.from(format, file);
        assertThat(result.notesAt(0).comment()).as(format.id()).isEqualTo(comment);
        assertThat(result.encoding).isEqualTo(encoding);
        ReadResult again = ReadResult.from(format, ReadResult.written(format.withEncoding(encoding), result.study()));
        assertThat(again.study()).isEqualTo(result.study());
        assertThat(again.encoding).isEqualTo(encoding);
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    private static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Stream.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }
}
