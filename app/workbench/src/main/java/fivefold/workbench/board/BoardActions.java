package fivefold.workbench.board;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.edit.ChapterEdit;
import fivefold.game.edit.Edit;
import fivefold.game.edit.MoveEdit;
import fivefold.game.edit.NoteEdit;
import fivefold.game.notation.Notation;
import fivefold.game.study.Marks;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Step;
import fivefold.workbench.desk.Tool;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns gestures on the board into steps and edits, according to the tool in hand. */
final class BoardActions {
    private static final Messages TEXT = Messages.of(BoardActions.class);

    private final Document document;
    private final Consumer<Edit> edits;
    private final Notices notices;
    private final Function<String, @Nullable String> askForLabel;
    private @Nullable Point arrowTail;

    /** {@code askForLabel} is given the present label, and answers with the new one or null to leave it. */
    BoardActions(
            Document document, Consumer<Edit> edits, Notices notices, Function<String, @Nullable String> askForLabel) {
        this.document = document;
        this.edits = edits;
        this.notices = notices;
        this.askForLabel = askForLabel;
        document.changed().listen(() -> arrowTail = null);
    }

    /** Where the arrow being drawn begins, if one is. */
    @Nullable
    Point arrowTail() {
        return arrowTail;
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
                    play(List.of(point));
                }
            }
            case INSERT -> edits.accept(new MoveEdit.Insert(document.cursor(), point));
            case CHANGE -> change(point);
            case SET_UP -> setUp(point, Side.BLACK);
            case CIRCLE -> mark(marks().toggle(point, Marks.Symbol.CIRCLE));
            case SQUARE -> mark(marks().toggle(point, Marks.Symbol.SQUARE));
            case TRIANGLE -> mark(marks().toggle(point, Marks.Symbol.TRIANGLE));
            case CROSS -> mark(marks().toggle(point, Marks.Symbol.CROSS));
            case LETTER -> mark(marks().withLabel(point, marks().labels().containsKey(point) ? "" : nextLetter()));
            case TEXT -> label(point);
            case ARROW -> arrow(point);
        }
    }

    /** The left button comes up, which ends an arrow that was dragged. */
    void release(Point point) {
        if (arrowTail != null && !arrowTail.equals(point)) {
            arrow(point);
        }
    }

    /** The right button, or Shift+Enter. */
    void secondary(@Nullable Point point) {
        if (document.tool() != Tool.SET_UP) {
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
                play(moves);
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

    private void play(List<Move> moves) {
        boolean stored = !moves.isEmpty() && document.now().node().indexOf(moves.get(0)) >= 0;
        if (document.position().outcome() != null && !stored) {
            notices.warn(TEXT.get("gameOver"));
        } else {
            edits.accept(new MoveEdit.Play(document.cursor(), moves));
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
        String label = askForLabel.apply(marks().labels().getOrDefault(point, ""));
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
