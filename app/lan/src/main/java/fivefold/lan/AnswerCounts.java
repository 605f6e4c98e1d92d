package fivefold.lan;

import fivefold.game.Move;
import fivefold.game.words.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How many gave each answer. */
public final class AnswerCounts {
    private AnswerCounts() {}

    /** Such as "h8 × 5, i9 × 2", the commonest first. */
    public static String of(List<Move> answers) {
        return answers.stream()
                .collect(Collectors.groupingBy(move -> move, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<Move, Long>comparingByValue().reversed())
                .map(entry -> entry.getKey() + " × " + entry.getValue())
                .collect(Words.listing());
    }
}
