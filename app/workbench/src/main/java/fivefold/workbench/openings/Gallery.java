package fivefold.workbench.openings;

import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Scores;
import fivefold.session.board.Viewport;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The 26 openings as small boards. A click, or Enter, picks one. */
public final class Gallery extends TitledDialog {
    private static final Messages TEXT = Messages.of(Gallery.class);
    private static final int COLUMNS = 7;
    private static final int CELL = 14;
    /** Each opening lies within this many points of the centre. */
    private static final int REACH = 2;

    private static final int CENTRE = 7;
    private static final int SIDE = (2 * REACH + 1) * CELL;
    private static final int GAP = 4;
    private static final int DIGITS = 19;

    private final List<Canvas> tiles = new ArrayList<>();
    private @Nullable Opening chosen;

    private Gallery() {
        super(TEXT.get("gallery"), "");
    }

    /** Null if the user picks none. */
    public static @Nullable Opening ask() {
        Gallery gallery = new Gallery();
        gallery.open();
        return gallery.chosen;
    }

    @Override
    protected void fill(Composite area) {
        Label note = Forms.paragraph(area, "gallery-note", TEXT.get("gallery.note"));
        ((GridData) note.getLayoutData()).widthHint = Widgets.widthOf(note, COLUMNS * DIGITS);
        Composite grid = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(COLUMNS).spacing(GAP, GAP).applyTo(grid);
        for (Opening opening : Opening.values()) {
            tile(grid, opening);
            if (opening == Opening.YUSEI) {
                // The indirect openings begin a row of their own.
                new Label(grid, SWT.NONE);
            }
        }
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    }

    private void tile(Composite grid, Opening opening) {
        Canvas tile = Widgets.name(
                new Canvas(grid, SWT.DOUBLE_BUFFERED), "opening-" + Ids.of(opening), Words.opening(opening));
        int index = tiles.size();
        tiles.add(tile);
        tile.setCursor(tile.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        tile.setToolTipText(TEXT.get("gallery.tip", Words.opening(opening), Notation.spaced(opening.moves())));
        GridDataFactory.swtDefaults()
                .hint(Widgets.widthOf(tile, DIGITS), SIDE + 3 * GAP + 2 * lineHeight(tile))
                .applyTo(tile);
        ScenePainter painter = new ScenePainter(tile);
        tile.addListener(SWT.Paint, event -> paint(event.gc, tile, painter, opening));
        tile.addListener(SWT.MouseUp, event -> pick(opening));
        tile.addListener(SWT.MouseEnter, event -> tile.setFocus());
        tile.addListener(SWT.FocusIn, event -> tile.redraw());
        tile.addListener(SWT.FocusOut, event -> tile.redraw());
        tile.addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB || event.keyCode == SWT.ESC);
        tile.addListener(SWT.KeyDown, event -> {
            switch (event.keyCode) {
                case SWT.CR, SWT.KEYPAD_CR, SWT.SPACE -> pick(opening);
                case SWT.ARROW_LEFT -> focus(index - 1);
                case SWT.ARROW_RIGHT -> focus(index + 1);
                case SWT.ARROW_UP -> focus(index - COLUMNS);
                case SWT.ARROW_DOWN -> focus(index + COLUMNS);
                default -> {}
            }
        });
    }

    private void focus(int index) {
        tiles.get(Math.max(0, Math.min(tiles.size() - 1, index))).setFocus();
    }

    private void pick(Opening opening) {
        chosen = opening;
        close();
    }

    private static void paint(GC gc, Canvas tile, ScenePainter painter, Opening opening) {
        Rectangle area = tile.getClientArea();
        int line = lineHeight(tile);
        gc.setBackground(Widgets.blend(tile, tile.isFocusControl() ? 0.14 : 0));
        gc.fillRectangle(area);
        gc.setForeground(Widgets.blend(tile, 1));
        gc.drawString(Words.otherName(opening), SIDE + 3 * GAP, GAP + line, true);
        if (!opening.japanese().equals(opening.chinese())) {
            gc.drawString(opening.japanese(), SIDE + 3 * GAP, GAP + 2 * line + GAP, true);
        }
        gc.setForeground(Widgets.quiet(tile));
        gc.drawString(opening.number(), SIDE + 3 * GAP, GAP, true);
        gc.drawString(Words.of(opening.verdict()), GAP, SIDE + 2 * GAP + line, true);
        gc.setForeground(Widgets.blend(tile, 1));
        gc.setFont(Widgets.bold());
        gc.drawString(Words.of(opening), GAP, SIDE + 2 * GAP, true);

        Chapter chapter = Chapter.ofLine(Opening.board(), opening.moves());
        Position position = chapter.positionAt(chapter.mainLineEnd());
        BoardState state = new BoardState(position, opening.moves(), Node.EMPTY_ROOT, Scores.none(position.toMove()));
        int middle = GAP + SIDE / 2;
        gc.setClipping(GAP, GAP, SIDE, SIDE);
        painter.paint(
                gc,
                new Viewport(position.size(), CELL, middle - CENTRE * CELL, middle + CENTRE * CELL),
                BoardScene.compose(state, List.of()));
    }

    private static int lineHeight(Control control) {
        GC gc = new GC(control);
        try {
            return gc.stringExtent("0").y;
        } finally {
            gc.dispose();
        }
    }
}
