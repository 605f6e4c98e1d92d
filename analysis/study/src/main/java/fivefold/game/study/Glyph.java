package fivefold.game.study;

import java.util.Optional;
import java.util.stream.Stream;

/** A verdict on a move, in the order of the keys 1 to 6. */
public enum Glyph {
    GOOD("!"),
    MISTAKE("?"),
    BRILLIANT("!!"),
    BLUNDER("??"),
    INTERESTING("!?"),
    DUBIOUS("?!");

    private final String symbol;

    Glyph(String symbol) {
        this.symbol = symbol;
    }

    /** The glyph that is written so, if there is one. */
    public static Optional<Glyph> ofSymbol(String symbol) {
        return Stream.of(values()).filter(glyph -> glyph.symbol.equals(symbol)).findFirst();
    }

    /** What is written after the move, such as "!?". */
    public String symbol() {
        return symbol;
    }
}
