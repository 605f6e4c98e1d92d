package fivefold.prover.atlas;

import fivefold.game.Position;
import fivefold.game.opening.Opening;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasPosition;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** The openings to grow. Those of Renju and those of Swap2 each have a graph of their own. */
public abstract sealed class OpeningSet {
    /** An opening's fourth moves get their first values from one search of so many times the usual nodes. */
    private static final int NODES_OF_A_BEGINNING = 10;

    /** The empty board. */
    final Position board;

    /** How many fifth moves an opening's verdict rests on, and the most that any rule has offered. */
    final int usualOffers;

    final int mostOffers;

    /** How much more a line counts that decides an opening's verdict. Few ever meet the other lines of a Swap2 opening. */
    final int mainLineWeight;

    private OpeningSet(Position board, int usualOffers, int mostOffers, int mainLineWeight) {
        this.board = board;
        this.usualOffers = usualOffers;
        this.mostOffers = mostOffers;
        this.mainLineWeight = mainLineWeight;
    }

    public static OpeningSet renju(List<Opening> openings) {
        return new Renju(openings);
    }

    /** As many openings as it takes for so many to be balanced or still in doubt. */
    public static OpeningSet swap2(int balanced) {
        return new Swap2(balanced);
    }

    /** Those that the graph has already. */
    abstract List<AtlasNode> in(AtlasGraph graph);

    /** The steps that add the others. */
    abstract Stream<GrowthStep> missingFrom(AtlasGraph graph, long nodes);

    private static final class Renju extends OpeningSet {
        private final List<Opening> openings;

        Renju(List<Opening> openings) {
            super(Opening.board(), 2, 10, 8);
            this.openings = openings;
        }

        @Override
        List<AtlasNode> in(AtlasGraph graph) {
            return openings.stream()
                    .flatMap(opening -> Stream.ofNullable(graph.nodeAt(board.play(opening.moves()))))
                    .toList();
        }

        @Override
        Stream<GrowthStep> missingFrom(AtlasGraph graph, long nodes) {
            return openings.stream()
                    .filter(opening -> graph.nodeAt(board.play(opening.moves())) == null)
                    .map(opening -> new GrowthStep.Begin(board, opening.moves(), NODES_OF_A_BEGINNING * nodes));
        }
    }

    private static final class Swap2 extends OpeningSet {
        private final int balanced;

        Swap2(int balanced) {
            super(Atlas.SWAP2_BOARD, 1, 1, 64);
            this.balanced = balanced;
        }

        @Override
        List<AtlasNode> in(AtlasGraph graph) {
            return graph.withStones(AtlasPosition.OPENING_STONES);
        }

        @Override
        Stream<GrowthStep> missingFrom(AtlasGraph graph, long nodes) {
            long kept = in(graph).stream()
                    .filter(opening -> opening.verdict().mayBeBalanced())
                    .count();
            return ThreadLocalRandom.current()
                    .longs(Math.max(0, balanced - kept))
                    .mapToObj(seed -> new GrowthStep.Find(board, seed, nodes, NODES_OF_A_BEGINNING * nodes));
        }
    }
}
