package fivefold.session.help;

import fivefold.game.text.Folding;
import java.util.Comparator;
import java.util.List;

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
        return entries.stream()
                .filter(entry -> words.stream()
                        .allMatch(Folding.of(entry.label + " " + entry.menu + " " + entry.keys)::contains))
                .sorted(Comparator.comparing((MenuEntry entry) -> !entry.enabled)
                        .thenComparingInt(entry -> entry.distance(words)))
                .toList();
    }

    private int distance(List<String> words) {
        String folded = Folding.of(label);
        return folded.startsWith(String.join(" ", words)) ? 0 : words.stream().allMatch(folded::contains) ? 1 : 2;
    }
}
