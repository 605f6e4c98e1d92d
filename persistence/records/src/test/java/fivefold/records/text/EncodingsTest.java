package fivefold.records.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.records.RecordingSink;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
    private static final String LONG = "这个变化黑棋必胜，白棋没有好的防守，所以在这里不能走这一手。";

    private final RecordingSink sink = new RecordingSink(Rule.RENJU);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GBK          | 这个变化黑棋必胜，白棋没有好的防守。
            GBK          | 這一手之後黑棋必勝，白棋也沒有好的防守。
            GB18030      | 这个变化黑棋必胜，白棋没有好的防守。😀
            Big5         | 這個變化黑棋必勝，白棋也許不能成功
            Shift-JIS    | この変化は黒の勝ちです。表のソフトで五連
            EUC-KR       | 이 변화는 흑이 이깁니다. 백은 막을 수 없습니다.
            Windows-1251 | В этом варианте чёрные выигрывают, у белых нет защиты.
            Windows-1252 | Svart vinner på fyror
            UTF-8        | 黑胜
            UTF-8        | é
            UTF-8        | Müller
            UTF-16LE     | 黑胜
            UTF-16BE     | Ход
            """)
    void aSentenceIsEnoughHoweverLateInTheFile(String name, String words) throws IOException {
        Charset encoding = Encodings.find(name);
        String text = "(;SZ[15]" + "C[the best of the defences]\n".repeat(5_000) + "C[" + words + "])";
        assertThat(read(text.getBytes(encoding), null)).isEqualTo(text);
        assertThat(sink.encoding).isEqualTo(encoding);
        assertThat(sink.warnings).isEmpty();
        assertThat(Encodings.nameOf(encoding)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GBK          | 黑胜              | true
            GBK          | 白棋唯一的防守点  | true
            GBK          | the棋ending       | true
            Big5         | 許多功夫          | false
            Shift-JIS    | 黒勝ち、白負け    | false
            EUC-KR       | 흑 승             | false
            Windows-1251 | Ход               | false
            Windows-1252 | José              | true
            Windows-1252 | Jürgen Müller     | true
            """)
    void aFewWordsAreAmbiguousAndLoseNoByteOrBracket(String name, String words, boolean right) throws IOException {
        byte[] file = ("C[" + words + "];W[hh]").getBytes(Encodings.find(name));

        String text = read(file, null);

        assertThat(sink.warnings).singleElement().asString().contains("ambiguous", "--encoding", "Reopen in Encoding");
        assertThat(text).endsWith("];W[hh]");
        assertThat(text.contains(words)).isEqualTo(right);
        assertThat(text.getBytes(sink.encoding)).isEqualTo(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void byteOrderMarksGoAlsoWhereFilesWereJoined(Charset encoding) throws IOException {
        byte[] joined = "\uFEFFh8\r\n\uFEFFi9 \uFEFF".getBytes(encoding);
        assertThat(read(joined, null)).isEqualTo("h8\r\ni9 \uFEFF");
        assertThat(Texts.ofHead(joined)).startsWith("h8\r\ni9");
    }

    @Test
    void asciiHasNoEncodingToTell() throws IOException {
        assertThat(read("h8 i9".getBytes(UTF_8), null)).isEqualTo("h8 i9");
        assertThat(sink.encoding).isNull();
    }

    @Test
    void theUsersChoiceStands() throws IOException {
        assertThat(read("黑胜".getBytes(Encodings.GBK), Encodings.CYRILLIC)).isEqualTo("єЪК¤");
        assertThat(sink.encoding).isEqualTo(Encodings.CYRILLIC);
        assertThat(read("h8 i9".getBytes(StandardCharsets.UTF_16LE), Encodings.find("utf-16")))
                .isEqualTo("h8 i9");
    }

    @Test
    void aStrayByteIsReportedAndTakesNothingWithIt() throws IOException {
        byte[] bytes = "C[这是白棋唯一的防守点，别处都输]\nC[?]".getBytes(UTF_8);
        bytes[bytes.length - 2] = (byte) 0xE4;
        assertThat(read(bytes, null)).isEqualTo("C[这是白棋唯一的防守点，别处都输]\nC[\uFFFD]");
        assertThat(sink.warnings).singleElement().asString().contains("line 2", "UTF-8");
    }

    @Test
    void theStringsOfABinaryFileShareOneEncoding() {
        List<byte[]> strings =
                List.of(LONG.getBytes(Encodings.GBK), "寒".getBytes(Encodings.GBK), "ö x".getBytes(Encodings.WESTERN));
        TextSample sample = new TextSample();
        strings.forEach(string -> sample.add(string, 0, string.length));
        TextDecoder decoder = sample.decoder(null, sink);
        assertThat(strings)
                .map(string -> decoder.decode(string, 0, string.length))
                .containsExactly(LONG, "寒", "\uFFFD x");
        decoder.finish();
        assertThat(sink.warnings).singleElement().asString().contains("One text", "GBK", "\uFFFD x");
    }

    @Test
    void stringsThatMayBeUtf8ByChanceAreAmbiguous() {
        TextSample sample = new TextSample();
        for (int label = 0; label < 100; label++) {
            sample.add("唯一".getBytes(Encodings.GBK), 0, 4);
        }
        sample.decoder(null, sink);
        assertThat(sink.warnings).singleElement().asString().contains("ambiguous");
    }

    @ParameterizedTest
    @CsvSource({
        "gb2312,GBK",
        "cp936,GBK",
        "big-5,Big5",
        "sjis,Shift-JIS",
        "shift_jis,Shift-JIS",
        "cp932,Shift-JIS",
        "euckr,EUC-KR",
        "cp1251,Windows-1251",
        "utf8,UTF-8",
        "koi8-r,KOI8-R"
    })
    void namesAreTakenAsPeopleSpellThem(String typed, String name) {
        assertThat(Encodings.nameOf(Encodings.find(typed))).isEqualTo(name);
    }

    @Test
    void anUnknownNameIsNoEncoding() {
        assertThat(Encodings.find("klingon")).isNull();
        assertThat(Encodings.find("")).isNull();
    }

    private String read(byte[] bytes, Charset chosen) throws IOException {
        StringWriter text = new StringWriter();
        try (Reader reader = Texts.open(() -> new ByteArrayInputStream(bytes), chosen, sink)) {
            reader.transferTo(text);
        }
        return text.toString();
    }
}
