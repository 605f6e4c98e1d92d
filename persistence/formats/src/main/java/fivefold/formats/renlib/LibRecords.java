package fivefold.formats.renlib;

import fivefold.formats.tree.ByteInput;
import fivefold.formats.tree.Damage;
import fivefold.game.Move;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The records of a library, one at a time, each with its depth in the tree. */
final class LibRecords {
    final LibString comment = new LibString();
    final LibString boardText = new LibString();

    private final ByteInput in;
    private int version = LibLayout.OLD_VERSION;
    private long offset;
    private long count;
    private int point;
    private int flags;
    private int extension;
    private int depth;

    /** The depth of the next record; 0 once the tree is closed. */
    private int nextDepth = 1;

    /** The depths at which a sibling has been promised and has not yet come, the deepest last. */
    private int[] promised = new int[64];

    private int open;

    /** How many of those promises were made on the first line. */
    private int openAtFirst;

    private boolean pastFirstLine;

    LibRecords(InputStream bytes) throws IOException, RecordException {
        in = new ByteInput(bytes);
        if (in.peek() != LibLayout.CENTRE) {
            readHeader();
        }
    }

    private void readHeader() throws IOException, RecordException {
        byte[] header = new byte[LibLayout.HEADER_BYTES];
        if (!in.read(header, header.length)) {
            throw new RecordException(ByteInput.place(in.offset()), LibFormat.TEXT.get("cut.header"));
        }
        if (!LibLayout.beginsHeader(header)) {
            throw new RecordException(LibFormat.TEXT.get("notLibrary"));
        }
        version = LibLayout.versionIn(header);
        if (version > LibLayout.NEWEST_VERSION) {
            throw new RecordException(LibFormat.TEXT.get(
                    "tooNew", LibLayout.nameOf(version), LibLayout.nameOf(LibLayout.NEWEST_VERSION)));
        }
    }

    /** Moves to the next record; false after the last. */
    boolean next() throws IOException, RecordException, Damage {
        offset = in.offset();
        point = in.read();
        if (nextDepth == 0) {
            // One stray byte is common, and cannot have been a record.
            if (!in.skipPadding()) {
                throw damage("afterEnd");
            }
            return false;
        }
        flags = in.read();
        if (flags < 0) {
            requireWhole();
            return false;
        }
        if (!LibLayout.isMove(point)) {
            throw new Damage(place(), LibFormat.TEXT.get("badPoint", "%02X".formatted(point)));
        }
        if (!readRest()) {
            throw damage("cut.record");
        }
        placeInTree();
        count++;
        return true;
    }

    private boolean readRest() throws IOException, RecordException {
        comment.clear();
        boardText.clear();
        extension = has(LibLayout.EXTENDED) ? in.read() << 8 | in.read() : 0;
        return extension >= 0
                && (!has(LibLayout.COMMENT | LibLayout.OLD_COMMENT) || comment.read(in, has(LibLayout.OLD_COMMENT)))
                && ((extension & LibLayout.BOARD_TEXT) == 0 || boardText.read(in, false));
    }

    private void placeInTree() {
        depth = count == 0 && point == LibLayout.NO_POINT ? 0 : nextDepth;
        if (open > 0 && promised[open - 1] == depth) {
            open--;
        }
        openAtFirst = Math.min(openAtFirst, open);
        if (has(LibLayout.HAS_SIBLING) && depth > 0) {
            promised = open < promised.length ? promised : Arrays.copyOf(promised, 2 * open);
            promised[open++] = depth;
            openAtFirst = pastFirstLine ? openAtFirst : open;
        }
        if (has(LibLayout.LEAF)) {
            pastFirstLine = true;
            nextDepth = open > 0 ? promised[open - 1] : 0;
        } else {
            nextDepth = depth + 1;
        }
    }

    /**
     * RenLib saves a line, or the branch below it, with the flags that the line had in the whole library: it promises
     * siblings that never come, and a bare line is never closed. Any other promise left open means a cut.
     */
    private void requireWhole() throws Damage {
        if (point >= 0 && point != '\n') {
            throw damage("cut.record");
        }
        boolean midLine = pastFirstLine && nextDepth > depth;
        if (open > (midLine ? 0 : openAtFirst)) {
            throw new Damage(place(), LibFormat.TEXT.get("cut.branches", open));
        }
    }

    /** At the end of an undamaged file: whether it might be the beginning of a larger library. */
    boolean mayGoOn() {
        return nextDepth > 0 && (count == 0 || pastFirstLine || open > 0);
    }

    int version() {
        return version;
    }

    /** 0 for the root's record, 1 for a first move. */
    int depth() {
        return depth;
    }

    Move move() {
        return LibLayout.moveOf(point);
    }

    /** A record that says it is no move, and yet has moves below it, has to be one. */
    boolean isMove() {
        return depth > 0 && !(has(LibLayout.LABEL_ONLY) && has(LibLayout.LEAF));
    }

    /** Whether the record has any of these flags. */
    boolean has(int wanted) {
        return (flags & wanted) != 0;
    }

    /** The extension's bits beyond the one for board text. */
    int unknownFlags() {
        return extension & ~LibLayout.BOARD_TEXT;
    }

    String place() {
        return ByteInput.place(offset);
    }

    private Damage damage(String key) {
        return new Damage(place(), LibFormat.TEXT.get(key));
    }
}
