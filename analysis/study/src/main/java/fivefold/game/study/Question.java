package fivefold.game.study;

import fivefold.game.Point;
import fivefold.game.Symmetry;
import fivefold.study.mentions.Mentions;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a lesson asks the side to move.
 *
 * @param prompt may be empty, which asks for the best move
 * @param answers the moves that are accepted; hints lead to the first
 * @param hints in the order in which they are given
 * @param replies what to say to likely wrong moves, sorted by point
 */
public record Question(String prompt, List<Point> answers, List<String> hints, Map<Point, String> replies) {
    /** Copies the collections, drops repeated answers and sorts the replies. */
    public Question {
        answers = answers.stream().distinct().toList();
        hints = List.copyOf(hints);
        replies = Collections.unmodifiableMap(new TreeMap<>(replies));
    }

    /** Every point that is named outside the texts. */
    public List<Point> points() {
        return Stream.concat(answers.stream(), replies.keySet().stream()).toList();
    }

    /** The prompt, the hints and the replies. */
    public List<String> texts() {
        return Stream.of(List.of(prompt), hints, replies.values())
                .flatMap(Collection::stream)
                .toList();
    }

    Question transformed(Symmetry symmetry, int size) {
        UnaryOperator<String> turn = text -> {
            String turned = Mentions.transformed(text, symmetry, size);
            return Limits.fitsComment(turned) ? turned : text;
        };
        Map<Point, String> moved = new TreeMap<>();
        replies.forEach((point, reply) -> moved.put(symmetry.apply(point, size), turn.apply(reply)));
        return new Question(
                turn.apply(prompt),
                symmetry.apply(answers, size),
                hints.stream().map(turn).toList(),
                moved);
    }
}
