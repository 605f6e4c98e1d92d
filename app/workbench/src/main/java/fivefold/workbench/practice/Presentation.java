package fivefold.workbench.practice;

import fivefold.coach.practice.Practice;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.overlay.Figure;
import fivefold.game.text.Messages;
import fivefold.lan.TurnHolder;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Layer;
import fivefold.scene.Scores;
import fivefold.session.board.Viewport;
import fivefold.session.lan.CoachBoard;
import fivefold.session.lan.LanService;
import fivefold.session.looks.Look;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.Step;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Card;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** A lesson on the whole screen, for a class: the board and the text, large, and nothing of the engine. */
public final class Presentation {
    private static final Messages TEXT = Messages.of(Presentation.class);
    private static final List<Layer> LAYERS =
            List.of(Layer.COORDINATES, Layer.FORBIDDEN_POINTS, Layer.LAST_MOVE, Layer.MARKS);
    private static final int MARGIN = 32;
    /** So many lines of text fill the screen. */
    private static final int LINES = 42;

    private final Document document;
    private final PracticeService practiceService;
    private final LanService lanService;
    private final Look look;
    private final Shell shell;
    private final Canvas board;
    private final PracticeText words;
    private final Card answers;
    private final Label keys;

    /** Shows the practice that is running on a record, and ends with it. */
    public Presentation(
            Shell parent, Document document, PracticeService practiceService, LanService lanService, Look look) {
        this.lanService = lanService;
        this.look = look;
        this.document = document;
        this.practiceService = practiceService;
        shell = new Shell(parent, SWT.SHELL_TRIM);
        shell.setText(TEXT.get("presentation"));
        shell.setBackground(Widgets.blend(shell, 0));
        shell.setBackgroundMode(SWT.INHERIT_DEFAULT);
        Rectangle screen = parent.getMonitor().getBounds();
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(MARGIN, MARGIN / 2)
                .spacing(MARGIN, MARGIN / 2)
                .applyTo(shell);
        board = Widgets.name(new Canvas(shell, SWT.DOUBLE_BUFFERED), "stage", TEXT.get("presentation"));
        int side = Math.min(screen.height - MARGIN, screen.width * 3 / 5);
        GridDataFactory.fillDefaults()
                .span(1, 3)
                .grab(false, true)
                .hint(side, SWT.DEFAULT)
                .applyTo(board);
        words = new PracticeText(shell, "stage-text", board::setFocus);
        answers = Forms.stretch(new Card(shell, "stage-class", false), 0);
        answers.useFonts(Widgets.font(screen.height / LINES, true), Widgets.font(screen.height / LINES, false));
        keys = Forms.paragraph(shell, "stage-keys", "");
        keys.setForeground(Widgets.quiet(keys));
        words.useSize(screen.height / LINES);

        ScenePainter painter = new ScenePainter(board);
        painter.use(look);
        board.addListener(SWT.Paint, event -> painter.paint(event.gc, viewport(), scene()));
        board.addListener(SWT.MouseDown, this::click);
        board.addListener(SWT.KeyDown, this::press);
        shell.addListener(SWT.Close, event -> shell.getDisplay().asyncExec(practiceService::end));
        Widgets.listen(shell, practiceService.changed(), this::refresh);
        Widgets.listen(shell, document.changed(), board::redraw);
        Widgets.listen(shell, lanService.changed(), this::refreshClass);
        refresh();
        refreshClass();
        shell.setBounds(screen);
        shell.setFullScreen(true);
        shell.open();
        board.setFocus();
    }

    private void refresh() {
        Practice practice = practiceService.of(document);
        if (practice == null) {
            shell.dispose();
        } else {
            words.show(practice);
        }
    }

    private void refreshClass() {
        CoachBoard coach = coach();
        String[] lines = (coach == null ? "" : coach.publicWords()).split("\n", 2);
        answers.show(new Card.Face(Card.VIOLET, "", lines[0], lines.length > 1 ? lines[1] : "", null, 0));
        Widgets.show(answers, !lines[0].isEmpty());
        Widgets.setText(
                keys, (coach == null ? "" : TEXT.get("presentation.ask") + " · ") + TEXT.get("presentation.keys"));
        shell.layout();
        board.redraw();
    }

    /** Null unless a class follows this lesson. */
    private @Nullable CoachBoard coach() {
        return lanService.boardOf(document) instanceof CoachBoard coach ? coach : null;
    }

    /** The answers to an open question are shown first, or they would vanish with the page. */
    private void next() {
        CoachBoard coach = coach();
        if (coach != null && coach.overview().turnHolder() == TurnHolder.QUESTION) {
            coach.control().showAnswers();
        } else {
            practiceService.next();
        }
    }

    private Viewport viewport() {
        return Viewport.fit(document.position().size(), board.getSize().x, board.getSize().y);
    }

    private List<Figure> scene() {
        Snapshot now = document.now();
        Position position = document.position();
        List<Figure> scene = new ArrayList<>(BoardScene.compose(
                new BoardState(position, now.moves(), now.node(), Scores.none(position.toMove())).on(look.surface()),
                LAYERS));
        Optional.ofNullable(coach()).ifPresent(coach -> coach.draw(scene::add));
        return scene;
    }

    private void click(Event event) {
        Point point = viewport().pointAt(event.x, event.y);
        if (event.button == 3) {
            document.go(Step.BACK);
        } else if (point != null
                && document.position().isFree(point)
                && document.position().outcome() == null) {
            document.apply(new MoveEdit.Play(document.cursor(), List.of(point)));
        }
    }

    private void press(Event key) {
        switch (key.keyCode) {
            case SWT.ARROW_RIGHT, SWT.PAGE_DOWN, SWT.SPACE -> next();
            case 'a' -> Optional.ofNullable(coach()).ifPresent(CoachBoard::advanceQuestion);
            case SWT.ARROW_LEFT, SWT.PAGE_UP -> practiceService.back();
            case 'h' -> practiceService.hint();
            case SWT.ESC -> practiceService.end();
            default -> {}
        }
    }
}
