package fivefold.records.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** The white space of a record: each object or array runs along a row or down a column, as its writer chooses. */
final class JsonLayout extends MinimalPrettyPrinter {
    /** Indentation stops growing here, or a deep tree would take space by the square of its depth. */
    private static final int MAX_LEVEL = 24;

    private static final char[] BREAK = ("\n" + "  ".repeat(MAX_LEVEL)).toCharArray();

    private final int maxLevel;
    private final Deque<Flow> open = new ArrayDeque<>();
    private int level;
    private boolean sameRow;

    enum Flow {
        ROW,
        COLUMN
    }

    JsonLayout(boolean indented) {
        maxLevel = indented ? MAX_LEVEL : 0;
    }

    /** To be called once the opening bracket is written. */
    void enter(Flow flow) {
        open.push(flow);
        level += flow == Flow.COLUMN ? 1 : 0;
    }

    /** Keeps the next element of a column on the row of the one before. */
    void stayInRow() {
        sameRow = true;
    }

    @Override
    public void beforeArrayValues(JsonGenerator out) throws IOException {
        if (open.getFirst() == Flow.COLUMN) {
            breakLine(out);
        }
    }

    @Override
    public void beforeObjectEntries(JsonGenerator out) throws IOException {
        beforeArrayValues(out);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(',');
        if (open.getFirst() == Flow.COLUMN && !sameRow) {
            breakLine(out);
        } else {
            out.writeRaw(' ');
        }
        sameRow = false;
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
        writeArrayValueSeparator(out);
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(':');
        out.writeRaw(' ');
    }

    @Override
    public void writeEndArray(JsonGenerator out, int values) throws IOException {
        leave(out, values, ']');
    }

    @Override
    public void writeEndObject(JsonGenerator out, int entries) throws IOException {
        leave(out, entries, '}');
    }

    private void leave(JsonGenerator out, int elements, char bracket) throws IOException {
        if (open.pop() == Flow.COLUMN) {
            level--;
            if (elements > 0) {
                breakLine(out);
            }
        }
        out.writeRaw(bracket);
    }

    private void breakLine(JsonGenerator out) throws IOException {
        out.writeRaw(BREAK, 0, 1 + 2 * Math.min(level, maxLevel));
    }
}
