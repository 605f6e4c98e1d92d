package fivefold.workbench.board;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.session.board.BoardSpeech;
import fivefold.session.records.Document;
import fivefold.workbench.ui.Widgets;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/**
 * Presents the board to a screen reader. Its name is the latest move, or the point under the keyboard's cursor, since a
 * reader speaks a name when it changes; its description lists the stones.
 */
final class BoardAccessibility {
    private final Control canvas;
    private final Document document;
    private @Nullable Point cursor;
    private Position spoken;

    BoardAccessibility(Control canvas, Document document) {
        this.canvas = canvas;
        this.document = document;
        spoken = document.position();
        canvas.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name()));
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getDescriptionAdapter(
                        event -> event.result = BoardSpeech.ofStones(document.position())));
        Widgets.listen(canvas, document.changed(), () -> {
            if (!document.position().equals(spoken)) {
                spoken = document.position();
                tellOf(null);
            }
        });
    }

    /** Null for the latest move. */
    void tellOf(@Nullable Point point) {
        cursor = point;
        canvas.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        canvas.getAccessible().sendEvent(ACC.EVENT_DESCRIPTION_CHANGED, null);
    }

    private String name() {
        return cursor == null
                ? BoardSpeech.ofMove(document.position(), document.now().moves())
                : BoardSpeech.ofPoint(document.position(), cursor);
    }
}
