package fivefold.formats.sgf;

import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes brackets and properties, and breaks lines between nodes. */
final class SgfOutput {
    private static final int LINE_CHARACTERS = 100;
    private static final int BUFFER_CHARACTERS = 1 << 14;

    private final Writer out;
    private final StringBuilder pending = new StringBuilder();
    private int column;

    SgfOutput(Writer out) {
        this.out = out;
    }

    /** Begins a node, with the brackets that belong before it. */
    void node(String opening) throws IOException {
        if (column >= LINE_CHARACTERS) {
            endLine();
        }
        sign(opening);
    }

    void sign(String text) {
        pending.append(text);
        column += text.length();
    }

    void endLine() throws IOException {
        pending.append('\n');
        column = 0;
        if (pending.length() >= BUFFER_CHARACTERS) {
            out.append(pending);
            pending.setLength(0);
        }
    }

    /** Writes a property whose value needs no escapes, even if it is empty. */
    void word(String name, String value) {
        sign(name);
        value(value);
    }

    /** Writes nothing for an empty text. */
    void text(String name, String text) {
        if (!text.isEmpty()) {
            word(name, Property.escaped(text));
        }
    }

    /** Writes values that are escaped already, and nothing if there are none. */
    void list(String name, List<String> values) {
        if (!values.isEmpty()) {
            sign(name);
            values.forEach(this::value);
        }
    }

    void flush() throws IOException {
        out.append(pending).flush();
    }

    private void value(String value) {
        pending.append('[').append(value).append(']');
        column += value.length() + 2;
    }
}
