package fivefold.database.games;

import fivefold.game.words.Words;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of a list of games. */
public enum GameColumn {
    BLACK,
    BLACK_RATING,
    WHITE,
    WHITE_RATING,
    RESULT,
    DATE,
    LENGTH,
    RULE,
    OPENING,
    EVENT;

    public static final Comparator<GameRow> LATEST_FIRST = DATE.order(false);

    public String title() {
        return GameDatabase.TEXT.nameOf(this);
    }

    public String cell(GameRow game) {
        return switch (this) {
            case BLACK -> game.black().text();
            case BLACK_RATING -> Objects.toString(game.blackRating(), "");
            case WHITE -> game.white().text();
            case WHITE_RATING -> Objects.toString(game.whiteRating(), "");
            case RESULT -> Words.points(game.result());
            case DATE -> game.date();
            case LENGTH -> Integer.toString(game.plies());
            case RULE -> Words.of(game.rule());
            case OPENING -> game.opening() == null ? "" : Words.of(game.opening());
            case EVENT -> game.event();
        };
    }

    /** Whether its usual order begins with the highest: the latest, the longest, the best rated. */
    public boolean descends() {
        return this == BLACK_RATING || this == WHITE_RATING || this == DATE || this == LENGTH;
    }

    /** Either way, games without a value come last, and of equals the one that was stored last comes first. */
    public Comparator<GameRow> order(boolean reversed) {
        boolean down = descends() != reversed;
        Comparator<GameRow> order = switch (this) {
            case BLACK -> byText(game -> game.black().text(), down);
            case BLACK_RATING -> by(GameRow::blackRating, down);
            case WHITE -> byText(game -> game.white().text(), down);
            case WHITE_RATING -> by(GameRow::whiteRating, down);
            case RESULT -> by(GameRow::result, down);
            case DATE -> by(game -> DateRange.ALL.holds(game.date()) ? game.date() : null, down);
            case LENGTH -> by(GameRow::plies, down);
            case RULE -> by(GameRow::rule, down);
            case OPENING -> by(GameRow::opening, down);
            case EVENT -> byText(GameRow::event, down);
        };
        return order.thenComparingInt(game -> -game.id());
    }

    private static <T extends Comparable<T>> Comparator<GameRow> by(
            Function<GameRow, @Nullable T> value, boolean down) {
        Comparator<T> order = down ? Comparator.reverseOrder() : Comparator.naturalOrder();
        return Comparator.comparing(value, Comparator.nullsLast(order));
    }

    private static Comparator<GameRow> byText(Function<GameRow, String> text, boolean down) {
        Comparator<String> order = down ? String.CASE_INSENSITIVE_ORDER.reversed() : String.CASE_INSENSITIVE_ORDER;
        return Comparator.comparing(text, Comparator.comparing(String::isEmpty).thenComparing(order));
    }
}
