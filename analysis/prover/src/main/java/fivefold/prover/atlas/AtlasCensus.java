package fivefold.prover.atlas;

import fivefold.study.atlas.AtlasPosition;
import java.util.List;

/**
 * How far one graph of an atlas has grown.
 *
 * @param fourthMoves the positions of four stones
 * @param fifthMoves those of five
 * @param proven how many of the latter are proven
 */
public record AtlasCensus(int positions, int openings, long fourthMoves, long fifthMoves, long proven) {
    static AtlasCensus of(AtlasGraph graph) {
        List<AtlasNode> fifths = graph.withStones(AtlasPosition.STONES_BEFORE_OFFERS + 1);
        return new AtlasCensus(
                graph.nodes().size(),
                graph.withStones(AtlasPosition.OPENING_STONES).size(),
                graph.withStones(AtlasPosition.STONES_BEFORE_OFFERS).size(),
                fifths.size(),
                fifths.stream().filter(node -> node.verdict().isProven()).count());
    }
}
