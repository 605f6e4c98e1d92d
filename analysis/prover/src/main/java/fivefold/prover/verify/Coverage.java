package fivefold.prover.verify;

import fivefold.engine.builtin.board.Cells;
import fivefold.game.Move;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which defences of one position lose to threats. That is a fact about the position, so it outlasts any edit of a tree.
 *
 * @param plies every defence that has no entry loses within so many further plies; {@link #DEFENDER_WINS} if the
 *     defender has a win by threats
 * @param entries the likeliest first
 */
record Coverage(int plies, List<Entry> entries) {
    static final int DEFENDER_WINS = -1;

    /** What stands for the plies of a defence that has not been tried, and of one that no win was found against. */
    static final int UNTRIED = 0;

    static final int HOLDS = -1;

    private static final int ENTRY_BYTES = 2 * Short.BYTES + Float.BYTES;

    /** A defence by its canonical name, and the plies in which it loses after it is played. */
    record Entry(Move move, float share, int plies) {
        Entry with(int otherPlies) {
            return new Entry(move, share, otherPlies);
        }
    }

    @Nullable
    Entry entryOf(Move canonical) {
        return entries.stream()
                .filter(entry -> entry.move.equals(canonical))
                .findFirst()
                .orElse(null);
    }

    static Coverage of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int plies = in.getShort();
        List<Entry> entries = new ArrayList<>(in.remaining() / ENTRY_BYTES);
        while (in.hasRemaining()) {
            entries.add(new Entry(Cells.toMove(in.getShort()), in.getFloat(), in.getShort()));
        }
        return new Coverage(plies, entries);
    }

    byte[] bytes() {
        ByteBuffer out = ByteBuffer.allocate(Short.BYTES + ENTRY_BYTES * entries.size());
        out.putShort((short) plies);
        entries.forEach(entry -> out.putShort((short) Cells.ofMove(entry.move))
                .putFloat(entry.share)
                .putShort((short) entry.plies));
        return out.array();
    }
}
