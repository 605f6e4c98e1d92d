package fivefold.workbench.board;

import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.text.Messages;
import fivefold.session.board.ChapterNumber;
import fivefold.session.events.Notices;
import fivefold.session.files.GameList;
import fivefold.session.records.Document;
import fivefold.session.tasks.Scheduler;
import fivefold.study.edit.Cursor;
import fivefold.workbench.exchange.GamePicker;
import fivefold.workbench.ui.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Chooses among a study's chapters. Of a large collection it lists a page, and goes to any other by number or search. */
final class ChapterChooser {
    private static final Messages TEXT = Messages.of(ChapterChooser.class);
    private static final int PAGE = 100;

    private final Document document;
    private final Composite row;
    private final Combo titles;
    private final Text number;
    private final Button search;
    private List<Chapter> listed = List.of();
    private int first;

    ChapterChooser(Composite parent, Document document, Notices notices, Scheduler scheduler, Runnable focusBoard) {
        this.document = document;
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(6, 4).applyTo(row);
        titles = Widgets.name(new Combo(row, SWT.READ_ONLY), "chapters", TEXT.get("chapters"));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(60, SWT.DEFAULT)
                .applyTo(titles);
        titles.addListener(SWT.Selection, event -> {
            if (titles.getSelectionIndex() >= 0) {
                document.moveTo(new Cursor(first + titles.getSelectionIndex(), NodePath.ROOT));
            }
            focusBoard.run();
        });
        number = Widgets.name(new Text(row, SWT.BORDER | SWT.RIGHT), "chapter-number", TEXT.get("chapter.number"));
        number.setToolTipText(TEXT.get("chapter.number"));
        GridDataFactory.swtDefaults()
                .hint(Widgets.widthOf(number, 6), SWT.DEFAULT)
                .applyTo(number);
        number.addListener(SWT.DefaultSelection, event -> {
            int count = document.now().study().chapters().size();
            int index = ChapterNumber.indexOf(number.getText(), count);
            if (index < 0) {
                notices.warn(TEXT.get("chapter.none", count));
            } else {
                document.moveTo(new Cursor(index, NodePath.ROOT));
                focusBoard.run();
            }
        });
        search = new Button(row, SWT.PUSH);
        search.setData(Widgets.ID, "chapter-search");
        GridDataFactory.swtDefaults().applyTo(search);
        search.addListener(
                SWT.Selection,
                event -> GameList.make(document.name(), listed, scheduler).onResult(games -> {
                    GamePicker.ask(document.name(), games, false).stream()
                            .findFirst()
                            .ifPresent(index -> document.moveTo(new Cursor(index, NodePath.ROOT)
                                    .within(document.now().study())));
                    if (!row.isDisposed()) {
                        focusBoard.run();
                    }
                }));
    }

    Composite control() {
        return row;
    }

    @SuppressWarnings("ReferenceEquality") // an unchanged list is the same instance
    void refresh() {
        List<Chapter> all = document.now().study().chapters();
        int current = document.cursor().chapter();
        int page = current - current % PAGE;
        if (all != listed || page != first) {
            listed = all;
            first = page;
            String[] items = IntStream.range(page, Math.min(all.size(), page + PAGE))
                    .mapToObj(index -> title(index + 1, all.get(index)))
                    .toArray(String[]::new);
            if (!Arrays.equals(items, titles.getItems())) {
                titles.setItems(items);
            }
            Widgets.show(number, all.size() > PAGE);
            Widgets.show(search, all.size() > PAGE);
            String words = TEXT.get("chapter.search", all.size());
            if (!search.getText().equals(words)) {
                search.setText(words);
                search.requestLayout();
            }
        }
        titles.select(current - page);
        titles.setToolTipText(Widgets.literal(titles.getText()));
        if (!number.getText().equals(Integer.toString(current + 1))) {
            number.setText(Integer.toString(current + 1));
        }
    }

    private static String title(int number, Chapter chapter) {
        return TEXT.get(chapter.heading().isEmpty() ? "chapter.untitled" : "chapter", number, chapter.heading());
    }
}
