package fivefold.benchmarks;

import fivefold.database.proofs.ProofFile;
import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Solution;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.prover.verify.Verification;
import fivefold.prover.verify.Verifier;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts a needed defence out of a proof or spoils a move of the winner's, in turn, and counts what the verifier catches. */
final class DamagedProofs {
    private static final long NODES_TO_FIND_THREATS = 500_000;

    private final Random random = new Random(1);

    /** The side to move wins. The store holds what was checked of the whole proof, which must not hide the damage. */
    record Proof(Position position, Node tree, Path store) {}

    private DamagedProofs() {}

    /** The damaged tree, and the moves up to the one that was cut or spoiled. */
    private record Damage(Node tree, List<Move> line) {}

    static void run(List<Proof> proofs, int count) {
        DamagedProofs damaging = new DamagedProofs();
        int caught = 0;
        for (int done = 0, turn = 0; done < count; turn++) {
            Proof proof = proofs.get(turn % proofs.size());
            boolean cutting = done % 2 == 0;
            Damage damage = cutting ? damaging.cut(proof) : damaging.spoil(proof);
            if (damage == null) {
                continue;
            }
            done++;
            if (isCaught(proof, damage.tree)) {
                caught++;
            } else {
                Position after = proof.position.play(damage.line);
                System.out.printf(
                        "passed after %s: %s%n",
                        Notation.spaced(damage.line),
                        cutting
                                ? "cut; the solver's longer search gives " + solve(after, 20 * NODES_TO_FIND_THREATS)
                                : "spoiled; replies that the solver does not beat: " + unbeaten(after));
            }
        }
        System.out.printf("%d of %d damaged proofs caught%n", caught, count);
    }

    private static Solution.Status solve(Position position, long nodes) {
        return new Solver().solve(position, Attack.VCT, nodes, () -> false).status();
    }

    /** A move to a corner spoils nothing where there are none. */
    private static List<Point> unbeaten(Position position) {
        return position.freePoints().stream()
                .filter(reply -> solve(position.play(reply), NODES_TO_FIND_THREATS) != Solution.Status.WIN)
                .toList();
    }

    private static boolean isCaught(Proof proof, Node damaged) {
        Verifier.Claim claim = new Verifier.Claim(
                Chapter.of(proof.position).withRoot(damaged), NodePath.ROOT, proof.position.toMove());
        try (ProofFile file = new ProofFile(proof.store)) {
            Verification check =
                    Verifier.verify(claim, file, Runtime.getRuntime().availableProcessors(), sofar -> {}, () -> false);
            return !check.holes(1).isEmpty();
        }
    }

    /** A defence is needed if the solver finds no threats against it, and no other line goes on from the same position. */
    private @Nullable Damage cut(Proof proof) {
        NodePath path =
                anyMove(proof, any -> any.depth() % 2 == 0 && proof.tree.at(any).movesBelow() > 1);
        if (path == null || isStoredTwice(proof, path)) {
            return null;
        }
        Position after = proof.position.play(proof.tree.movesAlong(path));
        boolean needed = solve(after, NODES_TO_FIND_THREATS) != Solution.Status.WIN;
        return needed ? new Damage(replaced(proof, path, List.of()), proof.tree.movesAlong(path)) : null;
    }

    /** The move goes to a free corner, and the lines below it stay. */
    private @Nullable Damage spoil(Proof proof) {
        NodePath path =
                anyMove(proof, any -> any.depth() % 2 == 1 && proof.tree.at(any).childCount() > 0);
        int last = proof.position.size() - 1;
        Point corner = Point.of(last * random.nextInt(2), last * random.nextInt(2));
        if (path == null || isStoredTwice(proof, path.parent())) {
            return null;
        }
        Node node = proof.tree.at(path);
        boolean free = proof.position.play(proof.tree.movesAlong(path)).isFree(corner);
        for (Node below : node.preorder()) {
            free &= !below.move().equals(corner);
        }
        List<Move> line = Stream.concat(proof.tree.movesAlong(path.parent()).stream(), Stream.of(corner))
                .toList();
        return free
                ? new Damage(replaced(proof, path, List.of(Node.of(corner, Notes.NONE, node.children()))), line)
                : null;
    }

    private @Nullable NodePath anyMove(Proof proof, Predicate<NodePath> suits) {
        List<NodePath> paths =
                pathsBelow(proof.tree, NodePath.ROOT).filter(suits).toList();
        return paths.isEmpty() ? null : paths.get(random.nextInt(paths.size()));
    }

    private static boolean isStoredTwice(Proof proof, NodePath path) {
        PositionKey key = proof.position.play(proof.tree.movesAlong(path)).key();
        return pathsBelow(proof.tree, NodePath.ROOT)
                .filter(other -> other.depth() == path.depth() && !other.equals(path))
                .anyMatch(other ->
                        proof.position.play(proof.tree.movesAlong(other)).key().equals(key));
    }

    private static Stream<NodePath> pathsBelow(Node node, NodePath path) {
        return IntStream.range(0, node.childCount())
                .boxed()
                .flatMap(index ->
                        Stream.concat(Stream.of(path.child(index)), pathsBelow(node.child(index), path.child(index))));
    }

    private static Node replaced(Proof proof, NodePath path, List<Node> others) {
        Node parent = proof.tree.at(path.parent());
        List<Node> children = new ArrayList<>(parent.children());
        children.remove(path.index());
        children.addAll(others);
        Study study = Study.of(Chapter.of(proof.position).withRoot(proof.tree));
        return new Snapshot(study, new Cursor(0, path.parent()))
                .withNode(parent.withChildren(children))
                .chapter()
                .root();
    }
}
