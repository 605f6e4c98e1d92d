package fivefold.workbench.moves;

import fivefold.game.Outcome;
import fivefold.game.scene.GameFigures;
import fivefold.game.scene.Perspective;
import fivefold.game.study.Chapter;
import fivefold.game.study.Glyph;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.ui.MoveMenu;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.function.BiConsumer;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.services.EMenuService;
import org.eclipse.jface.viewers.CellLabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.jspecify.annotations.Nullable;

/** The score sheet: each move with its glyph, the win rate after it, and the start of its comment. */
public final class MovesView {
    private static final Messages TEXT = Messages.of(MovesView.class);
    private static final int MOVE_COLUMN_DIGITS = 16;
    private static final int VALUE_COLUMN = 1;
    private static final int INDENT = 18;
    private static final int COMMENT_EXCERPT = 160;

    private final Desk desk;
    private final Assessor assessor;
    private final Settings settings;
    private final TreeViewer viewer;
    private final Sprites sprites;
    private final int unfoldedWidth;
    private @Nullable Chapter shown;
    private @Nullable Perspective perspectiveShown;
    private boolean selecting;
    private int rowHeight;

    @Inject
    MovesView(Composite parent, Desk desk, Assessor assessor, Settings settings, EMenuService menus) {
        this.desk = desk;
        this.assessor = assessor;
        this.settings = settings;
        viewer = new TreeViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.H_SCROLL);
        Tree tree = Widgets.name(viewer.getTree(), "moves", TEXT.get("name"));
        sprites = new Sprites(tree);
        tree.setHeaderVisible(true);
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(new SheetContent());
        column(TEXT.get("column.move"), SWT.LEFT, MOVE_COLUMN_DIGITS, this::labelMove);
        column("", SWT.RIGHT, 10, (cell, row) -> cell.setText(valueOf(row)));
        column(TEXT.get("column.comment"), SWT.LEFT, 12, this::labelComment);
        unfoldedWidth = Widgets.widthOf(tree, MOVE_COLUMN_DIGITS);
        viewer.addSelectionChangedListener(event -> {
            if (!selecting && viewer.getStructuredSelection().getFirstElement() instanceof SheetRow row) {
                desk.active().moveTo(row.path());
            }
        });
        tree.addListener(SWT.Expand, event -> makeRoomFor(((SheetRow) event.item.getData()).nesting() + 1));
        MoveMenu.attach(tree, menus);
        // Unseen, any row may get a score, and not only the one at the cursor.
        Widgets.listen(tree, assessor.changed(), () -> shown = tree.isVisible() ? shown : null);
        Widgets.follow(tree, this::refresh, assessor.changed());
    }

    @Focus
    void focus() {
        viewer.getTree().setFocus();
    }

    @SuppressWarnings("ReferenceEquality") // an unchanged chapter is the same instance
    private void refresh() {
        Document document = desk.active();
        Chapter chapter = document.now().chapter();
        Perspective perspective = settings.get(Setting.PERSPECTIVE);
        selecting = true;
        if (!document.equals(viewer.getInput())) {
            viewer.setInput(document);
            viewer.getTree().getColumn(0).setWidth(unfoldedWidth);
        } else if (chapter != shown || perspective != perspectiveShown) {
            viewer.refresh();
        }
        shown = chapter;
        if (perspective != perspectiveShown) {
            perspectiveShown = perspective;
            viewer.getTree().getColumn(VALUE_COLUMN).setText(TEXT.get("column.value." + Ids.of(perspective)));
        }
        SheetRow current = SheetRow.at(chapter, document.now().path());
        if (!current.equals(viewer.getStructuredSelection().getFirstElement())) {
            makeRoomFor(current.nesting());
            viewer.setSelection(new StructuredSelection(current), false);
            centreSelection();
        }
        for (TreeItem item : viewer.getTree().getSelection()) {
            String value = valueOf(current);
            if (!item.getText(VALUE_COLUMN).equals(value)) {
                item.setText(VALUE_COLUMN, value);
            }
        }
        selecting = false;
    }

    /** Scrolls the selected row to the middle, so that the moves before and after it are in sight. */
    private void centreSelection() {
        Tree tree = viewer.getTree();
        rowHeight = rowHeight > 0 ? rowHeight : tree.getItemHeight();
        int rowsInSight = (tree.getClientArea().height - tree.getHeaderHeight()) / Math.max(1, rowHeight);
        for (TreeItem selected : tree.getSelection()) {
            TreeItem top = selected;
            for (int row = 0; row < (rowsInSight - 1) / 2; row++) {
                top = above(top);
            }
            tree.setTopItem(top);
        }
    }

    /** The row shown above another; the first row for itself. */
    private static TreeItem above(TreeItem item) {
        TreeItem fold = item.getParentItem();
        int index = fold == null ? item.getParent().indexOf(item) : fold.indexOf(item);
        if (index == 0) {
            return fold == null ? item : fold;
        }
        TreeItem previous = fold == null ? item.getParent().getItem(index - 1) : fold.getItem(index - 1);
        while (previous.getExpanded() && previous.getItemCount() > 0) {
            previous = previous.getItem(previous.getItemCount() - 1);
        }
        return previous;
    }

    private void makeRoomFor(int nesting) {
        TreeColumn moves = viewer.getTree().getColumn(0);
        int needed = unfoldedWidth + nesting * INDENT;
        if (moves.getWidth() < needed) {
            moves.setWidth(needed);
        }
    }

    private void labelMove(ViewerCell cell, SheetRow row) {
        Glyph glyph = row.node().notes().glyph();
        if (row.path().isRoot()) {
            cell.setText(TEXT.get("start"));
            return;
        }
        cell.setImage(sprites.bullet(row.position().toMove().opponent()));
        cell.setText(TEXT.get("move", row.path().depth(), row.node().move(), glyph == null ? "" : glyph.symbol())
                .strip());
        cell.setForeground(glyph == null ? null : Widgets.legible(viewer.getTree(), GameFigures.inkOf(glyph)));
    }

    private String valueOf(SheetRow row) {
        Outcome outcome = row.position().outcome();
        if (outcome != null) {
            return TEXT.nameOf(outcome.result());
        }
        Score value = assessor.shownValue(row.position(), row.node());
        return value == null ? "" : value instanceof Score.Proven ? Words.score(value) : Words.winRate(value);
    }

    private void labelComment(ViewerCell cell, SheetRow row) {
        String comment = row.node().notes().comment();
        String start = comment.length() > COMMENT_EXCERPT ? comment.substring(0, COMMENT_EXCERPT) : comment;
        cell.setText(start.strip().replaceAll("[\\s\\p{Cc}]+", " "));
    }

    private void column(String title, int alignment, int digits, BiConsumer<ViewerCell, SheetRow> labeller) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, alignment);
        column.getColumn().setText(title);
        column.getColumn().setWidth(Widgets.widthOf(viewer.getTree(), digits));
        column.setLabelProvider(new CellLabelProvider() {
            @Override
            public void update(ViewerCell cell) {
                labeller.accept(cell, (SheetRow) cell.getElement());
            }
        });
    }
}
