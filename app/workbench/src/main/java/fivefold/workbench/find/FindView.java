package fivefold.workbench.find;

import fivefold.game.Move;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.session.find.RecordSearch;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Tool;
import fivefold.study.edit.Snapshot;
import fivefold.study.find.Hit;
import fivefold.study.find.Search;
import fivefold.study.find.TextQuery;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Asks for text, the position or a shape, and lists where the record has it. A click on a row goes there. */
public final class FindView {
    public static final String ID = "fivefold.view.find";

    private static final Messages TEXT = Messages.of(FindView.class);
    private static final int TICK_MILLIS = 80;
    private static final int STEPS = 1000;
    private static final int MOVES_LISTED = 40;
    private static final int COLUMNS = 3;
    private static final int ROWS_MEASURED = 30;

    private final OpenRecords openRecords;
    private final RecordSearch recordSearch;
    private final Text words;
    private final CLabel summary;
    private final ProgressBar progress;
    private final Button stop;
    private final Table table;
    private final Runnable tick = this::refresh;
    private @Nullable Search listed;
    private String wordsSought = "";

    @Inject
    FindView(Composite parent, OpenRecords openRecords, RecordSearch recordSearch) {
        this.openRecords = openRecords;
        this.recordSearch = recordSearch;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);

        Composite asking = Forms.row(parent, 4);
        words = Forms.field(asking, "find-text", TEXT.get("words"));
        words.addListener(SWT.DefaultSelection, event -> findText());
        button(asking, "text", this::findText);
        button(asking, "position", recordSearch::findPosition);
        button(asking, "shape", () -> openRecords.active().tools().use(Tool.SHAPE));

        Composite state = Forms.row(parent, 3);
        summary = Widgets.ticker(state, SWT.LEFT, "find-summary", TEXT.get("summary"));
        progress = new ProgressBar(state, SWT.NONE);
        progress.setMaximum(STEPS);
        GridDataFactory.swtDefaults().applyTo(progress);
        stop = button(state, "stop", recordSearch::stop);

        table = Widgets.name(new Table(parent, SWT.VIRTUAL | SWT.FULL_SELECTION), "find-hits", TEXT.get("hits"));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(table);
        for (int column = 0; column < COLUMNS; column++) {
            new TableColumn(table, SWT.LEFT);
        }
        Widgets.fillLazily(table, recordSearch::hits, FindView::cells);
        table.addListener(SWT.Selection, event -> {
            if (table.getSelectionIndex() >= 0) {
                recordSearch.show(table.getSelectionIndex());
            }
        });
        Widgets.listen(table, recordSearch.changed(), this::refresh);
        Widgets.listen(table, recordSearch.changed(), this::selectCurrent);
        refresh();
    }

    @Focus
    void focus() {
        words.setFocus();
        words.selectAll();
    }

    /** Enter once more goes to the next hit. */
    private void findText() {
        String text = words.getText();
        if (text.equals(wordsSought)
                && recordSearch.isFresh()
                && !recordSearch.hits().isEmpty()) {
            recordSearch.turn(1);
        } else {
            recordSearch.start(openRecords.active(), () -> new TextQuery(text));
            wordsSought = text.isBlank() ? wordsSought : text;
        }
    }

    private void refresh() {
        if (table.isDisposed()) {
            return;
        }
        Search search = recordSearch.search();
        if (!Objects.equals(search, listed)) {
            listed = search;
            wordsSought = "";
            table.removeAll();
        }
        // The state before the hits, so that the last of them cannot be missed.
        boolean running = search != null && search.state() == Search.State.RUNNING;
        int known = table.getItemCount();
        table.setItemCount(recordSearch.hits().size());
        if (known < Math.min(ROWS_MEASURED, table.getItemCount())) {
            fitColumns();
        }
        summary.setText(Widgets.literal(recordSearch.summary()));
        Widgets.show(progress, running);
        Widgets.show(stop, running);
        progress.setSelection(search == null ? 0 : (int) (search.progress() * STEPS));
        table.getDisplay().timerExec(running ? TICK_MILLIS : -1, tick);
    }

    /** To the first rows, with a little to spare for later ones. */
    private void fitColumns() {
        List<String[]> rows = recordSearch.hits().stream()
                .limit(ROWS_MEASURED)
                .map(FindView::cells)
                .toList();
        GC gc = new GC(table);
        for (int column = 0; column < COLUMNS; column++) {
            int widest = 0;
            for (String[] row : rows) {
                widest = Math.max(widest, gc.stringExtent(row[column] + "0000").x);
            }
            table.getColumn(column).setWidth(widest);
        }
        gc.dispose();
    }

    private void selectCurrent() {
        if (table.getSelectionIndex() != recordSearch.current()) {
            table.setSelection(recordSearch.current());
        }
    }

    private static String[] cells(Hit hit) {
        Snapshot place = hit.place();
        String move = TEXT.get("place", place.path().depth(), place.node().move());
        String where = place.study().chapters().size() > 1
                ? TEXT.get("place.inChapter", place.cursor().chapter() + 1, move)
                : move;
        List<Move> moves = place.moves();
        String line = Notation.spaced(moves.subList(0, Math.min(MOVES_LISTED, moves.size())));
        return new String[] {where, hit.excerpt(), (place.chapter().heading() + "  " + line).strip()};
    }

    private static Button button(Composite row, String key, Runnable action) {
        Button button = Forms.button(row, "find-" + key + "-button", TEXT.get("button." + key), action);
        button.setToolTipText(TEXT.get("tip." + key));
        return button;
    }
}
