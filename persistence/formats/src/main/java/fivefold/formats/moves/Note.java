package fivefold.formats.moves;

import fivefold.game.Side;
import fivefold.game.study.Glyph;

/** What stands among the moves of a line and is no move. */
sealed interface Note {
    /** A note, and how many moves of its line come before it. */
    record At(int movesBefore, Note note) {}

    record Comment(String text) implements Note {}

    record Verdict(Glyph glyph) implements Note {}

    record Swap() implements Note {}

    record TwoAdded() implements Note {}

    /** Names the side that makes the next move. */
    record Colour(Side side) implements Note {}

    record Variation(MoveLine moves) implements Note {}
}
