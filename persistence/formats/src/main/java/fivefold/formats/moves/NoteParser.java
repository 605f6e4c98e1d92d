package fivefold.formats.moves;

import fivefold.formats.games.Sides;
import fivefold.formats.games.TextLine;
import fivefold.game.study.Glyph;
import java.util.regex.Pattern;

/** Tells what a token among the moves says. */
final class NoteParser {
    private static final Pattern SWAP = Pattern.compile(Tokenizer.SWAP);
    private static final Pattern ADD_TWO = Pattern.compile(Tokenizer.ADD_TWO);
    private static final Pattern OPENING = Pattern.compile("[a-z]\\d\\d? ?.[DI]\\d\\d?.$");

    private NoteParser() {}

    /** {@code depth} is the number of variations that the line is in. */
    static Note parse(Token token, TextLine line, int depth) {
        String plain = token.of(line.plain());
        return switch (token.kind()) {
            case SWAP -> new Note.Swap();
            case ADD_TWO -> new Note.TwoAdded();
            case COLOUR -> new Note.Colour(Sides.in(plain));
            case GLYPH -> new Note.Verdict(Glyph.ofSymbol(plain).orElseThrow());
            case COMMENT -> inWords(inside(token, line));
            case BRACKETS ->
                namesOpening(token, line) ? inWords(inside(token, line)) : inBrackets(inside(token, line), depth);
            default -> new Note.Comment(token.of(line.text()));
        };
    }

    /** The text of a comment or of brackets, without the signs that mark it. */
    static TextLine inside(Token token, TextLine line) {
        String plain = token.of(line.plain());
        int opener = plain.startsWith("/") ? 2 : 1;
        boolean toEndOfLine = plain.startsWith("//") || plain.startsWith(";") || plain.startsWith("#");
        return line.part(token.start() + opener, token.end() - (toEndOfLine ? 0 : opener));
    }

    /** A lone D4 is the number of an opening where the move before it is in lower case. */
    private static boolean namesOpening(Token brackets, TextLine line) {
        return OPENING.matcher(line.text())
                .region(Math.max(0, brackets.start() - "h10 ".length()), brackets.end())
                .find();
    }

    /** One point with words around it is a comment that mentions it, unless it has a move number. */
    private static Note inBrackets(TextLine inside, int depth) {
        MoveLine moves = LineParser.parseVariation(inside, depth + 1);
        if (moves == null || moves.moves().isEmpty()) {
            return inWords(inside);
        }
        boolean worded = !moves.label().isEmpty() || moves.remarks().contains(LineParser.WORDS_AS_COMMENT);
        boolean variation = moves.isNumbered()
                || (moves.fault().isEmpty() && (!worded || moves.moves().size() > 1));
        return variation ? new Note.Variation(moves) : inWords(inside);
    }

    private static Note inWords(TextLine words) {
        if (ADD_TWO.matcher(words.plain()).matches()) {
            return new Note.TwoAdded();
        }
        return SWAP.matcher(words.plain()).matches() ? new Note.Swap() : new Note.Comment(words.text());
    }
}
