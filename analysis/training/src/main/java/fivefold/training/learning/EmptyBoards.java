package fivefold.training.learning;

import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.util.LinkedHashMap;
import java.util.Map;

/** The empty boards of one batch. Their totals are taken from every position's, so they share the blame for it. */
final class EmptyBoards {
    private final FirstLayer layer;
    private final Map<Kind, Totals> boards = new LinkedHashMap<>();

    private record Kind(Rule rule, int size) {}

    static final class Totals {
        final float[] values;
        final float[] errors = new float[Network.FEATURES];

        private Totals(float[] values) {
            this.values = values;
        }
    }

    EmptyBoards(FirstLayer layer) {
        this.layer = layer;
    }

    /** This may use the layer, so it comes before the example is read. */
    Totals of(Example example) {
        return boards.computeIfAbsent(new Kind(example.rule(), example.game.size()), kind -> {
            layer.readEmpty(kind.rule, kind.size);
            return new Totals(layer.totals.clone());
        });
    }

    void blame() {
        boards.forEach((kind, totals) -> {
            layer.readEmpty(kind.rule, kind.size);
            layer.blame(totals.errors, new float[FirstLayer.MOST_CELLS], new float[Network.FEATURES]);
        });
    }
}
