package fivefold.formats.yixin;

import fivefold.formats.tree.Alphabet;
import fivefold.formats.tree.ByteOutput;
import fivefold.formats.tree.Feature;
import fivefold.formats.tree.WriteProgress;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Writes the positions of all chapters as one table. */
final class DbWriter {
    /** Chapters and set-ups change rather than go, so they have phrases of their own. */
    private static final Set<Feature> HOLDS = EnumSet.of(
            Feature.CHAPTERS,
            Feature.VARIATIONS,
            Feature.SET_UP,
            Feature.COMMENTS,
            Feature.LABELS,
            Feature.BOARD_TEXT,
            Feature.RATINGS);

    /** The share of the work that finding the keys is taken to be. */
    private static final double KEYS_SHARE = 0.5;

    private final Study study;
    private final Charset encoding;
    private long written;

    DbWriter(Study study, Charset encoding) {
        this.study = study;
        this.encoding = encoding;
    }

    List<String> losses() {
        List<String> lost = new ArrayList<>(lostShape());
        lost.addAll(Feature.lost(study, HOLDS));
        lost.addAll(Feature.lostExtras(study, "db"));
        DbTable table = new DbTable(study, false, new WriteProgress(1, share -> {}));
        table.losses().forEach(loss -> lost.add(DbFormat.TEXT.nameOf(loss)));
        Alphabet alphabet = new Alphabet();
        boolean tooLong = false;
        for (DbValue value : table.values()) {
            String text = value.text();
            alphabet.add(text);
            tooLong |= encoding.canEncode() && text.getBytes(encoding).length > DbValue.MOST_TEXT_BYTES;
        }
        if (tooLong) {
            lost.add(DbFormat.TEXT.get("lost.longText"));
        }
        lost.addAll(alphabet.lostIn(encoding));
        return lost;
    }

    private List<String> lostShape() {
        List<String> lost = new ArrayList<>();
        List<Position> starts = study.chapters().stream().map(Chapter::start).toList();
        if (study.chapters().stream().anyMatch(chapter -> chapter.root().childCount() > 0)) {
            lost.add(DbFormat.TEXT.get("lost.order"));
        }
        if (starts.size() > 1) {
            lost.add(DbFormat.TEXT.get("lost.chapters"));
        }
        if (starts.stream().anyMatch(start -> start.stoneCount() > 0 || start.toMove() != Side.BLACK)) {
            lost.add(DbFormat.TEXT.get("lost.setUp"));
        }
        if (!starts.stream().map(Position::rule).allMatch(DbKey::holds)) {
            lost.add(DbFormat.TEXT.get("lost.caro"));
        }
        return lost;
    }

    void write(OutputStream file, DoubleConsumer progress) throws IOException, RecordException {
        Alphabet.requireAsciiBased(encoding);
        DbTable table = new DbTable(
                study, true, WriteProgress.ofMoves(study.chapters(), share -> progress.accept(share * KEYS_SHARE)));
        try (OutputStream frame = Lz4.packing(file)) {
            write(table, new ByteOutput(frame), progress);
        }
    }

    private void write(DbTable table, ByteOutput out, DoubleConsumer progress) throws IOException, RecordException {
        List<DbKey> keys = table.sortedKeys();
        boolean declared = encoding.equals(StandardCharsets.UTF_8);
        writeNumber(keys.size() + (declared ? 1 : 0), Integer.BYTES, out);
        if (declared) {
            writeRecord(DbKey.DECLARATION, new byte[DbNumbers.BYTES], DbRecords.DECLARATION.getBytes(encoding), out);
        }
        WriteProgress writeProgress =
                new WriteProgress(keys.size(), share -> progress.accept(KEYS_SHARE + share * (1 - KEYS_SHARE)));
        for (DbKey key : keys) {
            DbValue value = table.valueOf(key);
            writeRecord(key, value.figures().bytes(), value.textIn(encoding), out);
            writeProgress.step();
        }
        out.drain();
    }

    private void writeRecord(DbKey key, byte[] figures, byte[] text, ByteOutput out)
            throws IOException, RecordException {
        writeNumber(key.bytes().length, Short.BYTES, out);
        out.write(key.bytes());
        writeNumber(figures.length + text.length, Short.BYTES, out);
        out.write(figures);
        out.write(text);
        written += key.bytes().length + figures.length + text.length;
        DbRecords.checkSize(written);
    }

    private void writeNumber(int number, int bytes, ByteOutput out) throws IOException {
        for (int i = 0; i < bytes; i++) {
            out.write(number >> (Byte.SIZE * i));
        }
        written += bytes;
    }
}
