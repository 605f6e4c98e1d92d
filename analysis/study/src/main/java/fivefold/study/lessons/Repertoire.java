package fivefold.study.lessons;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Side;
import fivefold.game.rules.Threats;
import fivefold.game.study.Glyph;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.study.Study;
import fivefold.game.symmetry.RunningKey;
import fivefold.game.text.Messages;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.Occurrences;
import fivefold.study.library.TreeWalk;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The lines that a study recommends to one side: all the opponent's moves, and those of its own that are not marked
 * as bad. Positions are known by their keys, so move order and orientation do not matter.
 */
public final class Repertoire {
    /** Of a larger library, the positions nearest to its start are taken. */
    public static final int MOST_POSITIONS = 100_000;

    private static final Set<Glyph> BAD = Set.of(Glyph.MISTAKE, Glyph.BLUNDER, Glyph.DUBIOUS);

    private final Side side;
    private final Map<PositionKey, Card> cards = new LinkedHashMap<>();
    private final Set<PositionKey> positions = new HashSet<>();
    private final Set<PositionKey> continued = new HashSet<>();
    private boolean whole = true;

    /** A position in which the learner has a move to know. Of several places that store it, this is the first. */
    public record Card(PositionKey key, Snapshot place) {
        /** The first of the recommended moves, with its notes. */
        public Node answer() {
            Position position = place.position();
            return place.node().children().stream()
                    .filter(child -> isRecommended(position, child))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private record Visit(Cursor cursor, Node node, Position position, RunningKey key) {
        static Visit of(Snapshot place) {
            Position position = place.position();
            return new Visit(place.cursor(), place.node(), position, RunningKey.of(position));
        }
    }

    private Repertoire(Side side) {
        this.side = side;
    }

    /**
     * Walks the study, so it is not for the UI thread.
     *
     * @param branch where the repertoire begins; null for every chapter
     * @throws GameException if the study lacks that position
     */
    public static Repertoire of(Study study, Side side, @Nullable Position branch) {
        Deque<Visit> waiting = new ArrayDeque<>();
        for (int index = 0; index < study.chapters().size(); index++) {
            Snapshot start = new Snapshot(study, new Cursor(index, NodePath.ROOT));
            if (branch == null) {
                waiting.add(Visit.of(start));
            } else {
                new Occurrences(branch).find(start.chapter(), place -> waiting.add(Visit.of(start.at(place.path()))));
            }
        }
        if (waiting.isEmpty()) {
            throw new GameException(Messages.of(Repertoire.class).get("noBranch"));
        }
        Repertoire repertoire = new Repertoire(side);
        repertoire.explore(study, waiting);
        return repertoire;
    }

    public Side side() {
        return side;
    }

    /** Those nearest to the start first. */
    public List<Card> cards() {
        return List.copyOf(cards.values());
    }

    /** False if the study has more than {@link #MOST_POSITIONS}. */
    public boolean isWhole() {
        return whole;
    }

    public boolean holds(PositionKey position) {
        return positions.contains(position);
    }

    /** Whether it has a move in this position. */
    public boolean goesOnFrom(PositionKey position) {
        return continued.contains(position);
    }

    private void explore(Study study, Deque<Visit> waiting) {
        waiting.forEach(visit -> positions.add(visit.key.key()));
        int room = MOST_POSITIONS;
        while (!waiting.isEmpty()) {
            TreeWalk.stopIfInterrupted();
            Visit visit = waiting.remove();
            if (room <= 0) {
                whole &= visit.node.childCount() == 0;
            } else if (visit.position.outcome() == null) {
                room -= expand(study, visit, waiting);
            }
        }
    }

    /** Returns how many moves were followed. */
    private int expand(Study study, Visit visit, Deque<Visit> waiting) {
        boolean own = visit.position.toMove() == side;
        int before = waiting.size();
        for (int index = 0; index < visit.node.childCount(); index++) {
            Node child = visit.node.child(index);
            if (!own || isRecommended(visit.position, child)) {
                RunningKey key = visit.key.after(child.move());
                positions.add(key.key());
                waiting.add(new Visit(
                        visit.cursor.withPath(visit.cursor.path().child(index)),
                        child,
                        visit.position.play(child.move()),
                        key));
            }
        }
        if (waiting.size() > before) {
            continued.add(visit.key.key());
            // The first stone is no question.
            if (own && visit.position.stoneCount() > 0) {
                cards.computeIfAbsent(visit.key.key(), key -> new Card(key, new Snapshot(study, visit.cursor)));
            }
        }
        return waiting.size() - before;
    }

    private static boolean isRecommended(Position position, Node child) {
        Notes notes = child.notes();
        Judgement judgement = notes.review().judgement();
        Rating rating = notes.signpost().rating();
        boolean condemned = (notes.glyph() != null && BAD.contains(notes.glyph()))
                || (judgement != null && judgement.isFault())
                || (rating != null
                        && (rating.verdict() == Rating.Verdict.LOSS || rating.verdict() == Rating.Verdict.BLOCKED));
        return !condemned
                && child.move() instanceof Point point
                && Threats.isAllowed(position, position.toMove(), point);
    }
}
