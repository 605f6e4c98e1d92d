package fivefold.prover.atlas;

import fivefold.study.atlas.AtlasPosition;
import java.util.List;

/**
 * How far an atlas has grown.
 *
 * @param fourthMoves the positions of four stones
 * @param fifthMoves those of five
 * @param proven how many of the latter are proven
 */
public record AtlasCensus(int positions, long fourthMoves, long fifthMoves, long proven) {
    static AtlasCensus of(AtlasGraph graph) {
        List<AtlasNode> fifths = withStones(graph, AtlasPosition.STONES_BEFORE_OFFERS + 1);
        return new AtlasCensus(
                graph.nodes().size(),
                withStones(graph, AtlasPosition.STONES_BEFORE_OFFERS).size(),
                fifths.size(),
                fifths.stream().filter(node -> node.verdict().isProven()).count());
    }

    private static List<AtlasNode> withStones(AtlasGraph graph, int stones) {
        return graph.nodes().stream().filter(node -> node.stones == stones).toList();
    }
}
