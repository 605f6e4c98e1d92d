package fivefold.training.learning;

import fivefold.game.Rule;
import java.util.List;

/** Examples of one rule and size that differ by a few stones, so that the {@link FirstLayer} has little to reread. */
public record Stretch(List<Example> examples) {
    Rule rule() {
        return examples.get(0).rule();
    }

    /** That of the board. */
    int size() {
        return examples.get(0).game.size();
    }
}
