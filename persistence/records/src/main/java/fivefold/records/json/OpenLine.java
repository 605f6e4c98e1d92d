package fivefold.records.json;

import fivefold.game.Move;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line that is still being read. Nodes are immutable, so they are built from its end once that is known. */
final class OpenLine {
    private final int firstNumber;
    private final List<Move> moves = new ArrayList<>();

    /** The first move and its alternatives. All the lines that start at one place share the list. */
    private final List<Node> heads;

    private final int slot;
    private @Nullable Annotation lastAnnotation;

    /** What the move at an index has besides, and the nodes that will stand beside it. A bare move needs none. */
    private record Annotation(
            int index,
            Notes notes,
            List<Node> alternatives,
            @Nullable Annotation previous) {}

    /** Starts a line whose first move has the given number, and will join {@code heads}. */
    OpenLine(int firstNumber, List<Node> heads) {
        this.firstNumber = firstNumber;
        this.heads = heads;
        this.slot = heads.size();
        heads.add(Node.EMPTY_ROOT);
    }

    int nextNumber() {
        return firstNumber + moves.size();
    }

    /** Where the alternatives to the next move go. */
    List<Node> nextAlternatives() {
        return moves.isEmpty() ? heads : new ArrayList<>();
    }

    void add(Move move) {
        moves.add(move);
    }

    void add(Move move, Notes notes, List<Node> alternatives) {
        lastAnnotation = new Annotation(moves.size(), notes, alternatives, lastAnnotation);
        add(move);
    }

    /** Builds the nodes, and takes the line's stones off the board again. */
    void close(PointCheck points) {
        Annotation annotation = lastAnnotation;
        List<Node> children = List.of();
        for (int i = moves.size() - 1; i >= 0; i--) {
            Move move = moves.get(i);
            points.takeBack(move);
            if (annotation == null || annotation.index() != i) {
                children = List.of(Node.of(move, Notes.NONE, children));
                continue;
            }
            Node node = Node.of(move, annotation.notes(), children);
            // The alternatives to the first move are among the heads already.
            children = i == 0 ? new ArrayList<>() : annotation.alternatives();
            children.add(0, node);
            annotation = annotation.previous();
        }
        if (children.isEmpty()) {
            heads.remove(slot);
        } else {
            heads.set(slot, children.get(0));
        }
    }
}
