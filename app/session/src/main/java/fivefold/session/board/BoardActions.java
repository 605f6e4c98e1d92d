package fivefold.session.board;

import fivefold.engine.preparation.Inquiry;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Marks;
import fivefold.game.study.Signpost;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.records.BoardMode;
import fivefold.session.records.Document;
import fivefold.session.records.Step;
import fivefold.session.records.Tool;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Edit;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.edit.MoveEdit;
import fivefold.study.library.Continuation;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns gestures on the board into steps and edits, according to the tool in hand. */
public final class BoardActions {
    private static final Messages TEXT = Messages.of(BoardActions.class);

    private final Document document;
    private final Consumer<Edit> edits;
    private final Notices notices;
    private final Prompts prompts;
    private final ShapeSelection shapes;
    private final MarkEditor marking;

    /** The ways to ask the user for text. */
    public interface Prompts {
        /** Answers with the new label, or null to leave it. */
        @Nullable
        String label(String present);

        /** Opens a field on the point, which answers later or never. */
        void boardText(Point point, String present, Consumer<String> entered);
    }

    public BoardActions(
            Document document, Consumer<Edit> edits, Notices notices, Prompts prompts, ShapeSelection shapes) {
        this.document = document;
        this.edits = edits;
        this.notices = notices;
        this.prompts = prompts;
        this.shapes = shapes;
        this.marking = new MarkEditor(document, edits);
    }

    /** Where the arrow being drawn begins, if one is. */
    @Nullable
    Point arrowTail() {
        return marking.arrowTail();
    }

    public ShapeSelection shapes() {
        return shapes;
    }

    /** The stone that a click on this point would put there, if any. */
    @Nullable
    Side stoneFor(Point point) {
        Position position = document.position();
        if (!position.isFree(point)) {
            return null;
        }
        return switch (document.tools().inHand()) {
            case PLAY -> {
                BoardMode mode = document.mode();
                yield mode.takesClicks() ? mode.stoneFor(point) : position.outcome() == null ? position.toMove() : null;
            }
            case INSERT -> position.toMove();
            case CHANGE -> position.toMove().opponent();
            case SET_UP -> Side.BLACK;
            default -> null;
        };
    }

    /** The left button goes down, or Enter. */
    public void primary(Point point) {
        switch (document.tools().inHand()) {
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
            case CHANGE -> edits.accept(new MoveEdit.Change(document.cursor(), point));
            case SET_UP -> setUp(point, Side.BLACK);
            case CIRCLE -> circle(point);
            case SQUARE -> marking.symbol(point, Marks.Symbol.SQUARE);
            case TRIANGLE -> marking.symbol(point, Marks.Symbol.TRIANGLE);
            case CROSS -> marking.symbol(point, Marks.Symbol.CROSS);
            case LETTER -> marking.letter(point);
            case TEXT -> marking.label(point, prompts);
            case ARROW -> marking.arrow(point);
        }
    }

    /** With Shift: stores the move here, although it may be stored turned or in another order. */
    public void insist(Point point) {
        if (document.tools().inHand() == Tool.PLAY
                && document.position().isFree(point)
                && !document.mode().takesClicks()) {
            play(List.of(point));
        } else {
            primary(point);
        }
    }

    /** Edits the board text that is shown on a point, wherever that is stored. A point with no move gets one. */
    public void writeOn(Point point) {
        Continuation next = document.continuations().at(point);
        if (!document.mode().editsStudy()) {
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
    public void release(Point point) {
        shapes.release(point);
        if (arrowTail() != null && !point.equals(arrowTail())) {
            marking.arrow(point);
        }
    }

    /** The right button goes down. With most tools it is not yet known whether that is a click or an arrow. */
    public void pressSecondary(@Nullable Point point) {
        if (point == null
                || document.tools().inHand() == Tool.SHAPE
                || document.tools().inHand() == Tool.SET_UP) {
            secondary(point);
        } else {
            marking.arrow(point);
        }
    }

    public void releaseSecondary(@Nullable Point point) {
        Point tail = arrowTail();
        if (tail != null) {
            marking.arrow(point);
            if (tail.equals(point)) {
                secondary(point);
            }
        }
    }

    /** The middle button. */
    public void circle(Point point) {
        marking.symbol(point, Marks.Symbol.CIRCLE);
    }

    /** A click of the right button, or Shift+Enter. */
    public void secondary(@Nullable Point point) {
        if (document.tools().inHand() == Tool.SHAPE) {
            if (point != null) {
                shapes.toggle(point);
            }
        } else if (document.tools().inHand() != Tool.SET_UP) {
            document.go(Step.BACK);
        } else if (point != null) {
            setUp(point, Side.WHITE);
        }
    }

    /** Typed moves do what clicks on their points would. */
    public void typed(String text) {
        try {
            List<Move> moves = Notation.parseMoves(text);
            if (document.tools().inHand() == Tool.PLAY) {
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
        if (document.mode().takesClicks()) {
            enter(document.mode(), moves);
            return;
        }
        Continuation next = moves.size() == 1 ? document.continuations().at(moves.get(0)) : null;
        if (next == null) {
            play(moves);
        } else {
            document.follow(next);
        }
    }

    private void enter(BoardMode mode, List<Move> moves) {
        try {
            moves.forEach(mode::enter);
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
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
            document.tools().inquire(Inquiry.toggle(document.tools().inquiry(), document.position(), kind, point));
        }
    }

    private void setUp(Point point, Side side) {
        Position position = document.position();
        Side stone = position.stoneAt(point) == side ? null : side;
        edits.accept(new ChapterEdit.SetUp(document.cursor(), position.withStone(point, stone)));
    }
}
