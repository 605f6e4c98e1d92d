package fivefold.workbench.board;

import fivefold.engine.preparation.Inquiry;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.edit.ChapterEdit;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.Edit;
import fivefold.game.edit.LibraryEdit;
import fivefold.game.edit.MoveEdit;
import fivefold.game.edit.NoteEdit;
import fivefold.game.library.Continuation;
import fivefold.game.notation.Notation;
import fivefold.game.study.Marks;
import fivefold.game.study.Signpost;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Step;
import fivefold.workbench.desk.Tool;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns gestures on the board into steps and edits, according to the tool in hand. */
final class BoardActions {
    private static final Messages TEXT = Messages.of(BoardActions.class);

    private final Document document;
    private final Consumer<Edit> edits;
    private final Notices notices;
    private final Prompts prompts;
    private final ShapeSelection shapes;
    private @Nullable Point arrowTail;

    /** The ways to ask the user for text. */
    interface Prompts {
        /** Answers with the new label, or null to leave it. */
        @Nullable
        String label(String present);

        /** Opens a field on the point, which answers later or never. */
        void boardText(Point point, String present, Consumer<String> entered);
    }

    BoardActions(Document document, Consumer<Edit> edits, Notices notices, Prompts prompts, ShapeSelection shapes) {
        this.document = document;
        this.edits = edits;
        this.notices = notices;
        this.prompts = prompts;
        this.shapes = shapes;
        document.changed().listen(() -> arrowTail = null);
    }

    /** Where the arrow being drawn begins, if one is. */
    @Nullable
    Point arrowTail() {
        return arrowTail;
    }

    ShapeSelection shapes() {
        return shapes;
    }

    /** The stone that a click on this point would put there, if any. */
    @Nullable
    Side stoneFor(Point point) {
        Position position = document.position();
        if (!position.isFree(point)) {
            return null;
        }
        return switch (document.tool()) {
            case PLAY -> position.outcome() == null ? position.toMove() : null;
            case INSERT -> position.toMove();
            case CHANGE -> position.toMove().opponent();
            case SET_UP -> Side.BLACK;
            default -> null;
        };
    }

    /** The left button goes down, or Enter. */
    void primary(Point point) {
        switch (document.tool()) {
            case PLAY -> {
                if (document.position().isFree(point)) {
                    followOrPlay(List.of(point));
                }
            }
            case SHAPE -> shapes.press(point);
            case ONLY -> choose(Inquiry.Kind.ONLY, point);
            case EXCEPT -> choose(Inquiry.Kind.EXCEPT, point);
            case BOARD_TEXT -> writeOn(point);
            case INSERT -> edits.accept(new MoveEdit.Insert(document.cursor(), point));
            case CHANGE -> change(point);
            case SET_UP -> setUp(point, Side.BLACK);
            case CIRCLE -> circle(point);
            case SQUARE -> mark(marks().toggle(point, Marks.Symbol.SQUARE));
            case TRIANGLE -> mark(marks().toggle(point, Marks.Symbol.TRIANGLE));
            case CROSS -> mark(marks().toggle(point, Marks.Symbol.CROSS));
            case LETTER -> mark(marks().withLabel(point, marks().labels().containsKey(point) ? "" : nextLetter()));
            case TEXT -> label(point);
            case ARROW -> arrow(point);
        }
    }

    /** With Shift: stores the move here, although it may be stored turned or in another order. */
    void insist(Point point) {
        if (document.tool() == Tool.PLAY && document.position().isFree(point)) {
            play(List.of(point));
        } else {
            primary(point);
        }
    }

    /** Edits the board text that is shown on a point, wherever that is stored. A point with no move gets one. */
    void writeOn(Point point) {
        Continuation next = document.surroundings().at(point);
        if (document.isScratch() || document.isPosed()) {
            notices.warn(TEXT.get("boardText.scratch"));
        } else if (!document.position().isFree(point)) {
            notices.warn(TEXT.get("boardText.taken"));
        } else if (next == null && document.position().outcome() != null) {
            notices.warn(TEXT.get("gameOver"));
        } else {
            Cursor at = document.source().cursor();
            Point stored = document.place()
                    .symmetry()
                    .inverse()
                    .apply(point, document.position().size());
            prompts.boardText(point, next == null ? "" : next.signpost().text(), text -> {
                if (next != null) {
                    edits.accept(new LibraryEdit.SetSignpost(
                            at, next.signed().path(), next.signpost().withText(text.strip())));
                } else if (!text.isBlank()) {
                    edits.accept(new LibraryEdit.AddSignpost(at, stored, Signpost.NONE.withText(text.strip())));
                }
            });
        }
    }

