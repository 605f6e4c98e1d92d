package fivefold.records.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * How often the encoding of a short text is found, beside the detector library's own verdict. Arguments come in pairs:
 * an encoding, and a UTF-8 file with a text on each line.
 */
public final class DetectionBenchmark {
    private static final int[] LENGTHS = {2, 4, 8, 16};

    private DetectionBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        for (int i = 0; i < arguments.length; i += 2) {
            Charset encoding = Encodings.find(arguments[i]);
            List<String> lines = Files.readAllLines(Path.of(arguments[i + 1]));
            System.out.print(arguments[i]);
            for (int length : LENGTHS) {
                List<byte[]> texts = lines.stream()
                        .map(line -> beginning(line, length))
                        .filter(text -> !text.isEmpty())
                        .map(text -> text.getBytes(encoding))
                        .toList();
                System.out.printf(
                        " | %.1f %% (%.0f %%)",
                        percent(texts, encoding, Encodings::detect),
                        percent(texts, encoding, DetectionBenchmark::byLibrary));
            }
            System.out.println();
        }
    }

    /** Up to so many characters that are not ASCII, and the two after; "" if the line has fewer. */
    private static String beginning(String line, int length) {
        Matcher start = Pattern.compile("(\\p{ASCII}*\\P{ASCII}){" + length + "}\\p{ASCII}{0,2}")
                .matcher(line);
        return start.lookingAt() ? start.group() + "\n" : "";
    }

    private static double percent(List<byte[]> texts, Charset right, Function<byte[], Charset> detector) {
        long hits = texts.stream()
                .filter(text -> new String(text, detector.apply(text)).equals(new String(text, right)))
                .count();
        return 100.0 * hits / texts.size();
    }

    private static Charset byLibrary(byte[] text) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(text);
        detector.dataEnd();
        return Objects.requireNonNullElse(Encodings.find(String.valueOf(detector.getDetectedCharset())), UTF_8);
    }
}
