package fivefold.prover;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.prover.search.Conclusion;
import fivefold.prover.search.Prover;
import fivefold.prover.verify.Verification;
import fivefold.prover.verify.Verifier;
import fivefold.study.proof.ProofStorage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** Positions, trees and short ways to prove and verify them. */
public final class Proofs {
    /** Black wins, but not by threats alone. */
    public static final Position QUIET_WIN = after(Rule.RENJU, "h8i9g8i8i7g9h7h9f9i6");

    private static Node quietProof;

    private Proofs() {}

    public static Position after(Rule rule, String moves) {
        return Position.empty(rule, Position.DEFAULT_SIZE).play(Notation.parseMoves(moves));
    }

    public static Position stones(Rule rule, String text) {
        return Notation.parseStones(text, rule, Position.DEFAULT_SIZE);
    }

    public static Prover.Means means(ProofStorage storage) {
        return new Prover.Means(storage, new BuiltInEngine(), 1);
    }

    public static Conclusion prove(Position position) {
        return new Prover(position, Set.of(Side.values()), means(ProofStorage.NONE))
                .run(Prover.Listener.NONE, () -> false);
    }

    /** The proof of {@link #QUIET_WIN}. */
    public static synchronized Node quietProof() {
        if (quietProof == null) {
            Prover prover = new Prover(QUIET_WIN, Set.of(Side.BLACK), means(ProofStorage.NONE));
            prover.steer(Notation.parseMoves("e8"));
            quietProof = prover.run(Prover.Listener.NONE, () -> false).proof();
        }
        return quietProof;
    }

    /** The way to a defence in the {@link #quietProof} that no threats beat. */
    public static NodePath neededDefence() {
        return NodePath.of(0, quietProof().child(0).indexOf(Notation.parsePoint("k9")));
    }

    public static Verifier.Claim claim(Position position, Node tree, Side attacker) {
        return new Verifier.Claim(Chapter.of(position).withRoot(tree), NodePath.ROOT, attacker);
    }

    public static Verification verify(Position position, Node tree, Side attacker) {
        return Verifier.verify(claim(position, tree, attacker), ProofStorage.NONE, 2, sofar -> {}, () -> false);
    }

    /** A tree of these lines. */
    public static Node tree(String... lines) {
        Node tree = Node.EMPTY_ROOT;
        for (String line : lines) {
            tree = with(tree, Notation.parseMoves(line));
        }
        return tree;
    }

    /** The tree with the node at a path replaced by others. */
    public static Node replaced(Node tree, NodePath path, Node... others) {
        List<Node> children = new ArrayList<>(tree.at(path.parent()).children());
        children.remove(path.index());
        children.addAll(path.index(), List.of(others));
        Node parent = tree.at(path.parent()).withChildren(children);
        return path.depth() == 1 ? parent : replaced(tree, path.parent(), parent);
    }

    /** Says yes from the so-manieth time that it is asked. */
    public static BooleanSupplier stopAfter(int times) {
        AtomicInteger asked = new AtomicInteger();
        return () -> asked.incrementAndGet() >= times;
    }

    private static Node with(Node tree, List<Move> line) {
        if (line.isEmpty()) {
            return tree;
        }
        List<Node> children = new ArrayList<>(tree.children());
        if (tree.indexOf(line.get(0)) < 0) {
            children.add(Node.of(line.get(0), Notes.NONE, List.of()));
        }
        children.replaceAll(
                child -> child.move().equals(line.get(0)) ? with(child, line.subList(1, line.size())) : child);
        return tree.withChildren(children);
    }
}
