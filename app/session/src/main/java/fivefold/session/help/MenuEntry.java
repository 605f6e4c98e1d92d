package fivefold.session.help;

import fivefold.game.text.Folding;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One thing that the user can do.
 *
 * @param menu the menus that lead to it; empty for a gesture
 * @param keys as they are shown; may be empty
 */
public record MenuEntry(String label, String menu, String keys, boolean enabled, Runnable action) {
    /**
     * The entries that have every word of the query, whatever its case, accents and width. Those that begin with it come
     * first, then those that have it in their own label; what cannot be done now comes after all that can.
     */
    public static List<MenuEntry> matching(List<MenuEntry> entries, String query) {
        List<String> words = Folding.wordsOf(query);
        // Grouping works each entry's rank out once, where a comparator would fold its label at every comparison.
        Map<Integer, List<MenuEntry>> byRank = entries.stream()
                .filter(entry -> words.stream()
                        .allMatch(Folding.of(entry.label + " " + entry.menu + " " + entry.keys)::contains))
                .collect(Collectors.groupingBy(entry -> entry.distance(words), TreeMap::new, Collectors.toList()));
        return byRank.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(entry -> !entry.enabled))
                .toList();
    }

    private int distance(List<String> words) {
        String folded = Folding.of(label);
        return folded.startsWith(String.join(" ", words)) ? 0 : words.stream().allMatch(folded::contains) ? 1 : 2;
    }
}
