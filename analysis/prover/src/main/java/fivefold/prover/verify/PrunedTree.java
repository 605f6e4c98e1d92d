package fivefold.prover.verify;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.symmetry.RunningKey;
import fivefold.study.proof.Distances;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds a proven branch anew from what its proof uses. A line that was stored elsewhere in the chapter moves into it. */
final class PrunedTree {
    private final Verification verification;
    private final TreeIndex tree;
    private final Set<PositionKey> continued = new HashSet<>();

    PrunedTree(Verification verification, TreeIndex tree) {
        this.verification = verification;
        this.tree = tree;
    }

    Node of(Verifier.Claim claim) {
        Position position = claim.position();
        RunningKey key = RunningKey.of(position);
        List<Node> children = position.outcome() != null
                ? List.of()
                : position.toMove() == claim.attacker() ? attack(key) : defences(key);
        return claim.chapter().root().at(claim.branch()).withChildren(children);
    }

    private List<Node> attack(RunningKey position) {
        Finding finding = verification.findingAt(position);
        if (finding == null || finding.move == null) {
            return List.of();
        }
        Node chosen = tree.continuations(position).stream()
                .filter(node -> position.canonical(node.move()).equals(finding.move))
                .findFirst()
                .orElseGet(() -> Node.of(position.seen(finding.move), Notes.NONE, List.of()));
        return List.of(rated(
                chosen,
                Rating.Verdict.WIN,
                finding.plies,
                finding.plies == 1 ? List.of() : defences(position.after(chosen.move()))));
    }

    private List<Node> defences(RunningKey position) {
        if (!continued.add(position.key())) {
            return List.of();
        }
        Map<Move, Node> listed = new LinkedHashMap<>();
        tree.continuations(position).forEach(node -> listed.put(position.canonical(node.move()), node));
        for (Coverage.Entry entry :
                requireNonNull(verification.coverageAt(position)).entries()) {
            Move move = position.seen(entry.move());
            if (verification.findingAt(position.after(move)) != null) {
                listed.putIfAbsent(entry.move(), Node.of(move, Notes.NONE, List.of()));
            }
        }
        List<Node> defences = new ArrayList<>();
        for (Node node : listed.values()) {
            int plies = verification.verdictOnDefence(position, node.move()).plies();
            defences.add(rated(node, Rating.Verdict.LOSS, plies, attack(position.after(node.move()))));
        }
        return defences;
    }

    /** A forbidden defence may have no distance. */
    private static Node rated(Node node, Rating.Verdict verdict, int plies, List<Node> children) {
        Rating rating = Distances.rating(verdict == Rating.Verdict.WIN, plies);
        Notes notes = node.notes();
        return Node.of(node.move(), notes.withSignpost(notes.signpost().withRating(rating)), children);
    }
}
