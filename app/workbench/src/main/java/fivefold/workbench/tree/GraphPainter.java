package fivefold.workbench.tree;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Ink;
import fivefold.game.study.Glyph;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Score;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardText;
import fivefold.scene.GameFigures;
import fivefold.scene.ProofFigures;
import fivefold.scene.ProofMark;
import fivefold.scene.ProofMarks;
import fivefold.session.moves.TreeGraph;
import fivefold.session.proof.Verdicts;
import fivefold.session.records.Document;
import fivefold.study.text.ScoreWords;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.jspecify.annotations.Nullable;

/** Draws a {@link TreeGraph} as small stones joined by lines, and knows which one lies where. */
final class GraphPainter {
    static final int PITCH = 34;
    static final int MARGIN = 22;

    private static final int RADIUS = 13;
    private static final int MOST_TAG_LETTERS = 4;
    private static final int TAG_WIDTH = 22;
    private static final Color TAG = new Color(0xFF, 0xE9, 0xA8);
    private static final Color SIZE = new Color(0xE4, 0xE7, 0xEB);
    private static final Color ACCENT = new Color(0x14, 0x67, 0xB8);

    private final Canvas canvas;
    private final Sprites sprites;
    private final Verdicts verdicts;

    GraphPainter(Canvas canvas, Verdicts verdicts) {
        this.verdicts = verdicts;
        this.canvas = canvas;
        this.sprites = new Sprites(canvas);
    }

    int x(int depth) {
        return MARGIN + depth * PITCH - canvas.getHorizontalBar().getSelection();
    }

    int y(int lane) {
        return MARGIN + lane * PITCH - canvas.getVerticalBar().getSelection();
    }

    TreeGraph.@Nullable Vertex vertexAt(TreeGraph graph, int x, int y) {
        return graph.at(Math.round((x - x(0)) / (float) PITCH), Math.round((y - y(0)) / (float) PITCH));
    }

    void paint(GC gc, TreeGraph graph, Document document) {
        Rectangle area = canvas.getClientArea();
        List<TreeGraph.Vertex> inSight = new ArrayList<>();
        // A fork may have hundreds of branches below the view, whose edges all pass through it as one line.
        Map<NodePath, TreeGraph.Vertex> below = new HashMap<>();
        List<TreeGraph.Vertex> onLine = new ArrayList<>();
        for (TreeGraph.Vertex vertex : graph.vertices()) {
            int x = x(vertex.path().depth());
            int y = y(vertex.lane());
            if (x > -PITCH && x < area.width + PITCH && y > -PITCH && y(vertex.parentLane()) < area.height + PITCH) {
                if (y < area.height + PITCH) {
                    inSight.add(vertex);
                } else {
                    below.putIfAbsent(vertex.path().parent(), vertex);
                }
                if (document.line().startsWith(vertex.path())) {
                    onLine.add(vertex);
                }
            }
        }
        gc.setAntialias(SWT.ON);
        gc.setLineWidth(2);
        gc.setLineJoin(SWT.JOIN_ROUND);
        gc.setForeground(Widgets.blend(canvas, 0.25));
        inSight.forEach(vertex -> edge(gc, vertex));
        below.values().forEach(vertex -> edge(gc, vertex));
        gc.setForeground(ACCENT);
        onLine.forEach(vertex -> edge(gc, vertex));
        Side first = document.now().chapter().start().toMove();
        inSight.forEach(vertex ->
                vertex(gc, vertex, first, vertex.path().equals(document.now().path())));
        boolean verified = verdicts.bearOn(document);
        inSight.forEach(vertex ->
                tags(gc, vertex, first.after(vertex.path().depth() + 1), verified ? markOf(document, vertex) : null));
    }

    private @Nullable ProofMark markOf(Document document, TreeGraph.Vertex vertex) {
        return vertex.path().isRoot()
                ? null
                : verdicts.markOf(
                        document,
                        document.now().chapter().positionAt(vertex.path().parent()),
                        vertex.node().move());
    }

    private void edge(GC gc, TreeGraph.Vertex vertex) {
        int x = x(vertex.path().depth());
        int y = y(vertex.lane());
        int from = y(vertex.parentLane());
        if (!vertex.path().isRoot()) {
            // A branch drops between two columns, where it passes behind no stone.
            int bend = y > from ? PITCH / 2 : 0;
            gc.drawPolyline(new int[] {x - PITCH, from, x - PITCH / 2, from + bend, x - PITCH / 2, y - bend, x, y});
        }
    }

