package fivefold.game.study;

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

    /** What is written after the move, such as "!?". */
    public String symbol() {
        return symbol;
    }
}
