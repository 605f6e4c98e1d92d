package fivefold.records.json;

import fivefold.game.Move;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import java.util.ArrayList;
import java.util.List;

/** A line that is still being read. Nodes are immutable, so they are built from its end once that is known. */
final class OpenLine {
    private final int firstNumber;
    private final List<Step> steps = new ArrayList<>();

    /** The first move and its alternatives. All the lines that start at one place share the list. */
    private final List<Node> heads;

    private final int slot;

    /** A move, and the nodes that will stand beside it. */
    private record Step(Move move, Notes notes, List<Node> alternatives) {}

    /** Starts a line whose first move has the given number, and will join {@code heads}. */
    OpenLine(int firstNumber, List<Node> heads) {
        this.firstNumber = firstNumber;
        this.heads = heads;
        this.slot = heads.size();
        heads.add(Node.EMPTY_ROOT);
    }

    int nextNumber() {
        return firstNumber + steps.size();
    }

    /** Where the alternatives to the next move go. */
    List<Node> nextAlternatives() {
        return steps.isEmpty() ? heads : new ArrayList<>();
    }

    void add(Move move, Notes notes, List<Node> alternatives) {
        steps.add(new Step(move, notes, alternatives));
    }

    /** Builds the nodes, and takes the line's stones off the board again. */
    void close(PointCheck points) {
        if (steps.isEmpty()) {
            heads.remove(slot);
        }
        List<Node> children = List.of();
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            points.takeBack(step.move());
            Node node = Node.of(step.move(), step.notes(), children);
            if (i == 0) {
                heads.set(slot, node);
            } else if (step.alternatives().isEmpty()) {
                children = List.of(node);
            } else {
                children = step.alternatives();
                children.add(0, node);
            }
        }
    }
}