    private void vertex(GC gc, TreeGraph.Vertex vertex, Side first, boolean current) {
        int x = x(vertex.path().depth());
        int y = y(vertex.lane());
        if (current) {
            dot(gc, x, y, RADIUS + 3, ACCENT);
        }
        if (vertex.path().isRoot()) {
            dot(gc, x, y, RADIUS, ScenePainter.colour(BoardScene.WOOD));
        } else {
            Side mover = first.after(vertex.path().depth() - 1);
            Image stone = sprites.stone(mover, RADIUS + 0.5, false, 1);
            sprites.stamp(gc, stone, x - stone.getBounds().width / 2, y - stone.getBounds().width / 2);
            Move move = vertex.node().move();
            text(gc, move instanceof Point ? move.toString() : "–", x, y, false, ScenePainter.colour(Ink.on(mover)));
        }
        Notes notes = vertex.node().notes();
        Glyph glyph = notes.glyph();
        if (glyph != null) {
            dot(gc, x + 11, y - 11, 7, ScenePainter.colour(GameFigures.inkOf(glyph)));
            text(gc, glyph.symbol(), x + 11, y - 11, true, ScenePainter.colour(Ink.WHITE));
        }
        if (!notes.comment().isEmpty()) {
            dot(gc, x - 10, y - 10, 3, new Color(0xF0, 0xA0, 0x30));
        }
        if (vertex.cut()) {
            dot(gc, x + 10, y + 10, 5, Widgets.blend(canvas, 0.55));
            gc.setBackground(Widgets.blend(canvas, 0));
            gc.fillRectangle(x + 7, y + 10, 7, 1);
            gc.fillRectangle(x + 10, y + 7, 1, 7);
        }
    }

    /** Below the stone its verdict or else its board text, and above it the size of what is not in the graph. */
    private void tags(GC gc, TreeGraph.Vertex vertex, Side mover, @Nullable ProofMark mark) {
        int x = x(vertex.path().depth());
        int y = y(vertex.lane());
        Score.Claimed claim = BoardText.claimOf(vertex.node().notes().signpost());
        if (mark instanceof ProofMark.Proven proven) {
            Color winner = ScenePainter.colour(Ink.on(proven.winner().opponent()));
            Rectangle area = tag(gc, Integer.toString(proven.plies()), x + 4, y + 12, winner, Ink.on(proven.winner()));
            gc.setForeground(ScenePainter.colour(ProofFigures.PROVEN));
            gc.drawRectangle(area);
        } else if (mark != null) {
            tag(gc, " ? ", x + 4, y + 12, ScenePainter.colour(ProofFigures.HOLE), Ink.WHITE);
        } else if (claim != null) {
            Side winner = ScoreWords.winner(claim, mover);
            String text = (claim.plies() == 0 ? "" : claim.plies()) + "?";
            tag(gc, text, x + 4, y + 12, ScenePainter.colour(Ink.on(winner.opponent())), Ink.on(winner));
        } else {
            boardText(gc, BoardText.of(vertex.node().notes().signpost()), x + 4, y + 12);
        }
        if (vertex.cut() && vertex.node().notes().glyph() == null) {
            String size = ProofMarks.shortSize(vertex.node().movesBelow());
            tag(gc, size, x + 17, y - 12, SIZE, Ink.BLACK);
        }
    }

    /** A tag on the stone's lower edge, with as much of the text as fits. The tool tip has the rest. */
    private void boardText(GC gc, String text, int right, int y) {
        if (text.isEmpty()) {
            return;
        }
        gc.setFont(sprites.font(9, true));
        int letters = Math.min(MOST_TAG_LETTERS, text.codePointCount(0, text.length()));
        String start = text.substring(0, text.offsetByCodePoints(0, letters));
        while (letters > 1 && sprites.extent(gc, start).x > TAG_WIDTH) {
            start = text.substring(0, text.offsetByCodePoints(0, --letters));
        }
        tag(gc, start, right, y, TAG, Ink.BLACK);
    }

    private Rectangle tag(GC gc, String text, int right, int y, Color paper, Ink ink) {
        gc.setFont(sprites.font(9, true));
        int width = sprites.extent(gc, text).x + 4;
        Rectangle area = new Rectangle(right - width, y - 5, width, 12);
        gc.setBackground(paper);
        gc.fillRectangle(area);
        text(gc, text, right - width / 2 - 1, y + 1, true, ScenePainter.colour(ink));
        return area;
    }

    private void text(GC gc, String text, int x, int y, boolean bold, Color colour) {
        gc.setFont(sprites.font(bold ? 9 : 11, bold));
        gc.setForeground(colour);
        var extent = sprites.extent(gc, text);
        gc.drawString(text, x - (extent.x - 1) / 2, y - extent.y / 2, true);
    }

    private static void dot(GC gc, int x, int y, int radius, Color colour) {
        gc.setBackground(colour);
        gc.fillOval(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
    }
}
