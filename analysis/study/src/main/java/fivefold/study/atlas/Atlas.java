package fivefold.study.atlas;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.symmetry.RunningKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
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
        return read(List.of(position)).get(position);
    }

    /** The position after one of the moves that are listed. */
    public AtlasPosition after(AtlasPosition found, Point move) {
        return after(found, List.of(move)).get(0);
    }

    /** The same for many moves, at a small part of the cost of asking for each. */
    List<AtlasPosition> after(AtlasPosition found, List<Point> moves) {
        Map<Position, AtlasPosition> held =
                read(moves.stream().map(found.position()::play).toList());
        return moves.stream()
                .map(move -> {
                    Position next = found.position().play(move);
                    AtlasPosition after = held.get(next);
                    // Another process that grows the atlas may have dropped it meanwhile.
                    return after != null
                            ? after
                            : new AtlasPosition(next, requireNonNull(found.verdictOn(move)), List.of());
                })
                .toList();
    }

    /** The tree that proves the position, or one without moves if it is not proven. */
    public Node proofOf(AtlasPosition found) {
        return proofOf(found, 1);
    }

    /** The same with every move that is proven to win, where a proof needs only the first. */
    public Node allProofsOf(AtlasPosition found) {
        return proofOf(found, Integer.MAX_VALUE);
    }

    /** Each of a position's moves with its proof below it. */
    public List<Node> provenLines(AtlasPosition found) {
        return found.moves().stream().map(move -> provenLine(found, move, 1)).toList();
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

    private Node proofOf(AtlasPosition found, int mostWins) {
        if (!found.verdict().isProven()) {
            return Node.EMPTY_ROOT;
        }
        Side winner = found.verdict().leader();
        Stream<Node> lines = found.moves().stream()
                .filter(move -> move.verdict().isProvenFor(winner))
                .map(move -> provenLine(found, move, mostWins));
        return Node.EMPTY_ROOT.withChildren((winner == found.position().toMove()
                        ? lines.limit(mostWins)
                        : Stream.concat(lines, unlistedDefences(found.position()).stream()))
                .toList());
    }

    private Node provenLine(AtlasPosition found, AtlasMove listed, int mostWins) {
        return Node.of(
                listed.move(),
                Notes.NONE,
                proofOf(after(found, listed.move()), mostWins).children());
    }

    private List<Node> unlistedDefences(Position position) {
        RunningKey key = RunningKey.of(position);
        Node rest = storage.proofOf(key.key().value());
        return rest == null
                ? List.of()
                : rest.seenUnder(key.view().inverse(), position.size()).children();
    }

    /** Those of the positions that the atlas holds, in two readings of the storage. */
    private Map<Position, AtlasPosition> read(List<Position> positions) {
        List<RunningKey> keys = positions.stream().map(RunningKey::of).toList();
        Map<Long, AtlasEntry> entries =
                storage.read(keys.stream().mapToLong(key -> key.key().value()).toArray());
        List<Listing> listings = new ArrayList<>();
        for (int index = 0; index < keys.size(); index++) {
            AtlasEntry entry = entries.get(keys.get(index).key().value());
            if (entry != null) {
                listings.add(new Listing(positions.get(index), keys.get(index), entry));
            }
        }
        Map<Long, AtlasEntry> next =
                storage.read(listings.stream().flatMapToLong(Listing::nextKeys).toArray());
        return listings.stream().collect(Collectors.toMap(Listing::position, listing -> listing.with(next)));
    }

    /** A position whose moves have no verdicts yet. */
    private record Listing(Position position, RunningKey key, AtlasEntry entry) {
        LongStream nextKeys() {
            return points().mapToLong(this::keyAfter);
        }

        AtlasPosition with(Map<Long, AtlasEntry> next) {
            List<AtlasMove> moves = points().flatMap(point -> Stream.ofNullable(next.get(keyAfter(point)))
                            .map(after -> new AtlasMove(point, after.verdict())))
                    .sorted(Comparator.comparing(AtlasMove::verdict, AtlasVerdict.bestFirstFor(position.toMove())))
                    .toList();
            return new AtlasPosition(position, entry.verdict(), moves);
        }

        private Stream<Point> points() {
            return entry.moves().stream().map(move -> (Point) key.seen(move));
        }

        private long keyAfter(Point move) {
            return key.after(move).key().value();
        }
    }
}
