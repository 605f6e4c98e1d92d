package fivefold.game.words;

import fivefold.game.Foul;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.opening.Opening;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The game's vocabulary in the user's language, shared by the window and the commands. */
public final class Words {
    private static final Messages TEXT = Messages.of(Words.class);

    private Words() {}

    /** The name of a side, rule, result, foul, shape, direction, glyph or opening. */
    public static String of(Enum<?> constant) {
        return TEXT.nameOf(constant);
    }

    /** Such as "Renju 15×15". */
    public static String board(Position position) {
        return TEXT.get("board", of(position.rule()), position.size());
    }

    /** Such as "Sosei 疏星 / 疎星 (D3)": the Japanese name follows the Chinese one where it is written differently. */
    public static String opening(Opening opening) {
        return TEXT.get(
                opening.chinese().equals(opening.japanese()) ? "opening" : "opening.twoScripts",
                opening.number(),
                of(opening),
                opening.chinese(),
                opening.japanese());
    }

    /** The name that goes beside {@link #of} an opening: the Chinese one, or for Chinese readers the Latin one. */
    public static String otherName(Opening opening) {
        return TEXT.get(
                "opening.other",
                opening.chinese(),
                opening.name().charAt(0) + Ids.of(opening).substring(1));
    }

    /** Joins the items of a list within a sentence. */
    public static Collector<CharSequence, ?, String> listing() {
        return Collectors.joining(TEXT.get("between.items"));
    }

    public static String list(Collection<String> items) {
        return items.stream().collect(listing());
    }

    public static String clauses(Collection<String> clauses) {
        return String.join(TEXT.get("between.clauses"), clauses);
    }

    public static Collector<CharSequence, ?, String> sentences() {
        return Collectors.joining(TEXT.get("between.sentences"));
    }

    public static String sentences(String first, String second) {
        return first + TEXT.get("between.sentences") + second;
    }

    /** Ends a phrase with a full stop. */
    public static String sentence(String phrase) {
        return TEXT.get("sentence", phrase);
    }

    /** Such as "1-0", and nothing for a game without a result. */
    public static String points(@Nullable Result result) {
        return result == null
                ? ""
                : switch (result) {
                    case BLACK -> "1-0";
                    case WHITE -> "0-1";
                    case DRAW -> "½-½";
                };
    }

    /** Whose turn it is, or how the game ended. */
    public static String state(Position position) {
        Outcome outcome = position.outcome();
        if (outcome == null) {
            return TEXT.get("state.toMove", of(position.toMove()));
        }
        if (outcome.result() == Result.DRAW) {
            return TEXT.get("state.draw");
        }
        List<Point> points = outcome.points();
        Foul foul = outcome.foul();
        return foul != null
                ? TEXT.get("state.foul", points.get(0), of(foul))
                : TEXT.get("state.five", of(outcome.result()), points.get(0), points.get(points.size() - 1));
    }
}