    /** The left button comes up, which ends an arrow or a selection that was dragged. */
    void release(Point point) {
        shapes.release(point);
        if (arrowTail != null && !arrowTail.equals(point)) {
            arrow(point);
        }
    }

    /** The right button goes down. With most tools it is not yet known whether that is a click or an arrow. */
    void pressSecondary(@Nullable Point point) {
        if (point == null || document.tool() == Tool.SHAPE || document.tool() == Tool.SET_UP) {
            secondary(point);
        } else {
            arrowTail = point;
        }
    }

    void releaseSecondary(@Nullable Point point) {
        Point tail = arrowTail;
        if (tail != null && point != null && !tail.equals(point)) {
            arrow(point);
        } else if (tail != null) {
            arrowTail = null;
            if (point != null) {
                secondary(point);
            }
        }
    }

    /** The middle button. */
    void circle(Point point) {
        mark(marks().toggle(point, Marks.Symbol.CIRCLE));
    }

    /** A click of the right button, or Shift+Enter. */
    void secondary(@Nullable Point point) {
        if (document.tool() == Tool.SHAPE) {
            if (point != null) {
                shapes.toggle(point);
            }
        } else if (document.tool() != Tool.SET_UP) {
            document.go(Step.BACK);
        } else if (point != null) {
            setUp(point, Side.WHITE);
        }
    }

    /** Typed moves do what clicks on their points would. */
    void typed(String text) {
        try {
            List<Move> moves = Notation.parseMoves(text);
            if (document.tool() == Tool.PLAY) {
                followOrPlay(moves);
                return;
            }
            for (Point point : Notation.parsePoints(text)) {
                if (!point.isOn(document.position().size())) {
                    throw new GameException(TEXT.get("offBoard", point));
                }
                primary(point);
            }
        } catch (GameException fault) {
            notices.warn(fault.getMessage());
        }
    }

    /** A whole line is stored as it was typed. */
    private void followOrPlay(List<Move> moves) {
        Continuation next = moves.size() == 1 ? document.surroundings().at(moves.get(0)) : null;
        if (next == null) {
            play(moves);
        } else {
            document.follow(next);
        }
    }

    private void play(List<Move> moves) {
        boolean stored = !moves.isEmpty() && document.now().node().indexOf(moves.get(0)) >= 0;
        if (document.position().outcome() != null && !stored) {
            notices.warn(TEXT.get("gameOver"));
        } else {
            edits.accept(new MoveEdit.Play(document.cursor(), moves));
        }
    }

    private void choose(Inquiry.Kind kind, Point point) {
        if (document.position().isFree(point)) {
            document.inquire(Inquiry.toggle(document.inquiry(), document.position(), kind, point));
        }
    }

    private void change(Point point) {
        edits.accept(new MoveEdit.Change(document.cursor(), point));
        if (document.now().node().move().equals(point)) {
            document.use(Tool.PLAY);
        }
    }

    private void setUp(Point point, Side side) {
        Position position = document.position();
        Side stone = position.stoneAt(point) == side ? null : side;
        edits.accept(new ChapterEdit.SetUp(document.cursor(), position.withStone(point, stone)));
    }

    private void label(Point point) {
        String label = prompts.label(marks().labels().getOrDefault(point, ""));
        if (label != null) {
            mark(marks().withLabel(point, label.strip()));
        }
    }

    private void arrow(Point point) {
        Point tail = arrowTail;
        arrowTail = tail == null ? point : null;
        if (tail != null && !tail.equals(point)) {
            mark(marks().toggle(new Marks.Arrow(tail, point)));
        }
    }

    /** The first unused label of A to Z, then A2 to Z2, and so on. */
    private String nextLetter() {
        return IntStream.iterate(0, n -> n + 1)
                .mapToObj(n -> Character.toString('A' + n % 26) + (n < 26 ? "" : n / 26 + 1))
                .filter(letter -> !marks().labels().containsValue(letter))
                .findFirst()
                .orElseThrow();
    }

    private Marks marks() {
        return document.now().node().notes().marks();
    }

    private void mark(Marks marks) {
        edits.accept(new NoteEdit.SetMarks(document.cursor(), marks));
    }
}
