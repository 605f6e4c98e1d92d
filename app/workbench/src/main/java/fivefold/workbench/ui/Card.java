package fivefold.workbench.ui;

import fivefold.game.Position;
import fivefold.game.overlay.Ink;
import fivefold.game.study.Node;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Scores;
import fivefold.session.board.Viewport;
import fivefold.workbench.paint.ScenePainter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** A rounded, coloured box with a title and a line of detail. With an action it is a large button. */
public final class Card extends Canvas {
    public static final Ink GREEN = Ink.of(0x1B7F3B);
    public static final Ink RED = Ink.of(0xC0201B);
    public static final Ink BLUE = Ink.of(0x1467B8);
    public static final Ink AMBER = Ink.of(0xA85F00);
    public static final Ink VIOLET = Ink.of(0x6A4FB3);

    /** A picture shows so many lines of its board. */
    private static final int PICTURE_LINES = 7;

    private final boolean filled;
    private final ScenePainter painter = new ScenePainter(this);
    private Face face = new Face(BLUE, "", "", "", null, 0);
    private @Nullable Runnable action;
    private Font titleFont = Widgets.bold();
    private boolean hovered;

    /** By width. A page of cards is measured several times for each layout, and measuring text is slow. */
    private final Map<Integer, Integer> heights = new HashMap<>();

    /**
     * What a card shows. Any text may be empty.
     *
     * @param sign one character, on a disc
     * @param picture a position, of which the middle is shown
     * @param done the share of a bar that is filled; there is no bar at 0 or 1
     */
    public record Face(
            Ink ink,
            String sign,
            String title,
            String detail,
            @Nullable Position picture,
            double done) {}

