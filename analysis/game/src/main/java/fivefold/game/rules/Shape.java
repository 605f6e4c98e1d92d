package fivefold.game.rules;

/** What a stone makes along one line, weakest first. */
public enum Shape {
    NONE,
    /** Six or more in a row, under a rule where that does not win. */
    OVERLINE,
    /** One more stone makes a three. */
    TWO,
    /** One more stone makes a four, but not an open one. */
    THREE,
    /** Renju: looks open, but Black may not play any point that would make it an open four. */
    FALSE_THREE,
    /** One more stone makes a four that cannot be stopped. */
    OPEN_THREE,
    /** One more stone wins, and one stone can stop it. */
    FOUR,
    /** Two separate fours on the one line, such as {@code X.XXX.X}. */
    DOUBLE_FOUR,
    /** Four in a row that no single stone can stop. */
    OPEN_FOUR,
    FIVE
}
