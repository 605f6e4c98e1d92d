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
import fivefold.workbench.comment.CommentPanel;
import fivefold.workbench.layout.RecordTab;
import fivefold.workbench.ui.Forms;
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

    /** It follows the active record, so only that one has it, and not during a practice. */
    private @Nullable CommentPanel comment;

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
        ShapeSelection shapes = new ShapeSelection(document, query -> recordSearch.start(document, query));
        BoardActions actions = new BoardActions(document, edits, notices, new Asking(), shapes);
        board = new BoardCanvas(parent, document, sources, actions);
        Composite column = Forms.scrolling(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(column);
        parent.setLayout(new BoardLayout(board.control(), column, document));

        Composite above = new Composite(column, SWT.NONE);
        // Without a margin, a composite with nothing to show would ask for SWT's default size.
        GridLayoutFactory.fillDefaults()
                .extendedMargins(0, 0, 1, 0)
                .spacing(0, 0)
                .applyTo(above);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(above);
        strips.addTo(above, document, this::focus);
        strips.addPracticeTo(column, document, this::focus);
        Widgets.once(above, document.changed(), () -> Banner.isNeededBy(document), () -> {
            Banner banner = new Banner(above, document, edits, shapes, notices, scheduler, this::focus);
            banner.control().moveAbove(null);
        });
        Runnable placeComment = () -> {
            boolean wanted = strips.openRecords().active().equals(document)
                    && !document.mode().hidesStudy();
            if (wanted && comment == null) {
                comment = strips.commentIn(column, this::focus);
                above.requestLayout();
            } else if (!wanted && comment != null) {
                comment.dispose();
                comment = null;
            }
        };
        Widgets.listen(parent, strips.openRecords().changed(), placeComment);
        placeComment.run();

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

    @Override
    public void focusComment() {
        if (comment != null) {
            comment.focus();
        }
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
