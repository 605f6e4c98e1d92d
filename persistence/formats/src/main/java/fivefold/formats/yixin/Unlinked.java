package fivefold.formats.yixin;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.notation.Notation;
import fivefold.game.study.Extras;
import fivefold.game.study.Limits;
import fivefold.records.RecordSink;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The positions that have no place in a tree. They stay with the study as extras, to be written back: a line each, of
 * the key and the value in Base64, with the value's text in UTF-8.
 */
final class Unlinked {
    private static final String PREFIX = "db:unlinked/";
    private static final Pattern LINE = Pattern.compile("([A-Za-z0-9+/]++) ([A-Za-z0-9+/]++)");

    private final Map<String, String> parts = new LinkedHashMap<>();
    private final StringBuilder part = new StringBuilder();
    private long positions;
    private @Nullable DbKey example;

    void add(DbRow row) {
        byte[] text = row.value().text().getBytes(UTF_8);
        byte[] value = ByteBuffer.allocate(DbNumbers.BYTES + text.length)
                .put(row.value().figures().bytes())
                .put(text)
                .array();
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        String line = base64.encodeToString(row.key().bytes()) + " " + base64.encodeToString(value) + "\n";
        if (part.length() + line.length() > Limits.COMMENT_BYTES) {
            endPart();
        }
        part.append(line);
        positions++;
        example = example == null && row.key().isPlayable() ? row.key() : example;
    }

    void reportTo(RecordSink sink) {
        if (positions > 0) {
            sink.skipped(positions);
            sink.warn(
                    example == null
                            ? DbFormat.TEXT.get("unlinked.boards", positions)
                            : DbFormat.TEXT.get("unlinked", positions, Notation.stones(example.position())));
        }
    }

    Extras toExtras() {
        endPart();
        return new Extras(parts);
    }

    /** Gives the rows that a study keeps; false if some have been spoilt by hand. */
    static boolean read(Extras extras, Consumer<DbRow> rows) {
        boolean intact = true;
        for (Map.Entry<String, String> field : extras.fields().entrySet()) {
            if (field.getKey().startsWith(PREFIX)) {
                for (String line : field.getValue().lines().toList()) {
                    intact &= read(line, rows);
                }
            }
        }
        return intact;
    }

    private static boolean read(String line, Consumer<DbRow> rows) {
        Matcher halves = LINE.matcher(line);
        if (!halves.matches()) {
            return false;
        }
        DbKey key = DbKey.parse(decoded(halves.group(1)));
        byte[] value = decoded(halves.group(2));
        if (key == null || value.length < DbNumbers.BYTES) {
            return false;
        }
        String text = new String(value, DbNumbers.BYTES, value.length - DbNumbers.BYTES, UTF_8);
        rows.accept(new DbRow(key, DbValue.of(DbNumbers.in(value), text, () -> {})));
        return true;
    }

    /** One digit left over is no byte. */
    private static byte[] decoded(String digits) {
        return digits.length() % 4 == 1 ? new byte[0] : Base64.getDecoder().decode(digits);
    }

    private void endPart() {
        if (!part.isEmpty()) {
            parts.put(PREFIX + parts.size(), part.toString());
            part.setLength(0);
        }
    }
}
