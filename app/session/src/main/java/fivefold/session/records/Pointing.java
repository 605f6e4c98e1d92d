package fivefold.session.records;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.session.events.Signal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the user is pointing at, which links a board to the other views. Boards side by side do not share it. */
public final class Pointing {
    private final Signal changed = new Signal();
    private @Nullable Target target;

    private @Nullable Highlight highlight;

    private @Nullable Quoted quoted;

    private record Quoted(Document document, Position position, QuotedLine quote) {}

    private record Highlight(Document document, Position position, List<Point> points) {}

    private record Target(Document document, Point point, boolean preview) {}

    public Signal changed() {
        return changed;
    }

    /** The point of a record's board that is under the mouse or the keyboard cursor, or whose row is under the mouse. */
    public @Nullable Point pointIn(Document document) {
        return target != null
                        && target.document().equals(document)
                        && target.point().isOn(document.position().size())
                ? target.point()
                : null;
    }

    /** Whether the engine's line from that point is to be laid on the board. */
    public boolean isPreviewing() {
        return target != null && target.preview();
    }

    public void at(Document document, @Nullable Point point) {
        set(point == null ? null : new Target(document, point, false));
    }

    public void preview(Document document, Point point) {
        set(new Target(document, point, true));
    }

    /** Singles points out, for as long as the record's board shows its present position. */
    public void highlight(Document document, List<Point> points) {
        highlight = new Highlight(document, document.position(), points);
        changed.fire();
    }

    public void clearHighlight() {
        highlight = null;
        changed.fire();
    }

    public List<Point> highlightIn(Document document) {
        return highlight != null
                        && highlight.document().equals(document)
                        && highlight.position().equals(document.position())
                ? highlight.points()
                : List.of();
    }

    /** Lays what a text names on the record's board, or with null takes it off. */
    public void quote(Document document, @Nullable QuotedLine quote) {
        quoted = quote == null ? null : new Quoted(document, document.position(), quote);
        changed.fire();
    }

    public @Nullable QuotedLine quoteIn(Document document) {
        return quoted != null
                        && quoted.document().equals(document)
                        && quoted.position().equals(document.position())
                ? quoted.quote()
                : null;
    }

    private void set(@Nullable Target other) {
        if (!Objects.equals(target, other)) {
            target = other;
            changed.fire();
        }
    }
}
