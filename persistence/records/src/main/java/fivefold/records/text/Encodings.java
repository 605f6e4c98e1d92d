package fivefold.records.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The encodings in which players' files come. The legacy ones are Windows' code pages, under their usual names. */
public final class Encodings {
    static final Charset GBK = Charset.forName("GBK");
    static final Charset GB18030 = Charset.forName("GB18030");
    static final Charset BIG5 = Charset.forName("x-windows-950");
    public static final Charset SHIFT_JIS = Charset.forName("windows-31j");
    static final Charset EUC_KR = Charset.forName("x-windows-949");
    static final Charset CYRILLIC = Charset.forName("windows-1251");
    static final Charset WESTERN = Charset.forName("windows-1252");

    /** The commonest in libraries comes first. */
    public static final List<Charset> LEGACY = List.of(GBK, BIG5, SHIFT_JIS, EUC_KR, CYRILLIC, WESTERN);

    /** What to offer a user. */
    public static final List<Charset> ALL = Stream.of(List.of(UTF_8, UTF_16LE, UTF_16BE), LEGACY, List.of(GB18030))
            .flatMap(List::stream)
            .toList();

    /** Files that claim one of these standards are in the code page, which holds more. */
    private static final Map<String, Charset> WIDENED =
            Map.of("GB2312", GBK, "Big5", BIG5, "Shift_JIS", SHIFT_JIS, "EUC-KR", EUC_KR, "ISO-8859-1", WESTERN);

    private static final Map<Charset, String> USUAL_NAMES = Map.of(
            BIG5, "Big5", SHIFT_JIS, "Shift-JIS", EUC_KR, "EUC-KR", CYRILLIC, "Windows-1251", WESTERN, "Windows-1252");

    private static final Map<String, Charset> CODE_PAGES =
            Map.of("cp932", SHIFT_JIS, "cp949", EUC_KR, "cp950", BIG5, "latin1", WESTERN);

    private Encodings() {}

    /** The likeliest encoding of strings from a binary file, as {@link TextSample} finds it. */
    public static Charset detect(byte[] text) {
        TextSample sample = new TextSample();
        sample.add(text, 0, text.length);
        return sample.detect(null).encoding();
    }

    /** The name by which people know an encoding; {@link #find} takes it back. */
    public static String nameOf(Charset encoding) {
        return USUAL_NAMES.getOrDefault(encoding, encoding.name());
    }

    /** The encoding that a name means, however it is spelled, or null. */
    public static @Nullable Charset find(String name) {
        String wanted = folded(name);
        for (Charset offered : ALL) {
            if (folded(nameOf(offered)).equals(wanted)) {
                return offered;
            }
        }
        try {
            Charset named = CODE_PAGES.containsKey(wanted) ? CODE_PAGES.get(wanted) : Charset.forName(name.strip());
            return WIDENED.getOrDefault(named.name(), named);
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    }
}
