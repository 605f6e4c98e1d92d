package fivefold.engine.live;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Score;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The line that the user is reading, which decides where proofs are looked for in a record.
 *
 * @param end the end of the line, which may lie beyond the cursor
 * @param fromFive whether a five at its end is backed up; if not, a line that nobody has analysed gives nothing away
 */
public record ReadLine(Chapter chapter, NodePath end, boolean fromFive) {
    /** More than any board has points; only a line padded with passes is cut short. */
    private static final int LONGEST_LINE = 500;

    /** So many moves beside the line are searched for proofs, nearest first. That is all of any ordinary record. */
    private static final int REACH = 5000;

    private record Place(NodePath path, Node node) {}

    /** Unlike {@code equals}, this never walks a tree. */
    @SuppressWarnings("ReferenceEquality") // an unchanged chapter is the same instance
    boolean isSameAs(@Nullable ReadLine other) {
        return other != null && chapter == other.chapter && end.equals(other.end) && fromFive == other.fromFive;
    }

    /** Makes the line's positions known, quotes the record's proofs on and near it, and backs up along it. */
    void walk(AnalysisCache analysisCache, BackUp backUp) {
        NodePath line = end.prefix(LONGEST_LINE);
        Map<NodePath, Position> walked = new HashMap<>(Map.of(NodePath.ROOT, chapter.start()));
        quote(chapter.start(), chapter.root(), backUp);
        for (NodePath path : Stream.concat(Stream.of(line), proofsBeside(line)).toList()) {
            NodePath here = NodePath.ROOT;
            Node node = chapter.root();
            for (int index : path.indices()) {
                Position parent = requireNonNull(walked.get(here));
                here = here.child(index);
                node = node.child(index);
                if (!walked.containsKey(here)) {
                    walked.put(here, step(parent, node, analysisCache, backUp));
                }
            }
        }
    }

    private Position step(Position parent, Node node, AnalysisCache analysisCache, BackUp backUp) {
        Position child = parent.play(node.move());
        if (parent.outcome() == null) {
            analysisCache.find(parent);
            quote(child, node, backUp);
            backUp.link(parent, node.move(), child);
            if (fromFive && node.move() instanceof Point point && RemainingMoves.wins(parent, point)) {
                analysisCache.prove(parent, List.of(ProvenMove.byRule(List.of(point))));
            }
        }
        return child;
    }

    private static void quote(Position position, Node node, BackUp backUp) {
        Evaluation recorded = node.notes().analysis();
        if (recorded != null) {
            backUp.quote(position, recorded);
        }
    }

    private Stream<NodePath> proofsBeside(NodePath line) {
        List<Place> places = new ArrayList<>(List.of(new Place(NodePath.ROOT, chapter.root())));
        int[] turns = line.indices();
        for (int index : turns) {
            Place last = places.get(places.size() - 1);
            places.add(new Place(last.path().child(index), last.node().child(index)));
        }
        for (int next = 0; next < places.size() && places.size() < REACH; next++) {
            Place place = places.get(next);
            for (int index = 0;
                    index < place.node().childCount() && place.path().depth() < LONGEST_LINE;
                    index++) {
                if (next >= turns.length || index != turns[next]) {
                    places.add(new Place(place.path().child(index), place.node().child(index)));
                }
            }
        }
        return places.stream().filter(place -> hasProof(place.node())).map(Place::path);
    }

    private static boolean hasProof(Node node) {
        Evaluation recorded = node.notes().analysis();
        return recorded != null && recorded.lines().stream().anyMatch(line -> line.score() instanceof Score.Proven);
    }
}
