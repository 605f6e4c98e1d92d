package fivefold.records.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.records.Heard;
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
    private final Heard heard = new Heard(Rule.RENJU);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GBK          | 黑胜
            GBK          | 花月
            GBK          | 白棋唯一的防守点
            GBK          | 這一手黑棋必勝
            GBK          | 寒星、溪月、疏星
            Big5         | 黑勝
            Big5         | 白棋唯一的防守點
            Big5         | 許多功夫
            Shift-JIS    | 黒勝ち
            Shift-JIS    | 花月定石
            Shift-JIS    | 表のソフトで五連
            EUC-KR       | 흑 승
            EUC-KR       | 백의 유일한 방어
            Windows-1251 | Ход
            Windows-1251 | Чёрные выигрывают
            Windows-1251 | ВИЛКА 4х3
            Windows-1252 | Café
            Windows-1252 | Svart vinner på fyror
            Windows-1252 | Jürgen Müller
            UTF-8        | 黑胜
            UTF-8        | é
            UTF-16LE     | 黑胜
            UTF-16BE     | Ход
            """)
    void aFewWordsAreEnough(String name, String words) throws IOException {
        Charset encoding = Encodings.find(name);
        String text = "(;SZ[15]" + "\n".repeat(100_000) + "C[" + words + "])";
        assertThat(read(text.getBytes(encoding), null)).isEqualTo(text);
        assertThat(heard.encoding).isEqualTo(encoding);
        assertThat(Encodings.nameOf(encoding)).isEqualTo(name);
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
        assertThat(heard.encoding).isNull();
    }

    @Test
    void theUsersChoiceStands() throws IOException {
        assertThat(read("黑胜".getBytes(Encodings.GBK), Encodings.CYRILLIC)).isEqualTo("єЪК¤");
        assertThat(heard.encoding).isEqualTo(Encodings.CYRILLIC);
        assertThat(read("h8 i9".getBytes(StandardCharsets.UTF_16LE), Encodings.find("utf-16")))
                .isEqualTo("h8 i9");
    }

    @Test
    void aStrayByteIsReportedAndTakesNothingWithIt() throws IOException {
        byte[] bytes = "C[白棋唯一的防守点]\nC[?]".getBytes(UTF_8);
        bytes[bytes.length - 2] = (byte) 0xE4;
        assertThat(read(bytes, null)).isEqualTo("C[白棋唯一的防守点]\nC[\uFFFD]");
        assertThat(heard.warnings).singleElement().asString().contains("line 2", "UTF-8");
    }

    @Test
    void theStringsOfABinaryFileShareOneEncoding() {
        List<byte[]> strings = List.of(
                "白棋唯一的防守点".getBytes(Encodings.GBK), "寒".getBytes(Encodings.GBK), "ö x".getBytes(Encodings.WESTERN));
        TextSample sample = new TextSample();
        strings.forEach(string -> sample.add(string, 0, string.length));
        TextDecoder decoder = sample.decoder(null, heard);
        assertThat(strings)
                .map(string -> decoder.decode(string, 0, string.length))
                .containsExactly("白棋唯一的防守点", "寒", "\uFFFD x");
        decoder.finish();
        assertThat(heard.warnings).singleElement().asString().contains("One text", "GBK", "\uFFFD x");
    }

    @ParameterizedTest
    @CsvSource({"唯一,GBK", "山,GBK", "αβ,UTF-8", "Ход,UTF-8", "é,UTF-8"})
    void stringsThatAreValidUtf8ByChanceAreSeenThrough(String text, Charset encoding) {
        assertThat(Encodings.detect(text.getBytes(encoding))).isEqualTo(encoding);
    }

    @Test
    void aCloseCallIsOwnedUpTo() throws IOException {
        read("家".getBytes(Encodings.GBK), null);
        assertThat(heard.warnings).singleElement().asString().contains("too little text", "GBK");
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
        try (Reader reader = Texts.open(() -> new ByteArrayInputStream(bytes), chosen, heard)) {
            reader.transferTo(text);
        }
        return text.toString();
    }
}
