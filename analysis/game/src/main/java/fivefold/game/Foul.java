package fivefold.game;

/** Why Renju forbids a point to Black. */
public enum Foul {
    OVERLINE,
    DOUBLE_FOUR,
    DOUBLE_THREE
}
