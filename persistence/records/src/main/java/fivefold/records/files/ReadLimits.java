package fivefold.records.files;

import fivefold.game.study.Chapter;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import java.util.Iterator;

/** Holds one reading to the limits, over all the games and all the members of an archive. */
final class ReadLimits {
    /** Shares of the heap. Reading stops short of the end of it, which the window and its open records need too. */
    private static final double NEARLY_FULL = 0.95;

    private static final double FULL = 0.9;

    private long moves;
    private long unpacked;

    /** Unchecked, so that it passes through a format, and is not taken for the fault of one game or member. */
    static final class Exceeded extends RuntimeException {
        private Exceeded(String key, long limit) {
            super(FileFaults.TEXT.get(key, limit));
        }
    }

    static Exceeded outOfMemory() {
        return new Exceeded("read.memory", Runtime.getRuntime().maxMemory() >> 20);
    }

    static void checkMemory() {
        if (shareOfHeapInUse() > NEARLY_FULL) {
            System.gc();
            if (shareOfHeapInUse() > FULL) {
                throw outOfMemory();
            }
        }
    }

    static void checkUnpacked(long bytes) {
        if (bytes > Limits.FILE_BYTES) {
            throw new Exceeded("limit.unpacked", Limits.FILE_BYTES >> 20);
        }
    }

    void unpack(long bytes) {
        checkUnpacked(bytes);
        unpacked += bytes;
        checkUnpacked(unpacked);
    }

    void take(Study study) {
        for (Chapter chapter : study.chapters()) {
            Iterator<Node> nodes = chapter.root().preorder().iterator();
            for (nodes.next(); nodes.hasNext(); nodes.next()) {
                if (++moves > Limits.MOVES) {
                    throw new Exceeded("limit.moves", Limits.MOVES);
                }
            }
        }
    }

    private static double shareOfHeapInUse() {
        Runtime heap = Runtime.getRuntime();
        return (double) (heap.totalMemory() - heap.freeMemory()) / heap.maxMemory();
    }
}
