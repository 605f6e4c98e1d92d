package fivefold.session.help;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Text without a line break. In an item or a row, a tab parts the label from the rest. */
public record Paragraph(Kind kind, List<Span> spans) {
    public enum Kind {
        TITLE,
        HEADING,
        TEXT,
        ITEM,
        ROW,
        /** A further cell of the row above. */
        CELL,
        CODE,
        /** Its one span has the picture's file as its target. */
        PICTURE
    }

    public enum Style {
        PLAIN,
        BOLD,
        ITALIC,
        CODE
    }

    public record Span(String text, Style style, @Nullable PageAddress target) {}

    public String text() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    /** Whether this is the heading that an anchor names, by the rule that GitHub uses for the same pages. */
    public boolean hasAnchor(String anchor) {
        return (kind == Kind.TITLE || kind == Kind.HEADING)
                && text().toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                        .replace(' ', '-')
                        .equals(anchor);
    }
}
