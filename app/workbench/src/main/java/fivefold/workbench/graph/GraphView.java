package fivefold.workbench.graph;

import fivefold.game.Position;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.text.Messages;
import fivefold.scene.Curve;
import fivefold.scene.GraphScene;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.board.Viewport;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import fivefold.session.review.ReviewService;
import fivefold.study.review.ReviewedGame;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.ui.DelayedUpdate;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** The win rate along the line being read. Pointing gives the figures, and a click or a drag goes to that move. */
public final class GraphView {
    private static final Messages TEXT = Messages.of(GraphView.class);
    private static final int NO_PLY = -1;

    private final OpenRecords openRecords;
    private final AnalysisService analysisService;
    private final ReviewService reviewService;
    private final Canvas canvas;
    private final ScenePainter painter;
    private final Sprites sprites;
    private Curve curve = new Curve(List.of());
    private @Nullable Subject subject;
    private long revision;
    private final DelayedUpdate catchUp;
    private int hovered = NO_PLY;

    /** What the curve was drawn from, apart from live analysis. */
    private record Subject(Chapter chapter, NodePath line, ReviewedGame game) {
        @SuppressWarnings("ReferenceEquality") // an unchanged chapter is the same instance
        boolean isSameAs(@Nullable Subject other) {
            return other != null && chapter == other.chapter && line.equals(other.line) && game.equals(other.game);
        }
    }

    @Inject
    GraphView(Composite parent, OpenRecords openRecords, AnalysisService analysisService, ReviewService reviewService) {
        this.openRecords = openRecords;
        this.analysisService = analysisService;
        this.reviewService = reviewService;
        canvas = Widgets.name(new Canvas(parent, SWT.DOUBLE_BUFFERED), "graph", TEXT.get("name"));
        catchUp = new DelayedUpdate(canvas, this::trace);
        painter = new ScenePainter(canvas);
        sprites = new Sprites(canvas);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, event -> point(event, event.button == 1));
        canvas.addListener(SWT.MouseMove, event -> point(event, (event.stateMask & SWT.BUTTON1) != 0));
        canvas.addListener(SWT.MouseExit, event -> hover(NO_PLY));
        canvas.addListener(
                SWT.MouseVerticalWheel, event -> openRecords.active().go(event.count > 0 ? Step.BACK : Step.FORWARD));
        // Without a key listener a canvas never takes the focus.
        canvas.addListener(SWT.KeyDown, event -> {});
        canvas.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
        canvas.getAccessible()
                .addAccessibleListener(
                        AccessibleListener.getDescriptionAdapter(event -> event.result = figuresAt(cursor())));
        Widgets.follow(canvas, this::refresh, analysisService.changed(), reviewService.progressed());
    }

    @Focus
    void focus() {
        canvas.setFocus();
    }

    private void refresh() {
        Document document = openRecords.active();
        Subject now = new Subject(document.now().chapter(), document.line(), reviewService.gameOf(document));
        if (!now.isSameAs(subject)) {
            subject = now;
            trace();
        } else if (revision != analysisService.revision()) {
            catchUp.request();
        }
        canvas.redraw();
    }

    private void trace() {
        Document document = openRecords.active();
        revision = analysisService.revision();
        curve = Curve.along(document.now().chapter(), document.line(), new Curve.Source() {
            @Override
            public @Nullable Judgement judgement(NodePath path, Node node) {
                return reviewService.judgementAt(document, path, node);
            }

            @Override
            public @Nullable Candidate analysis(Position position, Node node) {
                return analysisService.best(position, node);
            }
        });
        canvas.redraw();
    }

    private GraphScene scene() {
        Rectangle area = canvas.getClientArea();
        return new GraphScene(
                curve, area.width, area.height, Widgets.isDark() ? GraphScene.Palette.DARK : GraphScene.Palette.LIGHT);
    }

    private void paint(GC gc) {
        GraphScene scene = scene();
        List<Figure> figures = new ArrayList<>(scene.picture().figures());
        if (hovered != NO_PLY) {
            figures.add(scene.cursor(hovered, GraphScene.CURSOR.withOpacity(0.4)));
        }
        figures.add(scene.cursor(cursor(), GraphScene.CURSOR));
        painter.paint(gc, new Viewport(0, 1, 0, scene.height()), figures);
        if (hovered != NO_PLY) {
            label(gc, figuresAt(hovered), (int) scene.x(hovered), scene.width());
        }
    }

    /** Painted, because a tool tip comes late and does not follow the pointer. */
    private void label(GC gc, String text, int x, int width) {
        gc.setFont(sprites.font(13, false));
        gc.setAlpha(255);
        var extent = gc.stringExtent(text);
        int left = Math.max(0, x + extent.x + 20 < width ? x + 8 : x - extent.x - 16);
        gc.setBackground(ScenePainter.colour(GraphScene.CURSOR));
        gc.fillRoundRectangle(left, 8, extent.x + 10, extent.y + 4, 6, 6);
        gc.setForeground(ScenePainter.colour(Ink.WHITE));
        gc.drawString(text, left + 5, 10, true);
    }

    private String figuresAt(int ply) {
        return ply < curve.samples().size() ? curve.samples().get(ply).describe() : "";
    }

    private int cursor() {
        return openRecords.active().now().path().depth();
    }

    private void point(Event event, boolean pressed) {
        hover(scene().plyAt(event.x));
        if (pressed) {
            openRecords.active().moveTo(openRecords.active().line().prefix(hovered));
        }
    }

    private void hover(int ply) {
        if (ply != hovered) {
            hovered = ply;
            canvas.redraw();
        }
    }
}
