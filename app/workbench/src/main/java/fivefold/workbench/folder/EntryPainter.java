package fivefold.workbench.folder;

import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.scene.BoardScene;
import fivefold.session.board.Viewport;
import fivefold.session.files.FolderEntry;
import fivefold.session.files.Thumbnail;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Icons;
import fivefold.workbench.ui.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;

/** Paints a row of the listing: a small board or a folder, and up to three lines beside it. */
final class EntryPainter {
    static final int ROW_HEIGHT = 84;

    private static final int GAP = 3;
    private static final int SIDE = ROW_HEIGHT - 2 * GAP;

    private final Control owner;

    private final ScenePainter painter;

    EntryPainter(Control owner) {
        this.owner = owner;
        this.painter = new ScenePainter(owner);
    }

    void paint(GC gc, int top, boolean selected, FolderEntry entry, Thumbnail thumbnail) {
        List<String> lines = linesOf(entry, thumbnail);
        int lineHeight = gc.getFontMetrics().getHeight() + GAP;
        int y = top + (ROW_HEIGHT - lines.size() * lineHeight) / 2;
        Color onSelection = owner.getDisplay().getSystemColor(SWT.COLOR_LIST_SELECTION_TEXT);
        for (int line = 0; line < lines.size(); line++) {
            gc.setForeground(selected ? onSelection : line == 0 ? Widgets.blend(owner, 1) : Widgets.quiet(owner));
            gc.drawString(lines.get(line), SIDE + 5 * GAP, y + line * lineHeight, true);
        }
        Position board = thumbnail.board();
        if (board == null) {
            Image icon = Icons.get(entry.isFolder() ? "open" : "board");
            int inset = (SIDE - icon.getBounds().width) / 2;
            gc.drawImage(icon, 2 * GAP + inset, top + GAP + inset);
        } else {
            paint(gc, top, board);
        }
    }

    static List<String> linesOf(FolderEntry entry, Thumbnail thumbnail) {
        return Stream.of(entry.name(), thumbnail.heading(), thumbnail.facts())
                .filter(line -> !line.isEmpty())
                .map(line -> line.substring(0, Math.min(line.length(), 200)).replaceAll("[\\s\\p{Cc}]+", " "))
                .toList();
    }

    /** The stones alone: at this size a grid would hide them. */
    private void paint(GC gc, int top, Position board) {
        int cell = SIDE / board.size();
        int inset = (SIDE - cell * (board.size() - 1)) / 2;
        gc.setBackground(ScenePainter.colour(BoardScene.WOOD));
        gc.fillRectangle(2 * GAP, top + GAP, SIDE, SIDE);
        List<Figure> stones = Arrays.stream(Side.values())
                .flatMap(side -> board.stones(side).stream()
                        .<Figure>map(point -> new Figure.Disc(Spot.of(point), 0.5, Ink.on(side.opponent()))))
                .toList();
        painter.paint(gc, new Viewport(board.size(), cell, 2 * GAP + inset, top + GAP + SIDE - inset), stones);
    }
}
