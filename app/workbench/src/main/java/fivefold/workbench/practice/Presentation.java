package fivefold.workbench.practice;

import fivefold.coach.practice.Practice;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.overlay.Figure;
import fivefold.game.text.Messages;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Layer;
import fivefold.scene.Scores;
import fivefold.session.board.Viewport;
import fivefold.session.looks.Look;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.Step;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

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
    private final Look look;
    private final Shell shell;
    private final Canvas board;
    private final PracticeText words;

    /** Shows the practice that is running on a record, and ends with it. */
    public Presentation(Shell parent, Document document, PracticeService practiceService, Look look) {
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
                .span(1, 2)
                .grab(false, true)
                .hint(side, SWT.DEFAULT)
                .applyTo(board);
        words = new PracticeText(shell, "stage-text", board::setFocus);
        Label keys = Forms.paragraph(shell, "stage-keys", TEXT.get("presentation.keys"));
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
        refresh();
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

    private Viewport viewport() {
        return Viewport.fit(document.position().size(), board.getSize().x, board.getSize().y);
    }

    private List<Figure> scene() {
        Snapshot now = document.now();
        Position position = document.position();
        return BoardScene.compose(
                new BoardState(position, now.moves(), now.node(), Scores.none(position.toMove())).on(look.surface()),
                LAYERS);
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
            case SWT.ARROW_RIGHT, SWT.PAGE_DOWN, SWT.SPACE -> practiceService.next();
            case SWT.ARROW_LEFT, SWT.PAGE_UP -> practiceService.back();
            case 'h' -> practiceService.hint();
            case SWT.ESC -> practiceService.end();
            default -> {}
        }
    }
}
