package fivefold.session.layout;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A region of a window. Weights are shares among neighbours. */
public sealed interface Pane {
    /** Stands among the views of the stack that holds the records. */
    String RECORDS = "records";

    int weight();

    /** The views in the region, with {@link #RECORDS} if they are there. */
    List<String> views();

    /** Regions side by side, or one above the other. */
    record Split(int weight, boolean horizontal, List<Pane> parts) implements Pane {
        @Override
        public List<String> views() {
            return parts.stream().flatMap(part -> part.views().stream()).toList();
        }
    }

    /** A stack of tabs. */
    record Tabs(int weight, List<String> views, String front) implements Pane {}

    /** The region without the views that {@code keep} refuses, and without what that leaves empty; null if all goes. */
    default @Nullable Pane retaining(Predicate<String> keep) {
        if (this instanceof Tabs tabs) {
            List<String> kept = tabs.views().stream().filter(keep).toList();
            return kept.isEmpty()
                    ? null
                    : new Tabs(weight(), kept, kept.contains(tabs.front()) ? tabs.front() : kept.get(0));
        }
        Split split = (Split) this;
        List<Pane> kept = split.parts().stream()
                .flatMap(part -> Stream.ofNullable(part.retaining(keep)))
                .toList();
        return kept.isEmpty() ? null : new Split(weight(), split.horizontal(), kept);
    }
}
