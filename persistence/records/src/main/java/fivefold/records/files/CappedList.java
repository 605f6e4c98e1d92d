package fivefold.records.files;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The first few of what may be a remark on each of a million games, and the number of the rest. */
final class CappedList<T> {
    private static final int MOST = 100;

    private final List<T> first = new ArrayList<>();
    private long more;

    void add(T remark) {
        if (first.size() < MOST) {
            first.add(remark);
        } else {
            more++;
        }
    }

    void addAll(CappedList<T> others, UnaryOperator<T> change) {
        others.first.stream().map(change).forEach(this::add);
        more += others.more;
    }

    List<T> first() {
        return first;
    }

    List<String> told(Function<T, String> words) {
        Stream<String> rest = more == 0 ? Stream.empty() : Stream.of(FileFaults.TEXT.get("remarks.more", more));
        return Stream.concat(first.stream().map(words), rest).toList();
    }
}
