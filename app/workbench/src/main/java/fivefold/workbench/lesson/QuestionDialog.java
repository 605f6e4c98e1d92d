package fivefold.workbench.lesson;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Figure;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Layer;
import fivefold.scene.Scores;
import fivefold.session.board.Viewport;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Writes a question: its answers and its likely wrong moves are clicked on a board. */
final class QuestionDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(QuestionDialog.class);
    private static final int REMOVE = IDialogConstants.CLIENT_ID;
    private static final int BOARD_SIDE = 420;
    private static final int FORM_WIDTH = 380;
    private static final List<Layer> LAYERS =
            List.of(Layer.COORDINATES, Layer.FORBIDDEN_POINTS, Layer.LAST_MOVE, Layer.MARKS);

    private final Snapshot place;
    private final Position position;
    private final List<Point> answers = new ArrayList<>();
    private final Map<Point, String> replies = new LinkedHashMap<>();
    private String prompt = "";
    private String hints = "";

    QuestionDialog(Snapshot place) {
        super(TEXT.get("title"), TEXT.get("set"));
        this.place = place;
        this.position = place.position();
        Question question = place.node().notes().question();
        if (question != null) {
            prompt = question.prompt();
            hints = String.join("\n", question.hints());
            question.answers().stream().filter(position::isFree).forEach(answers::add);
            replies.putAll(question.replies());
            replies.keySet().removeIf(point -> !position.isFree(point));
        } else if (place.node().childCount() > 0 && place.node().child(0).move() instanceof Point next) {
            answers.add(next);
        }
    }

    Question question() {
        Map<Point, String> said = new HashMap<>(replies);
        said.values().removeIf(String::isBlank);
        return new Question(
                prompt.strip(),
                answers,
                hints.lines().map(String::strip).filter(hint -> !hint.isEmpty()).toList(),
                said);
    }

    @Override
    protected void fill(Composite area) {
        ((GridLayout) area.getLayout()).numColumns = 2;
        new Body(area);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        if (place.node().notes().question() != null) {
            createButton(parent, REMOVE, TEXT.get("remove"), false);
        }
        super.createButtonsForButtonBar(parent);
        allowAction(!answers.isEmpty());
    }

    @Override
    protected void buttonPressed(int button) {
        setReturnCode(button);
        close();
    }

    private final class Body {
        private final Canvas board;
        private final Text typedAnswers;
        private final Composite replyRows;
        private boolean filling;

        Body(Composite area) {
            board = Widgets.name(
                    new Canvas(area, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS), "question-board", TEXT.get("board"));
            GridDataFactory.swtDefaults()
                    .align(SWT.CENTER, SWT.BEGINNING)
                    .hint(BOARD_SIDE, BOARD_SIDE)
                    .applyTo(board);
            ScenePainter painter = new ScenePainter(board);
            board.addListener(SWT.Paint, event -> painter.paint(event.gc, viewport(), scene()));
            board.addListener(SWT.MouseDown, this::click);

            Composite form = new Composite(area, SWT.NONE);
            GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(form);
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(FORM_WIDTH, SWT.DEFAULT)
                    .applyTo(form);
            Forms.paragraph(form, "prompt-label", TEXT.get("prompt", Words.of(position.toMove())));
            Text promptField = bound(
                    Forms.field(form, "question-prompt", TEXT.get("prompt.example")), prompt, text -> prompt = text);
            Forms.paragraph(form, "answers-label", TEXT.get("answers"));
            typedAnswers = bound(
                    Forms.field(form, "question-answers", TEXT.get("answers.example")),
                    Notation.spaced(answers),
                    this::readAnswers);
            Forms.paragraph(form, "hints-label", TEXT.get("hints"));
            Text hintField = Widgets.name(
                    new Text(form, SWT.MULTI | SWT.WRAP | SWT.BORDER | SWT.V_SCROLL),
                    "question-hints",
                    TEXT.get("hints"));
            GridDataFactory.fillDefaults()
                    .hint(0, 3 * hintField.getLineHeight())
                    .applyTo(bound(hintField, hints, text -> hints = text));
            hintField.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
            Forms.paragraph(form, "replies-label", TEXT.get("replies"));
            replyRows = Forms.scrolling(form);
            GridLayoutFactory.fillDefaults().numColumns(2).applyTo(replyRows);
            GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(replyRows.getParent());
            listReplies(null);
            promptField.setFocus();
        }

        private Viewport viewport() {
            return Viewport.fit(position.size(), board.getSize().x, board.getSize().y);
        }

        private List<Figure> scene() {
            Map<Point, Marks.Symbol> symbols = new HashMap<>();
            replies.keySet().forEach(point -> symbols.put(point, Marks.Symbol.CROSS));
            answers.forEach(point -> symbols.put(point, Marks.Symbol.CIRCLE));
            Node marked = Node.EMPTY_ROOT.withNotes(Notes.NONE.withMarks(new Marks(symbols, Map.of(), List.of())));
            return BoardScene.compose(
                    new BoardState(position, place.moves(), marked, Scores.none(position.toMove())), LAYERS);
        }

        private void click(Event event) {
            Point point = viewport().pointAt(event.x, event.y);
            if (point == null || !position.isFree(point)) {
                return;
            }
            if (event.button == 1) {
                if (!answers.remove(point)) {
                    answers.add(point);
                }
                filling = true;
                typedAnswers.setText(Notation.spaced(answers));
                filling = false;
                allowAction(!answers.isEmpty());
            } else {
                if (replies.remove(point) == null) {
                    replies.put(point, "");
                }
                listReplies(point);
            }
            board.redraw();
        }

        /** Text that names no free points of the board cannot be confirmed. */
        private void readAnswers(String text) {
            if (filling) {
                return;
            }
            answers.clear();
            try {
                List<Point> points = Notation.parsePoints(text);
                answers.addAll(points.stream().allMatch(position::isFree) ? points : List.of());
            } catch (GameException unfinished) {
                answers.clear();
            }
            allowAction(!answers.isEmpty());
            board.redraw();
        }

        private void listReplies(@Nullable Point focused) {
            Arrays.stream(replyRows.getChildren()).forEach(Control::dispose);
            replies.forEach((point, reply) -> {
                new Label(replyRows, SWT.NONE).setText(point.toString());
                Text field = bound(
                        Forms.field(replyRows, "reply-" + point, TEXT.get("reply", point)),
                        reply,
                        text -> replies.put(point, text));
                if (point.equals(focused)) {
                    field.setFocus();
                }
            });
            Forms.refit(replyRows);
        }

        private Text bound(Text field, String text, Consumer<String> typed) {
            field.setText(text);
            field.addListener(SWT.Modify, event -> typed.accept(field.getText()));
            return field;
        }
    }
}
