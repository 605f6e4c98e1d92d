package fivefold.workbench.board;

import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.edit.ChapterEdit;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.Edit;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.NodePath;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Tool;
import fivefold.workbench.ui.Icons;
import fivefold.workbench.ui.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jspecify.annotations.Nullable;

/** The strip above the board. It shows the chapters of a study that has several, and what the tool in hand does. */
final class Banner {
    private static final Messages TEXT = Messages.of(Banner.class);

    private final Document document;
    private final Consumer<Edit> edits;
    private final Composite strip;
    private final Combo chapters;
    private final Label hint;
    private final ToolBar options;
    private @Nullable Tool toolShown;
    private @Nullable Side turnShown;

    Banner(Composite parent, Document document, Consumer<Edit> edits, Runnable focusBoard) {
        this.document = document;
        this.edits = edits;
        strip = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(8, 3)
                .spacing(8, 2)
                .applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);

        chapters = Widgets.name(new Combo(strip, SWT.READ_ONLY), "chapters", TEXT.get("chapters"));
        GridDataFactory.swtDefaults()
                .span(2, 1)
                .align(SWT.CENTER, SWT.CENTER)
                .grab(true, false)
                .hint(440, SWT.DEFAULT)
                .applyTo(chapters);
        chapters.addListener(SWT.Selection, event -> {
            if (chapters.getSelectionIndex() >= 0) {
                document.moveTo(new Cursor(chapters.getSelectionIndex(), NodePath.ROOT));
            }
            focusBoard.run();
        });

        hint = Widgets.name(new Label(strip, SWT.WRAP), "tool-hint", TEXT.get("hint"));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(hint);
        options = Widgets.name(new ToolBar(strip, SWT.FLAT | SWT.RIGHT), "tool-options", TEXT.get("options"));
        GridDataFactory.swtDefaults().applyTo(options);

        Widgets.listen(strip, document.changed(), this::refresh);
        refresh();
    }

    private void refresh() {
        List<Chapter> all = document.now().study().chapters();
        boolean toolInHand = document.tool() != Tool.PLAY;
        Widgets.show(strip, all.size() > 1 || toolInHand);
        Widgets.show(chapters, all.size() > 1);
        Widgets.show(hint, toolInHand);
        Widgets.show(options, toolInHand);
        if (all.size() > 1) {
            String[] titles = IntStream.range(0, all.size())
                    .mapToObj(index -> title(index + 1, all.get(index)))
                    .toArray(String[]::new);
            if (!Arrays.equals(titles, chapters.getItems())) {
                chapters.setItems(titles);
            }
            chapters.select(document.cursor().chapter());
        }
        if (toolInHand && (document.tool() != toolShown || document.position().toMove() != turnShown)) {
            toolShown = document.tool();
            turnShown = document.position().toMove();
            Widgets.setText(hint, TEXT.get("hint." + Ids.of(document.tool())));
            // A button cannot be disposed of while its own click is being handled.
            strip.getDisplay().asyncExec(this::offerOptions);
        }
    }

    private static String title(int number, Chapter chapter) {
        GameInfo info = chapter.info();
        String players = Stream.of(info.get(GameInfo.Tag.BLACK), info.get(GameInfo.Tag.WHITE))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(" – "));
        String title = chapter.title().isEmpty() ? players : chapter.title();
        return TEXT.get(title.isEmpty() ? "chapter.untitled" : "chapter", number, title);
    }

    private void offerOptions() {
        if (options.isDisposed()) {
            return;
        }
        Arrays.stream(options.getItems()).forEach(ToolItem::dispose);
        if (document.tool() == Tool.SET_UP) {
            for (Side side : Side.values()) {
                button(
                                SWT.RADIO,
                                TEXT.get("toMove", Words.of(side)),
                                () -> setUp(document.position().withTurn(side)))
                        .setSelection(side == document.position().toMove());
                new ToolItem(options, SWT.SEPARATOR);
            }
            button(
                    SWT.PUSH,
                    TEXT.get("clear"),
                    () -> setUp(Position.empty(
                                    document.position().rule(),
                                    document.position().size())
                            .withTurn(document.position().toMove())));
        } else if (document.tool().isMarking()) {
            Arrays.stream(Tool.values()).filter(Tool::isMarking).forEach(tool -> {
                ToolItem item = button(SWT.RADIO, "", () -> document.use(tool));
                item.setImage(Icons.get(Ids.of(tool)));
                item.setToolTipText(TEXT.nameOf(tool));
                item.setSelection(tool == document.tool());
            });
        }
        new ToolItem(options, SWT.SEPARATOR);
        button(SWT.PUSH, TEXT.get("done"), () -> document.use(Tool.PLAY)).setToolTipText(TEXT.get("done.tip"));
        options.requestLayout();
    }

    private ToolItem button(int style, String text, Runnable action) {
        ToolItem item = new ToolItem(options, style);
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
