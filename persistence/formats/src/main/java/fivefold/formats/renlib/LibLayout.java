package fivefold.formats.renlib;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** What the bytes of a library mean. */
final class LibLayout {
    static final int SIZE = 15;
    static final int HEADER_BYTES = 20;

    /** The point byte of the root and of a pass. */
    static final int NO_POINT = 0;

    static final int CENTRE = 0x78;

    static final int HAS_SIBLING = 0x80;
    static final int LEAF = 0x40;
    static final int OLD_COMMENT = 0x20;
    static final int MARKED = 0x10;
    static final int COMMENT = 0x08;
    static final int START = 0x04;
    static final int LABEL_ONLY = 0x02;
    static final int EXTENDED = 0x01;

    /** In the two bytes of an extended record. */
    static final int BOARD_TEXT = 0x0001;

    /** Versions are the major byte followed by the minor one. */
    static final int OLD_VERSION = 0x0300;

    static final int NEWEST_VERSION = 0x0304;

    private static final byte[] MAGIC = {-1, 'R', 'e', 'n', 'L', 'i', 'b', -1};

    private LibLayout() {}

    /** Whether the bytes begin as a header does, as far as they go. */
    static boolean beginsHeader(byte[] head) {
        int length = Math.min(head.length, MAGIC.length);
        return length > 1 && Arrays.equals(head, 0, length, MAGIC, 0, length);
    }

    static byte[] header(int version) {
        byte[] header = Arrays.copyOf(MAGIC, HEADER_BYTES);
        Arrays.fill(header, MAGIC.length, HEADER_BYTES, (byte) -1);
        ByteBuffer.wrap(header).putShort(MAGIC.length, (short) version);
        return header;
    }

    static int versionIn(byte[] header) {
        return ByteBuffer.wrap(header).getChar(MAGIC.length);
    }

    static String nameOf(int version) {
        return (version >> 8) + "." + (version & 0xFF);
    }

    static boolean isMove(int code) {
        return code == NO_POINT || (code % 16 != 0 && code / 16 < SIZE);
    }

    static Move moveOf(int code) {
        return code == NO_POINT ? Move.PASS : Point.of(code % 16 - 1, SIZE - 1 - code / 16);
    }

    static int codeOf(Move move) {
        return move instanceof Point point ? 16 * (SIZE - 1 - point.row()) + point.column() + 1 : NO_POINT;
    }

    /** RenLib leaves out the root's record where its oldest releases can do without: h8 comes first, and none passes. */
    static boolean impliesRoot(Node root, boolean passes) {
        return !passes
                && root.notes().equals(Notes.NONE)
                && root.childCount() == 1
                && codeOf(root.child(0).move()) == CENTRE;
    }
}
