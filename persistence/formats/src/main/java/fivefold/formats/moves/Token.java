package fivefold.formats.moves;

/** A piece of a line of move text. What lies between two is only space and punctuation. */
record Token(Kind kind, int start, int end) {
    enum Kind {
        SCORE,
        MOVE,
        NUMBER,
        SWAP,
        /** Says that the players did not swap. */
        NO_SWAP,
        /** Says that two stones were added, under Swap2. */
        ADD_TWO,
        /** The name of the side that makes the next move. */
        COLOUR,
        WORD,
        /** A letter or two, or bytes that are no text: more likely what is left of a move than a word. */
        SCRAP,
        GLYPH,
        SIGN,
        /** A comment with the signs that mark it. */
        COMMENT,
        /** Brackets, and the variation or the comment in them. */
        BRACKETS,
        /** The rest of the line, from a bracket that is not closed. */
        UNCLOSED
    }

    boolean is(Kind other) {
        return kind == other;
    }

    boolean isText() {
        return kind == Kind.WORD || kind == Kind.SCRAP;
    }

    /** Whether it becomes a {@link Note}, and so does not interrupt the moves around it. */
    boolean isNote() {
        return switch (kind) {
            case SCORE, MOVE, NUMBER, WORD, SCRAP, SIGN -> false;
            case SWAP, NO_SWAP, ADD_TWO, COLOUR, GLYPH, COMMENT, BRACKETS, UNCLOSED -> true;
        };
    }

    String of(String text) {
        return text.substring(start, end);
    }
}
