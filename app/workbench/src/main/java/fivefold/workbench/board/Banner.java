package fivefold.workbench.board;

import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.board.BoardPicture;
import fivefold.session.board.ShapeSelection;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Tool;
import fivefold.session.tasks.Scheduler;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Edit;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Icons;
import fivefold.workbench.ui.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jspecify.annotations.Nullable;

/** The first strip beside the board: the chapters of a study that has several, scratch mode, and what the tool in hand does. */
final class Banner {
    private static final Messages TEXT = Messages.of(Banner.class);

    private final Document document;
    private final Consumer<Edit> edits;
    private final Composite strip;
    private final ShapeSelection shapes;
    private final ChapterChooser chapters;
    private final Composite scratch;
    private final Label hint;
    private final Composite options;
    private @Nullable Tool toolShown;
    private @Nullable Side turnShown;

    Banner(
            Composite parent,
            Document document,
            Consumer<Edit> edits,
            ShapeSelection shapes,
            Notices notices,
            Scheduler scheduler,
            Runnable focusBoard) {
        this.shapes = shapes;
        this.document = document;
        this.edits = edits;
        strip = Forms.strip(parent);
        chapters = new ChapterChooser(strip, document, notices, scheduler, focusBoard);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(chapters.control());
        scratch = scratchRow();
        hint = Forms.wrappingLabel(strip, "tool-hint", TEXT.get("hint"));
        options = Widgets.name(Forms.wrappingRow(strip), "tool-options", TEXT.get("options"));
        Widgets.listen(strip, document.changed(), this::refresh);
        refresh();
    }

    static boolean isNeededBy(Document document) {
        return document.now().study().chapters().size() > 1
                || document.tools().inHand() != Tool.PLAY
                || document.mode().triesMoves();
    }

    Composite control() {
        return strip;
    }

    private void refresh() {
        List<Chapter> all = document.now().study().chapters();
        boolean toolInHand = document.tools().inHand() != Tool.PLAY;
        Widgets.show(strip, isNeededBy(document));
        Widgets.show(chapters.control(), all.size() > 1);
        Widgets.show(scratch, document.mode().triesMoves());
        Widgets.show(hint, toolInHand);
        Widgets.show(options, toolInHand);
        if (all.size() > 1) {
            chapters.refresh();
        }
        if (toolInHand
                && (document.tools().inHand() != toolShown
                        || document.position().toMove() != turnShown)) {
            toolShown = document.tools().inHand();
            turnShown = document.position().toMove();
            Widgets.setText(hint, TEXT.get("hint." + Ids.of(document.tools().inHand())));
            // A button cannot be disposed of while its own click is being handled.
            strip.getDisplay().asyncExec(this::offerOptions);
        }
    }

    private Composite scratchRow() {
        Composite row = new Composite(strip, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        GridLayoutFactory.fillDefaults().applyTo(row);
        Label words = Forms.wrappingLabel(row, "scratch", TEXT.get("scratch"));
        words.setText(TEXT.get("scratch"));
        words.setFont(Widgets.bold());
        words.setForeground(Widgets.legible(words, BoardPicture.SCRATCH));
        Composite ends = Forms.wrappingRow(row);
        ToolItem keep = button(ends, SWT.PUSH, TEXT.get("scratch.keep"), () -> document.keepTried());
        keep.setToolTipText(TEXT.get("scratch.keep.tip"));
        Widgets.listen(
                ends, document.changed(), () -> keep.setEnabled(document.mode().canKeepTried()));

        button(ends, SWT.PUSH, TEXT.get("scratch.discard"), () -> document.endTemporaryMode())
                .setToolTipText(TEXT.get("scratch.discard.tip"));
        return row;
    }

    private void offerOptions() {
        if (options.isDisposed()) {
            return;
        }
        Arrays.stream(options.getChildren()).forEach(Control::dispose);
        if (document.tools().inHand() == Tool.SET_UP) {
            for (Side side : Side.values()) {
                button(
                                SWT.RADIO,
                                TEXT.get("toMove", Words.of(side)),
                                () -> setUp(document.position().withTurn(side)))
                        .setSelection(side == document.position().toMove());
            }
            button(
                    SWT.PUSH,
                    TEXT.get("clear"),
                    () -> setUp(Position.empty(
                                    document.position().rule(),
                                    document.position().size())
                            .withTurn(document.position().toMove())));
        } else if (document.tools().inHand() == Tool.SHAPE) {
            button(SWT.CHECK, TEXT.get("eitherColour"), shapes::toggleEitherColour)
                    .setSelection(shapes.isEitherColour());
        } else if (document.tools().inHand().isMarking()) {
            Arrays.stream(Tool.values()).filter(Tool::isMarking).forEach(tool -> {
                ToolItem item = button(SWT.RADIO, "", () -> document.tools().use(tool));
                item.setImage(Icons.get(Ids.of(tool)));
                item.setToolTipText(TEXT.nameOf(tool));
                item.setSelection(tool == document.tools().inHand());
            });
        }
        button(SWT.PUSH, TEXT.get("done"), () -> document.tools().use(Tool.PLAY))
                .setToolTipText(TEXT.get("done.tip"));
        options.layout(true, true);
        options.requestLayout();
    }

    private ToolItem button(int style, String text, Runnable action) {
        return button(options, style, text, action);
    }

    /** Each has a tool bar of its own, because one cannot wrap, and a plain button would take the keyboard from the board. */
    private static ToolItem button(Composite row, int style, String text, Runnable action) {
        ToolItem item = new ToolItem(new ToolBar(row, SWT.FLAT | SWT.RIGHT), style);
        item.setText(text);
        item.addListener(SWT.Selection, event -> {
            if (style != SWT.RADIO || item.getSelection()) {
                action.run();
            }
        });
        return item;
    }

    private void setUp(Position stones) {
        edits.accept(new ChapterEdit.SetUp(document.cursor(), stones));
    }
}
