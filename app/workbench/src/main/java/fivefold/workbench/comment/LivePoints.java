package fivefold.workbench.comment;

import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.records.QuotedLine;
import fivefold.study.mentions.Mentions;
import fivefold.workbench.ui.Widgets;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** Makes the points in a text live: pointing at one lays its line on the board, up to there, and a click plays that. */
final class LivePoints {

    private final StyledText field;
    private final OpenRecords openRecords;
    private final Pointing pointing;
    private final Consumer<QuotedLine> player;
    private final IntPredicate instead;
    private @Nullable Hit hovered;
    private @Nullable Hit pressed;
    private int size;

    /** The first {@code length} points of a run, which begins at {@code offset} of the whole text. */
    private record Hit(Mentions.Run run, int length, int offset) {}

    /** {@code instead} tells, by its offset, a line that takes the place of the last move. */
    LivePoints(
            StyledText field,
            OpenRecords openRecords,
            Pointing pointing,
            Consumer<QuotedLine> player,
            IntPredicate instead) {
        this.field = field;
        this.openRecords = openRecords;
        this.pointing = pointing;
        this.player = player;
        this.instead = instead;
        field.addLineStyleListener(event -> event.styles = stylesOf(event.lineText, event.lineOffset));
        field.addListener(
                SWT.MouseMove, event -> hover((event.stateMask & SWT.BUTTON_MASK) == 0 ? hitAt(event) : null));
        field.addListener(SWT.MouseExit, event -> hover(null));
        field.addListener(SWT.Modify, event -> hover(null));
        field.addListener(SWT.MouseDown, event -> pressed = event.button == 1 ? hitAt(event) : null);
        field.addListener(SWT.MouseUp, this::click);
        Widgets.listen(field, openRecords.changed(), this::followBoard);
        followBoard();
    }

    /** What is a point depends on the size of the board. */
    private void followBoard() {
        if (size != openRecords.active().position().size()) {
            size = openRecords.active().position().size();
            field.redrawRange(0, field.getCharCount(), true);
        }
    }

    private StyleRange[] stylesOf(String line, int offset) {
        return Mentions.runsIn(line, size).stream()
                .flatMap(run -> run.mentions().stream())
                .map(mention -> new StyleRange(
                        offset + mention.start(), mention.end() - mention.start(), Widgets.linkColour(field), null))
                .toArray(StyleRange[]::new);
    }

    private @Nullable Hit hitAt(Event mouse) {
        int nearest = field.getOffsetAtPoint(new org.eclipse.swt.graphics.Point(mouse.x, mouse.y));
        if (nearest < 0) {
            return null;
        }
        int line = field.getLineAtOffset(nearest);
        int start = field.getOffsetAtLine(line);
        for (Mentions.Run run : Mentions.runsIn(field.getLine(line), size)) {
            for (int index = 0; index < run.mentions().size(); index++) {
                Mentions.Mention mention = run.mentions().get(index);
                boolean near = nearest >= start + mention.start() && nearest <= start + mention.end();
                if (near
                        && field.getTextBounds(start + mention.start(), start + mention.end() - 1)
                                .contains(mouse.x, mouse.y)) {
                    return new Hit(run, index + 1, start + run.mentions().get(0).start());
                }
            }
        }
        return null;
    }

    private void hover(@Nullable Hit hit) {
        if (!Objects.equals(hit, hovered)) {
            hovered = hit;
            field.setCursor(hit == null ? null : field.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
            pointing.quote(openRecords.active(), hit == null ? null : quote(hit));
        }
    }

    /** A drag selects text, as it does anywhere. */
    private void click(Event mouse) {
        Hit hit = hitAt(mouse);
        if (hit != null && hit.equals(pressed) && field.getSelectionCount() == 0) {
            QuotedLine quote = quote(hit);
            hover(null);
            player.accept(quote);
        }
        pressed = null;
    }

    private QuotedLine quote(Hit hit) {
        return QuotedLine.of(openRecords.active().now(), hit.run(), hit.length(), instead.test(hit.offset()));
    }
}
