package fivefold.formats.image;

import java.util.Collection;
import java.util.function.ToDoubleFunction;

/** A measure of many samples that a few stray ones do not change. */
final class Quantile {
    private Quantile() {}

    /** The value that so large a share of the things stay below. */
    static <T> double of(Collection<T> all, ToDoubleFunction<T> value, double share) {
        return all.stream().mapToDouble(value).sorted().toArray()[(int) (share * all.size())];
    }
}
