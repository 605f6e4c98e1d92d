package fivefold.workbench.tree;

import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.text.Messages;
import fivefold.session.moves.TreeGraph;
import fivefold.session.proof.Proofs;
import fivefold.session.proof.Verdicts;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.workbench.ui.MoveMenu;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.services.EMenuService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;
import org.jspecify.annotations.Nullable;

/** The study as a graph. A click jumps to a move, and the view scrolls to keep the cursor in sight. */
public final class TreeView {
    private static final Messages TEXT = Messages.of(TreeView.class);
    private static final int TIP_LENGTH = 300;

    private final OpenRecords openRecords;
    private final Verdicts verdicts;
    private final Canvas canvas;
    private final GraphPainter painter;
    private TreeGraph graph = new TreeGraph(Node.EMPTY_ROOT, NodePath.ROOT, NodePath.ROOT);
    private Node laidOut = Node.EMPTY_ROOT;

    @Inject
    TreeView(Composite parent, OpenRecords openRecords, Proofs proofs, EMenuService menus) {
        this.verdicts = proofs.verdicts();
        this.openRecords = openRecords;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
        Widgets.name(canvas, "tree", TEXT.get("name"));
        painter = new GraphPainter(canvas, verdicts);
        canvas.addListener(SWT.Paint, event -> painter.paint(event.gc, graph, openRecords.active()));
        canvas.addListener(SWT.Resize, event -> reveal());
        canvas.addListener(SWT.MouseDown, event -> jumpTo(event.x, event.y));
        canvas.addListener(SWT.MenuDetect, event -> {
            canvas.setToolTipText(null);
            var at = canvas.toControl(event.x, event.y);
            if (event.detail == SWT.MENU_MOUSE) {
                jumpTo(at.x, at.y);
            }
        });
        canvas.addListener(
                SWT.MouseMove, event -> canvas.setToolTipText(tip(painter.vertexAt(graph, event.x, event.y))));
        canvas.addListener(SWT.MouseExit, event -> canvas.setToolTipText(null));
        // Without a key listener a canvas never takes the focus.
        canvas.addListener(SWT.KeyDown, event -> {});
        canvas.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
        canvas.getHorizontalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
        MoveMenu.attach(canvas, menus);
        Widgets.follow(canvas, this::refresh, openRecords.changed());
        Widgets.listen(canvas, verdicts.changed(), canvas::redraw);
    }

    @Focus
    void focus() {
        canvas.setFocus();
    }

    @SuppressWarnings("ReferenceEquality") // an unchanged tree is the same instance
    private void refresh() {
        Document document = openRecords.active();
        Node root = document.now().chapter().root();
        if (root != laidOut || !graph.isWhole()) {
            graph = new TreeGraph(root, document.now().path(), document.line());
            laidOut = root;
        }
        reveal();
    }

    private void reveal() {
        TreeGraph.Vertex current = graph.of(openRecords.active().now().path());
        Rectangle area = canvas.getClientArea();
        if (current != null) {
            scroll(canvas.getHorizontalBar(), graph.depths(), current.path().depth(), area.width);
            scroll(canvas.getVerticalBar(), graph.lanes(), current.lane(), area.height);
        }
        canvas.redraw();
    }

    /** Scrolls as little as shows the place with some of its neighbours. */
    private static void scroll(ScrollBar bar, int places, int place, int room) {
        int length = 2 * GraphPainter.MARGIN + (places - 1) * GraphPainter.PITCH;
        int centre = GraphPainter.MARGIN + place * GraphPainter.PITCH;
        int reach = Math.min(room / 2, 3 * GraphPainter.PITCH);
        int offset = Math.min(centre - reach, Math.max(centre + reach - room, bar.getSelection()));
        int page = Math.max(1, Math.min(room, length));
        bar.setValues(Math.max(0, Math.min(offset, length - page)), 0, length, page, GraphPainter.PITCH, page);
    }

    private void jumpTo(int x, int y) {
        TreeGraph.Vertex vertex = painter.vertexAt(graph, x, y);
        if (vertex != null) {
            openRecords.active().moveTo(vertex.path());
        }
    }

    private @Nullable String tip(TreeGraph.@Nullable Vertex vertex) {
        if (vertex == null) {
            return null;
        }
        Notes notes = vertex.node().notes();
        String boardText = notes.signpost().text();
        String comment = boardText.isEmpty() ? notes.comment() : TEXT.get("tip.boardText", boardText, notes.comment());
        String start = comment.length() > TIP_LENGTH ? comment.substring(0, TIP_LENGTH) + "…" : comment;
        String key = vertex.path().isRoot() ? "tip.start" : "tip.move";
        return Widgets.literal(
                TEXT.get(key, vertex.path().depth(), vertex.node().move(), (standingOf(vertex) + "\n" + start).strip())
                        .strip());
    }

    private String standingOf(TreeGraph.Vertex vertex) {
        Document document = openRecords.active();
        String verdict = vertex.path().isRoot()
                ? ""
                : verdicts.wordsOf(
                        document,
                        document.now().chapter().positionAt(vertex.path().parent()),
                        vertex.node());
        return (verdict + "\n" + TEXT.get("tip.size", vertex.node().movesBelow())).strip();
    }
}
