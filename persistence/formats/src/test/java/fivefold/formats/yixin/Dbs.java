package fivefold.formats.yixin;

import fivefold.formats.ReadResult;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Databases made from the description of the format. */
final class Dbs {
    static final DbFormat DB = new DbFormat();
    static final String NO_FIGURES = "FF00000000";
    static final byte[] DECLARATION = record("000000", "0000000000", "charset=\"UTF-8\"");

    private Dbs() {}

    /** A position of Renju on 15×15, by the hexadecimal digits of its stones. */
    static byte[] position(String stones, String text) {
        return record("020F0F" + stones, NO_FIGURES, text);
    }

    static byte[] record(String key, String figures, String text) {
        return record(key, figures, text.getBytes(StandardCharsets.UTF_8));
    }

    static byte[] record(String key, String figures, byte[] text) {
        byte[] keyBytes = HexFormat.of().parseHex(key.replace(" ", ""));
        byte[] head = HexFormat.of().parseHex(figures.replace(" ", ""));
        return ByteBuffer.allocate(4 + keyBytes.length + head.length + text.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) keyBytes.length)
                .put(keyBytes)
                .putShort((short) (head.length + text.length))
                .put(head)
                .put(text)
                .array();
    }

    static byte[] table(byte[]... records) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(ByteBuffer.allocate(4)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(records.length)
                .array());
        Stream.of(records).forEach(out::writeBytes);
        return out.toByteArray();
    }

    static ReadResult read(byte[]... records) throws IOException, RecordException {
        return ReadResult.from(DB, table(records));
    }

    static byte[] packed(byte[] data) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream out = Lz4.packing(file)) {
            out.write(data);
        }
        return file.toByteArray();
    }

    static byte[] unpacked(byte[] file) throws IOException {
        return Lz4.unpacked(new ByteArrayInputStream(file)).readAllBytes();
    }

    /** What a database says of each position, whichever way round it is shown. A label is known by the move it marks. */
    static Set<String> facts(Study study) {
        Set<String> facts = new TreeSet<>();
        study.chapters().forEach(chapter -> addFacts(chapter.root(), chapter.start(), facts));
        return facts;
    }

    private static void addFacts(Node node, Position position, Set<String> facts) {
        String key = position.key().toString();
        facts.add(key);
        node.notes()
                .comment()
                .lines()
                .filter(line -> !line.isEmpty())
                .forEach(line -> facts.add(key + " says " + line));
        if (node.notes().signpost().rating() != null) {
            facts.add(key + " is " + node.notes().signpost().rating());
        }
        BiConsumer<Point, String> label = (point, text) -> facts.add(key + " labels "
                + position.withStone(point, position.isFree(point) ? Side.BLACK : null)
                        .key() + text);
        node.notes().marks().labels().forEach(label);
        for (Node child : node.children()) {
            if (child.move() instanceof Point point
                    && !child.notes().signpost().text().isEmpty()) {
                label.accept(point, child.notes().signpost().text());
            }
            addFacts(child, position.play(child.move()), facts);
        }
    }
}
