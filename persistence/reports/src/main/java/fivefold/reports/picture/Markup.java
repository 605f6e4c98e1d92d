package fivefold.reports.picture;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;

/** Builds SVG or HTML. Whatever is given as text or as an attribute's value stays that. */
public final class Markup {
    private static final int REPLACEMENT = 0xFFFD;

    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    /** {@code attributes} are names and values in turn. */
    public Markup open(String tag, Object... attributes) {
        start(tag, attributes).append('>');
        open.push(tag);
        return this;
    }

    public Markup close() {
        out.append("</").append(open.pop()).append('>');
        return this;
    }

    /** An element of SVG without content, or a void one of HTML. */
    public Markup empty(String tag, Object... attributes) {
        start(tag, attributes).append("/>");
        return this;
    }

    /** An element that holds only text. */
    public Markup element(String tag, String text, Object... attributes) {
        return open(tag, attributes).text(text).close();
    }

    public Markup text(String text) {
        text.codePoints().forEach(this::escape);
        return this;
    }

    /** Markup, a style sheet or a script of Fivefold's own. */
    public Markup verbatim(String trusted) {
        out.append(trusted);
        return this;
    }

    /** A number as short as is exact enough for drawing, in any locale. */
    public static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    @Override
    public String toString() {
        return out.toString();
    }

    private StringBuilder start(String tag, Object... attributes) {
        out.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            out.append(' ').append(attributes[i]).append("=\"");
            text(attributes[i + 1] instanceof Double value ? number(value) : attributes[i + 1].toString());
            out.append('"');
        }
        return out;
    }

    private void escape(int character) {
        switch (character) {
            case '&' -> out.append("&amp;");
            case '<' -> out.append("&lt;");
            case '>' -> out.append("&gt;");
            case '"' -> out.append("&quot;");
            default -> out.appendCodePoint(isAllowed(character) ? character : REPLACEMENT);
        }
    }

    /** XML has no way to write the others. */
    private static boolean isAllowed(int character) {
        return character < ' '
                ? character == '\n' || character == '\r' || character == '\t'
                : Character.getType(character) != Character.SURROGATE && character != 0xFFFE && character != 0xFFFF;
    }
}
