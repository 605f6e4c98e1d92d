package fivefold.formats.sgf;

import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.game.text.Ids;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The properties that stand for something in a study. Those that begin with FF are Fivefold's own. */
final class Names {
    /** Of a game: the rule, where that is only a guess. */
    static final String ASSUMED_RULE = "FFASSUMED";
    /** Of a game: the opening rule, where {@code RU} does not name it. */
    static final String OPENING_RULE = "FFOPENING";

    static final String SWAPS = "FFSWAPS";
    /** Of a game: the fourth and fifth stone were added under Swap2. */
    static final String TWO_ADDED = "FFADDED";
    /** Of a move: its board text, where a label of the node before cannot stand for that. */
    static final String BOARD_TEXT = "FFTEXT";

    static final String MARKED = "FFMARK";
    /** Of a move: verdict, score, depth and bound, divided by spaces. */
    static final String RATING = "FFRATING";

    /** What is always written afresh, and so never kept. */
    static final Set<String> STRUCTURE = Set.of("GM", "FF", "CA", "AP", "SZ", "AB", "AW", "AE", "PL", "B", "W");

    private Names() {}

    static String of(GameInfo.Tag tag) {
        return switch (tag) {
            case BLACK -> "PB";
            case WHITE -> "PW";
            case EVENT -> "EV";
            case SITE -> "PC";
            case ROUND -> "RO";
            case DATE -> "DT";
        };
    }

    static String of(Marks.Symbol symbol) {
        return switch (symbol) {
            case CIRCLE -> "CR";
            case SQUARE -> "SQ";
            case TRIANGLE -> "TR";
            case CROSS -> "MA";
        };
    }

    static String of(Side side) {
        return side == Side.BLACK ? "B" : "W";
    }

    static String of(Glyph glyph) {
        return switch (glyph) {
            case GOOD, BRILLIANT -> "TE";
            case MISTAKE, BLUNDER -> "BM";
            case INTERESTING -> "IT";
            case DUBIOUS -> "DO";
        };
    }

    static String valueOf(Rule rule) {
        return rule.name().charAt(0) + Ids.of(rule).substring(1);
    }

    static String valueOf(Result result) {
        return switch (result) {
            case BLACK -> "B+";
            case WHITE -> "W+";
            case DRAW -> "0";
        };
    }

    static String valueOf(Glyph glyph) {
        return switch (glyph) {
            case GOOD, MISTAKE -> "1";
            case BRILLIANT, BLUNDER -> "2";
            case INTERESTING, DUBIOUS -> "";
        };
    }

    /** The constant that has a name, or null. */
    static <T> @Nullable T find(T[] constants, Function<T, String> nameOf, String name) {
        for (T constant : constants) {
            if (nameOf.apply(constant).equals(name)) {
                return constant;
            }
        }
        return null;
    }
}
