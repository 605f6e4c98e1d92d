package fivefold.study.atlas;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.opening.Opening;
import fivefold.game.study.Node;
import fivefold.game.symmetry.RunningKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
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
        return read(List.of(position)).get(position);
    }

    /** The position after one of the moves that are listed. */
    public AtlasPosition after(AtlasPosition found, Point move) {
        return requireNonNull(after(found, List.of(move)).get(move));
    }

    /** The same for many moves, in their order, at a small part of the cost of asking for each. */
    Map<Point, AtlasPosition> after(AtlasPosition found, List<Point> moves) {
        Map<Point, Position> next = new LinkedHashMap<>();
        moves.forEach(move -> next.put(move, found.position().play(move)));
        Map<Position, AtlasPosition> held = read(next.values());
        Map<Point, AtlasPosition> after = new LinkedHashMap<>();
        // Another process that grows the atlas may have dropped one meanwhile.
        next.forEach((move, position) -> after.put(
                move,
                requireNonNullElseGet(
                        held.get(position),
                        () -> new AtlasPosition(position, requireNonNull(found.verdictOn(move)), List.of()))));
        return after;
    }

    /** The best moves of both sides, as far as the atlas has them. A proven line ends in five. */
    public List<Point> bestLine(AtlasPosition found) {
        List<Point> line = new ArrayList<>();
        AtlasPosition end = found;
        while (!end.moves().isEmpty()) {
            line.add(end.moves().get(0).move());
            end = after(end, end.moves().get(0).move());
        }
        Node node = AtlasProofs.in(this).of(end);
        while (node.childCount() > 0 && node.child(0).move() instanceof Point move) {
            line.add(move);
            node = node.child(0);
        }
        return line;
    }

    /** Those of the positions that the atlas holds, in two readings of the storage. */
    private Map<Position, AtlasPosition> read(Collection<Position> positions) {
        Map<Position, RunningKey> keys = positions.stream().collect(toMap(identity(), RunningKey::of));
        Map<Long, AtlasEntry> entries = storage.read(
                keys.values().stream().mapToLong(key -> key.key().value()).toArray());
        List<Listing> listings = new ArrayList<>();
        keys.forEach((position, key) -> {
            AtlasEntry entry = entries.get(key.key().value());
            if (entry != null) {
                listings.add(Listing.of(position, key, entry));
            }
        });
        Map<Long, AtlasEntry> next = storage.read(listings.stream()
                .flatMap(listing -> listing.keysAfter.values().stream())
                .mapToLong(Long::longValue)
                .toArray());
        return listings.stream().collect(toMap(Listing::position, listing -> listing.with(next)));
    }

    /** A position whose moves have no verdicts yet. */
    private record Listing(Position position, AtlasVerdict verdict, Map<Point, Long> keysAfter) {
        static Listing of(Position position, RunningKey key, AtlasEntry entry) {
            Map<Point, Long> keysAfter = new LinkedHashMap<>();
            for (Point name : entry.moves()) {
                Point move = (Point) key.seen(name);
                keysAfter.put(move, key.after(move).key().value());
            }
            return new Listing(position, entry.verdict(), keysAfter);
        }

        AtlasPosition with(Map<Long, AtlasEntry> next) {
            List<AtlasMove> moves = new ArrayList<>();
            keysAfter.forEach((move, key) -> {
                AtlasEntry after = next.get(key);
                if (after != null) {
                    moves.add(new AtlasMove(move, after.verdict()));
                }
            });
            return new AtlasPosition(position, verdict, moves);
        }
    }
}
