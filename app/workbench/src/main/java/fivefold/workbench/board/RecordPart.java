package fivefold.workbench.board;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.edit.Edit;
import fivefold.game.scene.Layer;
import fivefold.game.text.Messages;
import fivefold.game.threads.Daemons;
import fivefold.workbench.alerts.Alerts;
import fivefold.workbench.alerts.RuleBar;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Pointing;
import fivefold.workbench.find.Finder;
import fivefold.workbench.lan.ClassBar;
import fivefold.workbench.lan.Network;
import fivefold.workbench.paint.Looks;
import fivefold.workbench.play.Deeds;
import fivefold.workbench.play.PlayBar;
import fivefold.workbench.play.Playing;
import fivefold.workbench.practice.PracticeBar;
import fivefold.workbench.practice.Practising;
import fivefold.workbench.solve.AnswerBar;
import fivefold.workbench.solve.Solving;
import fivefold.workbench.ui.Editing;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.function.Consumer;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** The part that shows one open record. */
public final class RecordPart {
    /** The key of the part's transient data that holds its {@link Document}. */
    public static final String DOCUMENT = Document.class.getName();

    /** The identifier of the board's canvas. */
    public static final String BOARD = "board";

    private static final Messages TEXT = Messages.of(RecordPart.class);

    private final BoardCanvas board;

    @Inject
    RecordPart(
            Composite parent,
            MPart part,
            Assessor assessor,
            Pointing pointing,
            Solving solving,
            Practising practising,
            Layers layers,
            Looks looks,
            Editing editing,
            Notices notices,
            Alerts alerts,
            Finder finder,
            Playing playing,
            Deeds deeds,
            Network network) {
        Document document = (Document) requireNonNull(part.getTransientData().get(DOCUMENT));
        Consumer<Edit> edits = edit -> editing.apply(document, edit);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        alerts.addBar(parent, document, this::focus);
        RuleBar.addTo(parent, document, editing, this::focus);
        ShapeSelection shapes = new ShapeSelection(document, query -> finder.start(document, query));
        new Banner(parent, document, edits, shapes, notices, this::focus);
        BoardActions actions = new BoardActions(document, edits, notices, new Asking(), shapes);
        board = new BoardCanvas(parent, document, assessor, pointing, solving, layers, looks, actions);
        new AnswerBar(parent, document, solving, editing, notices, this::focus);
        new PracticeBar(parent, document, practising, this::focus);
        PlayBar.addTo(parent, document, playing, deeds, this::focus);
        ClassBar.addTo(parent, document, network, this::focus);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(board.control());

        Display display = parent.getDisplay();
        Scout scout =
                new Scout(document, Daemons.whenNeeded("Fivefold scout"), action -> Widgets.post(display, action));
        Runnable steer = () -> scout.steer(layers.isOn(Layer.TRANSPOSITIONS.id()));
        Widgets.listen(parent, assessor.changed(), steer);
        steer.run();
    }

    public static boolean beginsMove(Event key) {
        return (key.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) == 0 && Character.isLetter(key.character);
    }

    /** Opens the field in which a move is typed. */
    public void beginMove(char letter) {
        board.beginMove(letter);
    }

    @Focus
    public void focus() {
        board.takeFocus();
    }

    private final class Asking implements BoardActions.Prompts {
        @Override
        public @Nullable String label(String present) {
            InputDialog dialog = new InputDialog(
                    Problems.parent(), TEXT.get("label.title"), TEXT.get("label.prompt"), present, null);
            return dialog.open() == Window.OK ? dialog.getValue() : null;
        }

        @Override
        public void boardText(Point point, String present, Consumer<String> entered) {
            board.beginBoardText(point, present, entered);
        }
    }
}
