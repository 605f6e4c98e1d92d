package fivefold.formats.rif;

import fivefold.formats.games.Wording;
import fivefold.game.Rule;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What RenjuNet's rules mean. Their names, given in lower case, are mostly those of opening rules. */
final class RifRules {
    private static final List<Integer> EACH_OF_FIVE = List.of(1, 2, 3, 4, 5);

    private RifRules() {}

    /** Null if neither the name nor the category tells. */
    static @Nullable Rule ruleOf(String name, String category) {
        if (name.contains("gomoku")) {
            return name.contains("freestyle") ? Rule.FREESTYLE : Rule.STANDARD;
        }
        return category.equals("1") ? Rule.RENJU : Wording.ruleInTitle(name);
    }

    /**
     * The moves after which the players swapped; null if the rule has fewer chances to swap than there are letters.
     *
     * @param letters one for each chance, which is R if it was taken
     */
    static @Nullable List<Integer> swapsOf(String name, String letters) {
        String taken = letters.strip();
        List<Integer> chances = chancesOf(name, taken.length());
        List<Integer> indices = IntStream.range(0, taken.length())
                .filter(i -> Character.toUpperCase(taken.charAt(i)) == 'R')
                .boxed()
                .toList();
        return !indices.isEmpty() && taken.length() > chances.size()
                ? null
                : indices.stream().map(chances::get).toList();
    }

    private static List<Integer> chancesOf(String name, int letters) {
        if (name.contains("tara") || (name.isEmpty() && letters == EACH_OF_FIVE.size())) {
            return EACH_OF_FIVE;
        }
        if (name.contains("soos") || name.contains("sosy")) {
            return List.of(3, 4);
        }
        return name.replace(" ", "").contains("swap2") ? List.of(3, 5) : List.of(3);
    }
}
