package fivefold.workbench.board;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.text.Messages;
import fivefold.scene.Layer;
import fivefold.session.board.BoardActions;
import fivefold.session.board.ShapeSelection;
import fivefold.session.board.TranspositionFinder;
import fivefold.session.events.Notices;
import fivefold.session.find.RecordSearch;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.tasks.Scheduler;
import fivefold.study.edit.Edit;
import fivefold.workbench.layout.RecordTab;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.function.Consumer;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** The part that shows one open record. */
public final class RecordPart implements RecordTab {
    /** The identifier of the board's canvas. */
    public static final String BOARD = "board";

    private static final Messages TEXT = Messages.of(RecordPart.class);

    private final BoardCanvas board;

    @Inject
    RecordPart(
            Composite parent,
            MPart part,
            BoardStrips strips,
            Scheduler scheduler,
            BoardSources sources,
            Editor editor,
            Notices notices,
            RecordSearch recordSearch) {
        Document document = (Document) requireNonNull(part.getTransientData().get(DOCUMENT));
        Consumer<Edit> edits = edit -> editor.apply(document, edit);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        strips.addAbove(parent, document, this::focus);
        ShapeSelection shapes = new ShapeSelection(document, query -> recordSearch.start(document, query));
        BoardActions actions = new BoardActions(document, edits, notices, new Asking(), shapes);
        board = new BoardCanvas(parent, document, sources, actions);
        strips.addBelow(parent, document, this::focus);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(board.control());
        Widgets.once(parent, document.changed(), () -> Banner.isNeededBy(document), () -> {
            Banner banner = new Banner(parent, document, edits, shapes, notices, scheduler, this::focus);
            banner.control().moveAbove(board.control());
        });

        TranspositionFinder transpositions = new TranspositionFinder(document, scheduler);
        Runnable refresh = () -> transpositions.refresh(sources.overlays().isOn(Layer.TRANSPOSITIONS.id()));
        Widgets.listen(parent, sources.analysisService().changed(), refresh);
        refresh.run();
    }

    public static boolean beginsMove(Event key) {
        return (key.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) == 0 && Character.isLetter(key.character);
    }

    @Override
    public void beginMove(char letter) {
        board.beginMove(letter);
    }

    @Focus
    @Override
    public void focus() {
        board.takeFocus();
    }

    private final class Asking implements BoardActions.Prompts {
        @Override
        public @Nullable String label(String present) {
            return Problems.askText(TEXT.get("label.title"), TEXT.get("label.prompt"), present, null);
        }

        @Override
        public void boardText(Point point, String present, Consumer<String> entered) {
            board.beginBoardText(point, present, entered);
        }
    }
}
