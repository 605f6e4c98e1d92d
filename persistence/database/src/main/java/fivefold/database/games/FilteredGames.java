package fivefold.database.games;

import fivefold.game.Side;
import fivefold.game.text.Folding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The games that pass a filter, and which side the filter's player had in each. */
public final class FilteredGames {
    private final Filter filter;
    private final @Nullable Set<String> names;
    private final List<String> nameParts;
    private final List<String> eventParts;
    private final @Nullable DateRange dates;
    private final List<GameRow> rows = new ArrayList<>();

    private FilteredGames(Filter filter, @Nullable Set<String> names) {
        this.filter = filter;
        this.names = names;
        nameParts = Folding.wordsOf(
                names == null || filter.player().mine() ? filter.player().name() : "");
        eventParts = Folding.wordsOf(filter.event());
        dates = filter.dates().isBlank() ? null : DateRange.parse(filter.dates());
    }

    /** {@code names} are the words of the player's whole names, if those are known. */
    static FilteredGames of(Filter filter, @Nullable Set<String> names, List<GameRow> candidates) {
        FilteredGames selection = new FilteredGames(filter, names);
        for (GameRow row : candidates) {
            if (selection.fitsOccasion(row)
                    && (selection.fitsPlayer(row, Side.BLACK) || selection.fitsPlayer(row, Side.WHITE))) {
                selection.rows.add(row);
            }
        }
        return selection;
    }

    /** Whether the player is the user or was given by a whole name, and so is one person. */
    public boolean isOfOnePlayer() {
        return names != null;
    }

    /** In no order. */
    public List<GameRow> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** The player's side in one of these games; Black if either fits. */
    public Side sideIn(GameRow row) {
        return fitsPlayer(row, Side.BLACK) ? Side.BLACK : Side.WHITE;
    }

    /** The names that fit the filter's player, each with its number of games, the commonest first. */
    public List<Map.Entry<String, Integer>> players() {
        Map<String, String> spellings = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (GameRow row : rows) {
            for (Side side : Side.values()) {
                GameRow.Name name = row.name(side);
                if (!name.words().isEmpty() && fitsPlayer(row, side)) {
                    counts.merge(spellings.computeIfAbsent(name.words(), words -> name.text()), 1, Integer::sum);
                }
            }
        }
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .toList();
    }

    /** The first so many in an order, found without sorting them all. */
    public List<GameRow> first(int most, Comparator<GameRow> order) {
        List<GameRow> best = new ArrayList<>();
        GameRow cutOff = null;
        for (GameRow row : rows) {
            if (cutOff == null || order.compare(row, cutOff) < 0) {
                best.add(row);
            }
            if (best.size() > 2L * most) {
                best.sort(order);
                cutOff = best.get(most);
                best.subList(most, best.size()).clear();
            }
        }
        return best.stream().sorted(order).limit(most).toList();
    }

    private boolean fitsOccasion(GameRow row) {
        for (String part : eventParts) {
            if (!row.eventWords().contains(part)) {
                return false;
            }
        }
        return (filter.rule() == null || filter.rule() == row.rule())
                && (filter.opening() == null || filter.opening() == row.opening())
                && (dates == null || dates.holds(row.date()));
    }

    private boolean fitsPlayer(GameRow row, Side side) {
        Filter.Player player = filter.player();
        return (player.colour() == null || player.colour() == side)
                && (player.opener() == null
                        || row.opener() == (player.opener() == Filter.Opener.PLAYER ? side : side.opponent()))
                && (filter.result() == null || filter.result().resultFor(side) == row.result())
                && fitsName(row.name(side).words(), row.name(side.opponent()).words());
    }

    private boolean fitsName(String own, String other) {
        for (int index = 0; index < nameParts.size(); index++) {
            String part = nameParts.get(index);
            boolean mayBeOwn = names == null;
            boolean mayBeOther = !mayBeOwn || index > 0;
            if (!(mayBeOwn && own.contains(part)) && !(mayBeOther && other.contains(part))) {
                return false;
            }
        }
        return names == null || names.contains(own);
    }
}
