package fivefold.formats.sgf;

import fivefold.formats.tree.Damage;
import java.io.IOException;
import java.io.Reader;

/** The characters of a file, with their line and column. Every kind of line end comes as a line feed. */
final class SgfInput {
    static final int END = -1;

    private static final int FULL_WIDTH_SHIFT = '！' - '!';

    private final Reader in;
    private final char[] buffer = new char[1 << 13];
    private int next;
    private int end;
    private long line = 1;
    private long column = 1;

    /** Where a character is. */
    record Place(long line, long column) {
        String inWords() {
            return SgfFormat.TEXT.get("place", Long.toString(line), Long.toString(column));
        }

        Damage damage(String reason) {
            return new Damage(inWords(), reason);
        }
    }

    SgfInput(Reader in) {
        this.in = in;
    }

    /** ASCII for what an East Asian keyboard types in its place. */
    static String narrow(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) narrow(characters[i]);
        }
        return new String(characters);
    }

    static int narrow(int character) {
        if (character == '\u00A0' || character == '\u3000' || character == '\uFEFF') {
            return ' ';
        }
        return character >= '！' && character <= '～' ? character - FULL_WIDTH_SHIFT : character;
    }

    /** That of the next character. */
    Place place() {
        return new Place(line, column);
    }

    int peek() throws IOException {
        if (next == end) {
            next = 0;
            end = Math.max(in.read(buffer), 0);
        }
        return next < end ? buffer[next] : END;
    }

    int read() throws IOException {
        int character = peek();
        if (character == END) {
            return END;
        }
        next++;
        if (character != '\n' && character != '\r') {
            column++;
            return character;
        }
        if (character == '\r' && peek() == '\n') {
            next++;
        }
        line++;
        column = 1;
        return '\n';
    }

    /** Passes white space and control characters, and returns what follows in its narrow form, without taking it. */
    int peekSign() throws IOException {
        int sign = narrow(peek());
        while (sign != END && sign <= ' ') {
            read();
            sign = narrow(peek());
        }
        return sign;
    }
}
