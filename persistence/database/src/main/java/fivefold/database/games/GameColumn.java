package fivefold.database.games;

import fivefold.game.words.Words;
import java.util.Comparator;
import java.util.Objects;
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
        int sign = descends() != reversed ? -1 : 1;
        return (one, other) -> {
            int order = compare(one, other, sign);
            return order != 0 ? order : Integer.compare(other.id(), one.id());
        };
    }

    /** Spelt out, since a chain of comparators takes several times as long. */
    private int compare(GameRow one, GameRow other, int sign) {
        return switch (this) {
            case BLACK -> byText(one.black().text(), other.black().text(), sign);
            case BLACK_RATING -> byValue(one.blackRating(), other.blackRating(), sign);
            case WHITE -> byText(one.white().text(), other.white().text(), sign);
            case WHITE_RATING -> byValue(one.whiteRating(), other.whiteRating(), sign);
            case RESULT -> byValue(one.result(), other.result(), sign);
            case DATE -> byValue(dateOf(one), dateOf(other), sign);
            case LENGTH -> sign * Integer.compare(one.plies(), other.plies());
            case RULE -> sign * one.rule().compareTo(other.rule());
            case OPENING -> byValue(one.opening(), other.opening(), sign);
            case EVENT -> byText(one.event(), other.event(), sign);
        };
    }

    private static <T extends Comparable<T>> int byValue(@Nullable T one, @Nullable T other, int sign) {
        return one == null || other == null ? Boolean.compare(one == null, other == null) : sign * one.compareTo(other);
    }

    private static int byText(String one, String other, int sign) {
        return one.isEmpty() || other.isEmpty()
                ? Boolean.compare(one.isEmpty(), other.isEmpty())
                : sign * one.compareToIgnoreCase(other);
    }

    /** Null for free text. */
    private static @Nullable String dateOf(GameRow game) {
        return !game.date().isEmpty() && Character.isDigit(game.date().charAt(0)) ? game.date() : null;
    }
}
