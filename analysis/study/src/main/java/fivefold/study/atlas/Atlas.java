package fivefold.study.atlas;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.opening.Opening;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.symmetry.RunningKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks positions up, whatever their rotation, mirror image or move order. It reads from its storage at each call. */
public record Atlas(AtlasStorage storage) {
    /** The empty board of the Swap2 openings, under the rule of Gomoku tournaments. */
    public static final Position SWAP2_BOARD = Position.empty(Rule.STANDARD, Position.DEFAULT_SIZE);

    /** Whether the position is worth looking up. This reads nothing. */
    public static boolean mayHold(Position position) {
        return (position.rule() == Opening.board().rule() || position.rule() == SWAP2_BOARD.rule())
                && position.size() == Opening.board().size()
                && position.stoneCount() >= AtlasPosition.OPENING_STONES;
    }

    /** Null outside the atlas. */
    public @Nullable AtlasPosition at(Position position) {
        // The stones on the way to a Swap2 opening were chosen for balance, so their values say nothing of best play.
        return position.rule() == SWAP2_BOARD.rule() && !mayHold(position) ? null : read(position);
    }

    @Nullable
    AtlasPosition read(Position position) {
        RunningKey key = RunningKey.of(position);
        AtlasEntry entry = storage.read(key.key().value()).get(key.key().value());
        if (entry == null) {
            return null;
        }
        List<Point> points =
                entry.moves().stream().map(move -> (Point) key.seen(move)).toList();
        long[] keys = points.stream()
                .mapToLong(point -> key.after(point).key().value())
                .toArray();
        Map<Long, AtlasEntry> next = storage.read(keys);
        List<AtlasMove> moves = new ArrayList<>();
        for (int index = 0; index < keys.length; index++) {
            AtlasEntry after = next.get(keys[index]);
            if (after != null) {
                moves.add(new AtlasMove(points.get(index), after.verdict()));
            }
        }
        moves.sort(Comparator.comparing(AtlasMove::verdict, AtlasVerdict.bestFirstFor(position.toMove())));
        return new AtlasPosition(position, entry.verdict(), moves);
    }

    /** The position after one of the moves that are listed. */
    public AtlasPosition after(AtlasPosition found, Point move) {
        Position next = found.position().play(move);
        AtlasPosition after = at(next);
        // Another process that grows the atlas may have dropped it meanwhile.
        return after != null ? after : new AtlasPosition(next, requireNonNull(found.verdictOn(move)), List.of());
    }

    /** The tree that proves the position, or one without moves if it is not proven. */
    public Node proofOf(AtlasPosition found) {
        if (!found.verdict().isProven()) {
            return Node.EMPTY_ROOT;
        }
        if (found.verdict().isProvenFor(found.position().toMove())) {
            return Node.EMPTY_ROOT.withChildren(
                    provenLines(found, found.moves().stream().limit(1).toList()));
        }
        List<Node> lines = new ArrayList<>(provenLines(found, found.moves()));
        RunningKey key = RunningKey.of(found.position());
        Node rest = storage.proofOf(key.key().value());
        if (rest != null) {
            lines.addAll(rest.seenUnder(key.view().inverse(), found.position().size())
                    .children());
        }
        return Node.EMPTY_ROOT.withChildren(lines);
    }

    /** Some of a position's moves, each with its proof below it. */
    public List<Node> provenLines(AtlasPosition found, List<AtlasMove> moves) {
        return moves.stream()
                .map(AtlasMove::move)
                .map(move ->
                        Node.of(move, Notes.NONE, proofOf(after(found, move)).children()))
                .toList();
    }

    /** The best moves of both sides, as far as the atlas has them. A proven line ends in five. */
    public List<Point> bestLine(AtlasPosition found) {
        List<Point> line = new ArrayList<>();
        AtlasPosition end = found;
        while (!end.moves().isEmpty()) {
            line.add(end.moves().get(0).move());
            end = after(end, end.moves().get(0).move());
        }
        for (Node node = proofOf(end); node.childCount() > 0 && node.child(0).move() instanceof Point move; ) {
            line.add(move);
            node = node.child(0);
        }
        return line;
    }
}