    /** A filled card has the full colour, and another a tint of it. */
    public Card(Composite parent, String id, boolean filled) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.filled = filled;
        setData(Widgets.ID, id);
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = text()));
        getAccessible().addAccessibleControlListener(new AccessibleControlAdapter() {
            @Override
            public void getRole(AccessibleControlEvent event) {
                event.detail = action == null ? ACC.ROLE_LABEL : ACC.ROLE_PUSHBUTTON;
            }
        });
        addListener(SWT.Paint, event -> paint(event.gc));
    }

    public void show(Face other) {
        if (!other.equals(face)) {
            face = other;
            heights.clear();
            requestLayout();
            redraw();
        }
    }

    public void useFonts(Font title, Font detail) {
        titleFont = title;
        setFont(detail);
        heights.clear();
    }

    /** Makes it a button, for a click or Enter. */
    public void onPress(Runnable other) {
        if (action == null) {
            listenAsButton();
        }
        action = other;
    }

    public String text() {
        return (face.sign + " " + face.title + "\n" + face.detail).strip();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        int width = widthHint == SWT.DEFAULT ? 20 * unit() : widthHint;
        return new Point(width, heights.computeIfAbsent(width, this::heightAt));
    }

    private int heightAt(int width) {
        TextLayout words = words(width);
        int height = Math.max(words.getBounds().height + barRoom(), Math.max(pictureSide(), signSide()));
        words.dispose();
        return height + 2 * margin();
    }

    private void listenAsButton() {
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        for (int type : new int[] {SWT.MouseEnter, SWT.MouseExit}) {
            addListener(type, event -> {
                hovered = type == SWT.MouseEnter;
                redraw();
            });
        }
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        addListener(SWT.Traverse, event -> event.doit = event.detail != SWT.TRAVERSE_RETURN);
        // The second click of a double click would start the same thing again.
        addListener(
                SWT.MouseUp,
                event -> pressIf(
                        event.button == 1 && event.count <= 1 && getClientArea().contains(event.x, event.y)));
        addListener(SWT.KeyDown, event -> pressIf(event.character == SWT.CR));
    }

    private void pressIf(boolean pressed) {
        if (pressed && action != null) {
            action.run();
        }
    }

    private void paint(GC gc) {
        Point size = getSize();
        gc.setAntialias(SWT.ON);
        gc.setBackground(
                filled
                        ? ScenePainter.colour(face.ink.mix(Ink.BLACK, hovered ? 0.15 : 0))
                        : Widgets.tint(this, face.ink, hovered ? 0.24 : 0.12));
        gc.fillRoundRectangle(0, 0, size.x, size.y, unit(), unit());
        if (action != null && isFocusControl()) {
            gc.setForeground(filled ? ScenePainter.colour(Ink.WHITE) : Widgets.legible(this, face.ink));
            gc.drawRoundRectangle(3, 3, size.x - 7, size.y - 7, unit() - 4, unit() - 4);
        }
        paintWords(gc, size);
        Position picture = face.picture;
        if (picture != null) {
            paintPicture(
                    gc, picture, new Rectangle(margin(), (size.y - pictureSide()) / 2, pictureSide(), pictureSide()));
        }
        if (!face.sign.isEmpty()) {
            paintSign(gc, picture == null ? margin() : size.x - margin() - signSide(), (size.y - signSide()) / 2);
        }
    }

    private void paintWords(GC gc, Point size) {
        TextLayout words = words(size.x);
        int top = (size.y - words.getBounds().height - barRoom()) / 2;
        words.draw(gc, wordsLeft(), top);
        if (barRoom() > 0) {
            int thickness = barRoom() / 2;
            int y = top + words.getBounds().height + thickness;
            gc.setBackground(Widgets.tint(this, face.ink, 0.3));
            gc.fillRoundRectangle(wordsLeft(), y, words.getWidth(), thickness, thickness, thickness);
            gc.setBackground(Widgets.legible(this, face.ink));
            gc.fillRoundRectangle(
                    wordsLeft(),
                    y,
                    Math.max(thickness, (int) (words.getWidth() * face.done)),
                    thickness,
                    thickness,
                    thickness);
        }
        words.dispose();
    }

    private void paintSign(GC gc, int x, int y) {
        gc.setBackground(ScenePainter.colour(filled ? Ink.WHITE : face.ink));
        gc.fillOval(x, y, signSide(), signSide());
        gc.setForeground(ScenePainter.colour(filled ? face.ink : Ink.WHITE));
        gc.setFont(titleFont);
        Point extent = gc.stringExtent(face.sign);
        gc.drawString(face.sign, x + (signSide() - extent.x) / 2, y + (signSide() - extent.y) / 2, true);
    }

    private void paintPicture(GC gc, Position position, Rectangle area) {
        gc.setClipping(area);
        painter.paint(
                gc,
                Viewport.aroundStones(
                        position, area.width / PICTURE_LINES, area.x + area.width / 2, area.y + area.height / 2),
                BoardScene.compose(
                        new BoardState(position, List.of(), Node.EMPTY_ROOT, Scores.none(position.toMove())),
                        List.of()));
        gc.setClipping((Rectangle) null);
        gc.setAlpha(255);
    }

    /** The caller disposes of it. */
    private TextLayout words(int width) {
        String text = (face.title + "\n" + face.detail).strip();
        Color white = ScenePainter.colour(Ink.WHITE);
        int right = margin() + (face.picture == null || face.sign.isEmpty() ? 0 : signSide() + margin() / 2);
        TextLayout layout = new TextLayout(getDisplay());
        layout.setText(text);
        layout.setFont(getFont());
        layout.setWidth(Math.max(unit(), width - wordsLeft() - right));
        layout.setStyle(new TextStyle(getFont(), filled ? white : Widgets.blend(this, 1), null), 0, text.length());
        layout.setStyle(
                new TextStyle(titleFont, filled ? white : Widgets.legible(this, face.ink), null),
                0,
                face.title.length() - 1);
        return layout;
    }

    private int wordsLeft() {
        int side = face.picture == null ? signSide() : pictureSide();
        return side == 0 ? margin() : side + 2 * margin();
    }

    private int pictureSide() {
        return face.picture == null ? 0 : unit() * 2 / 3 * PICTURE_LINES;
    }

    private int signSide() {
        return face.sign.isEmpty() ? 0 : 2 * unit();
    }

    private int barRoom() {
        return face.done > 0 && face.done < 1 ? unit() * 2 / 3 : 0;
    }

    private int margin() {
        return unit() * 2 / 3;
    }

    /** The height of the detail's letters, which all measures follow. */
    private int unit() {
        return getFont().getFontData()[0].getHeight() * 4 / 3;
    }
}
