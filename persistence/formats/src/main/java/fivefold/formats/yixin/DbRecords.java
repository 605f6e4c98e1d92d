package fivefold.formats.yixin;

import fivefold.formats.tree.ByteInput;
import fivefold.formats.tree.Damage;
import fivefold.formats.tree.Refusals;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat.Match;
import fivefold.records.text.TextDecoder;
import fivefold.records.text.TextSample;
import fivefold.study.library.TreeWalk;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** The records of a database, one at a time. */
final class DbRecords {
    static final String DECLARATION = "charset=\"UTF-8\"";

    /** The declaration, and the empty board of each rule and size, are records but no moves. */
    private static final int MOST_WITHOUT_MOVE = 100;

    private final ByteInput in;
    private final boolean packed;
    private long total = -1;
    private long count;
    private long keys;
    private DbKey key = DbKey.DECLARATION;
    private byte[] value = {};

    DbRecords(InputStream file) throws IOException {
        InputStream data = Lz4.unpacked(file);
        packed = Lz4.isUnpacking(data);
        in = new ByteInput(data);
    }

    /** An unpacked database has no mark, so its first keys must tell. */
    static Match matchOf(byte[] head) {
        try {
            DbRecords records = new DbRecords(new ByteArrayInputStream(head));
            boolean whole = records.skim();
            if (records.keys > 1 || (whole && records.keys == 1)) {
                return Match.CERTAIN;
            }
            return records.keys == 1 || (whole && head.length == Integer.BYTES) ? Match.POSSIBLE : Match.NO;
        } catch (IOException | RecordException notOne) {
            return Match.NO;
        }
    }

    /** Reads all the records, whatever their number; false if they are damaged. */
    private boolean skim() throws IOException, RecordException {
        try {
            total = number(Integer.BYTES);
            while (next()) {
                TreeWalk.stopIfInterrupted();
            }
            return true;
        } catch (Damage damage) {
            return false;
        }
    }

    /** Moves to the next record; false after the last. */
    boolean next() throws IOException, RecordException, Damage {
        try {
            if (total < 0) {
                total = number(Integer.BYTES);
                Refusals.checkMoves(total - MOST_WITHOUT_MOVE);
            }
            while (count < total) {
                count++;
                if (readRecord()) {
                    return true;
                }
            }
            requireEnd();
            return false;
        } catch (Lz4.Broken broken) {
            throw new Damage(place(), DbFormat.TEXT.get("packed.broken"));
        }
    }

    /** False for one without a key, which has no value either. */
    private boolean readRecord() throws IOException, RecordException, Damage {
        byte[] stored = block();
        if (stored.length == 0) {
            return false;
        }
        DbKey parsed = DbKey.parse(stored);
        if (parsed == null) {
            throw new Damage(place(), DbFormat.TEXT.get("badKey"));
        }
        key = parsed;
        keys++;
        value = block();
        return true;
    }

    private void requireEnd() throws IOException, RecordException, Damage {
        for (int next = in.read(); next >= 0; next = in.read()) {
            checkSize(in.offset());
            if (next != 0 && next != '\r' && next != '\n') {
                throw new Damage(place(), DbFormat.TEXT.get("afterEnd"));
            }
        }
    }

    static void checkSize(long bytes) throws RecordException {
        if (bytes > Limits.FILE_BYTES) {
            throw new RecordException(DbFormat.TEXT.get("limit.unpacked", Limits.FILE_BYTES >> 20));
        }
    }

    DbKey key() {
        return key;
    }

    DbNumbers figures() {
        return DbNumbers.in(value);
    }

    boolean declaresUtf8() {
        return key.equals(DbKey.DECLARATION)
                && new String(value, StandardCharsets.US_ASCII).startsWith(DECLARATION, DbNumbers.BYTES);
    }

    void offerTo(TextSample sample) {
        if (value.length > DbNumbers.BYTES) {
            sample.add(value, DbNumbers.BYTES, value.length - DbNumbers.BYTES);
        }
    }

    String text(TextDecoder decoder) {
        return value.length > DbNumbers.BYTES
                ? decoder.decode(value, DbNumbers.BYTES, value.length - DbNumbers.BYTES)
                : "";
    }

    String place() {
        String offset = ByteInput.place(in.offset());
        String place = packed ? DbFormat.TEXT.get("place.unpacked", offset) : offset;
        return count == 0 ? place : DbFormat.TEXT.get("place.record", count, total, place);
    }

    private byte[] block() throws IOException, RecordException, Damage {
        byte[] block = new byte[(int) number(Short.BYTES)];
        checkSize(in.offset() + block.length);
        if (!in.read(block, block.length)) {
            throw cut();
        }
        return block;
    }

    private long number(int bytes) throws IOException, Damage {
        long number = 0;
        for (int i = 0; i < bytes; i++) {
            long next = in.read();
            if (next < 0) {
                throw cut();
            }
            number |= next << (Byte.SIZE * i);
        }
        return number;
    }

    private Damage cut() {
        return new Damage(place(), DbFormat.TEXT.get("cut"));
    }
}
