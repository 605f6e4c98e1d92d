package fivefold.game;

/** What a player does on a turn: put a stone on a {@link Point}, or pass. {@code toString} gives the notation. */
public sealed interface Move permits Point, Pass {
    /** The move that places no stone. */
    Move PASS = Pass.INSTANCE;
}
