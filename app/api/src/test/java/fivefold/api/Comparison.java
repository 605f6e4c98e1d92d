package fivefold.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** How the API differs from its baseline: by what would break a plug-in, and by what is only new. */
record Comparison(List<String> breaks, List<String> additions) {
    static Comparison of(List<String> baseline, List<String> current) {
        List<String> breaks = new ArrayList<>();
        List<String> additions = new ArrayList<>();
        without(baseline, current).forEach(line -> breaks.add("gone or changed: " + line));
        Set<String> implemented = baseline.stream()
                .filter(Signatures::isForPlugInsToImplement)
                .map(Signatures::typeOf)
                .collect(Collectors.toSet());
        for (String line : without(current, baseline)) {
            if (Signatures.isAbstractMethod(line) && implemented.contains(Signatures.typeOf(line))) {
                breaks.add("new, and no plug-in implements it: " + line);
            } else {
                additions.add(line);
            }
        }
        return new Comparison(breaks, additions);
    }

    private static List<String> without(List<String> lines, List<String> others) {
        Set<String> known = Set.copyOf(others);
        return lines.stream().filter(line -> !known.contains(line)).toList();
    }
}
