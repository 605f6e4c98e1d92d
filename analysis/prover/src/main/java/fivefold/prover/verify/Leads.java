package fivefold.prover.verify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Things found below a position, as a graph in which each step has the chance that the defender takes it. */
final class Leads<T> {
    private final @Nullable T item;
    private final List<Weighted<Leads<T>>> steps;

    /** Something with its chance. */
    record Weighted<T>(T value, double chance) {}

    private Leads(@Nullable T item, List<Weighted<Leads<T>>> steps) {
        this.item = item;
        this.steps = steps;
    }

    static <T> Leads<T> none() {
        return new Leads<>(null, List.of());
    }

    static <T> Leads<T> of(T item) {
        return new Leads<>(item, List.of());
    }

    static <T> Leads<T> over(List<Weighted<Leads<T>>> steps) {
        return new Leads<>(
                null, steps.stream().filter(step -> !step.value.isEmpty()).toList());
    }

    boolean isEmpty() {
        return item == null && steps.isEmpty();
    }

    /** Each thing once, by the likeliest way to it. */
    List<Weighted<T>> likeliest(int most) {
        List<Weighted<T>> found = new ArrayList<>();
        Set<Leads<T>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Queue<Weighted<Leads<T>>> open = new PriorityQueue<>(Comparator.comparingDouble(step -> -step.chance));
        open.add(new Weighted<>(this, 1));
        while (!open.isEmpty() && found.size() < most) {
            Weighted<Leads<T>> next = open.remove();
            if (seen.add(next.value)) {
                if (next.value.item != null) {
                    found.add(new Weighted<>(next.value.item, next.chance));
                }
                next.value.steps.forEach(step -> open.add(new Weighted<>(step.value, next.chance * step.chance)));
            }
        }
        return found;
    }
}
