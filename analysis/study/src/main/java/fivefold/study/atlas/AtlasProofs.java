package fivefold.study.atlas;

import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.symmetry.RunningKey;
import java.util.List;
import java.util.stream.Stream;

/** Puts the tree of a proof together from the atlas's proven moves and the proofs that are stored below them. */
public final class AtlasProofs {
    private final Atlas atlas;
    private final int mostWins;

    private AtlasProofs(Atlas atlas, int mostWins) {
        this.atlas = atlas;
        this.mostWins = mostWins;
    }

    /** With one winning move in each position, which is all that a proof needs. */
    public static AtlasProofs in(Atlas atlas) {
        return new AtlasProofs(atlas, 1);
    }

    public static AtlasProofs withEveryWinIn(Atlas atlas) {
        return new AtlasProofs(atlas, Integer.MAX_VALUE);
    }

    /** The tree that proves the position, or one without moves if it is not proven. */
    public Node of(AtlasPosition found) {
        if (!found.verdict().isProven()) {
            return Node.EMPTY_ROOT;
        }
        Side winner = found.verdict().leader();
        Stream<Node> lines = found.moves().stream()
                .filter(move -> move.verdict().isProvenFor(winner))
                .map(move -> lineOf(found, move));
        return Node.EMPTY_ROOT.withChildren((winner == found.position().toMove()
                        ? lines.limit(mostWins)
                        : Stream.concat(lines, unlistedDefences(found.position()).stream()))
                .toList());
    }

    /** Each of a position's moves with its proof below it. */
    public List<Node> linesFrom(AtlasPosition found) {
        return found.moves().stream().map(move -> lineOf(found, move)).toList();
    }

    private Node lineOf(AtlasPosition found, AtlasMove listed) {
        return Node.of(
                listed.move(), Notes.NONE, of(atlas.after(found, listed.move())).children());
    }

    private List<Node> unlistedDefences(Position position) {
        RunningKey key = RunningKey.of(position);
        Node rest = atlas.storage().proofOf(key.key().value());
        return rest == null
                ? List.of()
                : rest.seenUnder(key.view().inverse(), position.size()).children();
    }
}
