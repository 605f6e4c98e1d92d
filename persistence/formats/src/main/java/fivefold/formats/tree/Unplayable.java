package fivefold.formats.tree;

import fivefold.game.Move;
import fivefold.game.words.Words;
import fivefold.records.RecordSink;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Counts the moves of a file that cannot be played, for one warning about them all. */
public final class Unplayable {
    private static final int EXAMPLES = 3;
    private static final int MOVES_SHOWN = 40;

    private final List<String> examples = new ArrayList<>();

    private long branches;
    private long moves;

    void branch(Supplier<List<Move>> before, Object move) {
        if (branches++ < EXAMPLES) {
            List<Move> line = before.get();
            int hidden = Math.max(line.size() - MOVES_SHOWN, 0);
            String shown = line.stream().skip(hidden).map(Move::toString).collect(Collectors.joining(" "));
            examples.add(Refusals.TEXT.get(
                    line.isEmpty() ? "unplayable.first" : "unplayable.example",
                    move,
                    hidden > 0 ? "… " + shown : shown));
        }
    }

    void move() {
        moves++;
    }

    public void reportTo(RecordSink sink) {
        if (moves > 0) {
            sink.skipped(moves);
            sink.warn(Refusals.TEXT.get("unplayable", moves, branches, Words.clauses(examples)));
        }
    }
}
