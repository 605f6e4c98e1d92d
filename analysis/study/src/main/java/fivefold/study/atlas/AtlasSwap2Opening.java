package fivefold.study.atlas;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Swap2 opening of the atlas that has stayed balanced as it grew.
 *
 * @param stones Black's, White's and Black's
 */
public record AtlasSwap2Opening(List<Point> stones, AtlasVerdict verdict) {
    /** The nearest to even come first. */
    public static List<AtlasSwap2Opening> allIn(Atlas atlas) {
        Map<PositionKey, AtlasSwap2Opening> found = new HashMap<>();
        collect(atlas, List.of(), found);
        return found.values().stream()
                .sorted(Comparator.comparingInt((AtlasSwap2Opening opening) -> opening.verdict.imbalance())
                        .thenComparing(opening -> Notation.spaced(opening.stones)))
                .toList();
    }

    /** A chapter for each, with its best line. Null if the atlas has none. */
    public static @Nullable Study studyOf(Atlas atlas) {
        List<Chapter> chapters =
                allIn(atlas).stream().map(opening -> opening.chapter(atlas)).toList();
        return chapters.isEmpty() ? null : Study.of(chapters.get(0)).withChapters(chapters);
    }

    public Position position() {
        return Atlas.SWAP2_BOARD.play(stones);
    }

    /** It starts from the three stones, so that a drill does not ask for them. */
    private Chapter chapter(Atlas atlas) {
        AtlasPosition found = atlas.at(position());
        Node line = Node.EMPTY_ROOT
                .withNotes(Notes.NONE.withComment(AtlasWords.sentence(verdict)))
                .withChildren(Node.chain(found == null ? List.of() : atlas.bestLine(found)));
        return Chapter.of(position()).withTitle(Notation.spaced(stones)).withRoot(line);
    }

    private static void collect(Atlas atlas, List<Point> stones, Map<PositionKey, AtlasSwap2Opening> found) {
        AtlasPosition before = atlas.read(Atlas.SWAP2_BOARD.play(stones));
        for (AtlasMove next : before == null ? List.<AtlasMove>of() : before.moves()) {
            List<Point> more = new ArrayList<>(stones);
            more.add(next.move());
            if (more.size() < AtlasPosition.OPENING_STONES) {
                collect(atlas, more, found);
            } else if (next.verdict().isBalanced()) {
                AtlasSwap2Opening opening = new AtlasSwap2Opening(List.copyOf(more), next.verdict());
                found.putIfAbsent(opening.position().key(), opening);
            }
        }
    }
}
