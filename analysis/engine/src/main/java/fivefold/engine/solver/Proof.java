package fivefold.engine.solver;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * A winning move, and the answer to every defence. Proofs share their parts, so they compare by identity.
 *
 * <p>A reply that is not listed loses to a five, to a four that cannot be stopped, or else to the {@link #threat}.
 */
public final class Proof {
    private final Point move;
    private final List<Reply> replies;
    private final List<Point> threat;
    private final int plies;
    private final long size;

    /** A defence, and how it is beaten. */
    public record Reply(Move move, Proof answer) {}

    Proof(Point move, List<Reply> replies, List<Point> threat) {
        this.move = move;
        this.replies = List.copyOf(replies);
        this.threat = List.copyOf(threat);
        this.plies = 1
                + replies.stream()
                        .mapToInt(reply -> 1 + reply.answer.plies)
                        .max()
                        .orElse(0);
        this.size = Math.min(
                Integer.MAX_VALUE,
                1 + replies.stream().mapToLong(reply -> 1 + reply.answer.size).sum());
    }

    public Point move() {
        return move;
    }

    /** The toughest defence first; none once the move makes five. */
    public List<Reply> replies() {
        return replies;
    }

    /** The attacker's fours, in order, that would win if the move were ignored. May be empty if one move would. */
    public List<Point> threat() {
        return threat;
    }

    /** The length of the longest listed line, down to its five. */
    public int plies() {
        return plies;
    }

    /** The moves in the proof when it is written out as a tree, up to {@link Integer#MAX_VALUE}. */
    public long size() {
        return size;
    }

    /** Both sides' moves against the toughest defence, down to the five. */
    public List<Move> line() {
        List<Move> line = new ArrayList<>(List.of(move));
        for (Proof step = this; !step.replies.isEmpty(); step = step.replies.get(0).answer) {
            line.add(step.replies.get(0).move);
            line.add(step.replies.get(0).answer.move);
        }
        return line;
    }

    /** The whole proof as variations from the position that it is for. */
    public Chapter chapterFrom(Position position) {
        return Chapter.of(position).withRoot(Node.EMPTY_ROOT.withChildren(List.of(tree(new IdentityHashMap<>()))));
    }

    private Node tree(IdentityHashMap<Proof, Node> built) {
        Node node = built.get(this);
        if (node == null) {
            List<Node> defences = replies.stream()
                    .map(reply -> Node.of(reply.move, Notes.NONE, List.of(reply.answer.tree(built))))
                    .toList();
            node = Node.of(move, Notes.NONE, defences);
            built.put(this, node);
        }
        return node;
    }
}
