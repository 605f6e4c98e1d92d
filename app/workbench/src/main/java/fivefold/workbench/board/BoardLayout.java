package fivefold.workbench.board;

import fivefold.session.board.BoardRoom;
import fivefold.session.records.Document;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Layout;

/** Lays out a board and the {@link Forms#scrolling} column that goes with it, as {@link BoardRoom} says. */
final class BoardLayout extends Layout {
    private static final int COLUMN_DIGITS = 28;
    private static final int BAND_DIGITS = 20;
    private static final double SHARE_BESIDE_A_PICTURE = 0.55;

    private final Control board;
    private final Composite column;
    private final Document document;
    private final int digit;

    BoardLayout(Control board, Composite column, Document document) {
        this.document = document;
        this.board = board;
        this.column = column;
        this.digit = Widgets.widthOf(column, 1);
    }

    @Override
    protected Point computeSize(Composite tab, int widthHint, int heightHint, boolean flush) {
        return new Point(Math.max(0, widthHint), Math.max(0, heightHint));
    }

    @Override
    protected void layout(Composite tab, boolean flush) {
        Rectangle area = tab.getClientArea();
        // A practice's letters are large, and grow with the tab.
        int practice = document.mode().hidesStudy() ? Math.min(area.width, area.height) * 3 / 5 : 0;
        // A picture needs nearly as much room as the board.
        BoardRoom room = document.tools().picture() != null
                ? new BoardRoom((int) (area.width * SHARE_BESIDE_A_PICTURE), area.height, true)
                : BoardRoom.in(
                        area.width,
                        area.height,
                        Math.max(practice, COLUMN_DIGITS * digit),
                        Math.max(practice, BAND_DIGITS * digit));
        board.setBounds(0, 0, room.width(), room.height());
        int x = room.beside() ? room.width() : 0;
        int y = room.beside() ? 0 : room.height();
        Point before = column.getParent().getSize();
        column.getParent().setBounds(x, y, area.width - x, area.height - y);
        // A change of size has refitted it already.
        if (before.equals(column.getParent().getSize())) {
            Forms.refit(column);
        }
    }
}
