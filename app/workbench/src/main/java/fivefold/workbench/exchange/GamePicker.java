package fivefold.workbench.exchange;

import fivefold.game.text.Messages;
import fivefold.session.files.GameList;
import fivefold.session.files.GameList.Column;
import fivefold.session.files.GameList.Row;
import fivefold.session.files.TextSamples;
import fivefold.session.tasks.LatestQuery;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;

/** Lets the user search a file of many games, and pick some or all of them. */
public final class GamePicker extends TitledDialog {
    private static final Messages TEXT = Messages.of(GamePicker.class);
    private static final int ALL_ID = IDialogConstants.CLIENT_ID;
    private static final int PREVIEW_SIDE = 280;

    private final GameList games;
    private final List<Column> columns;
    private final boolean many;
    private List<Row> found = List.of();
    private List<Row> selected = List.of();
    private Column order = Column.NUMBER;
    private boolean descending;

    private GamePicker(String name, GameList games, boolean many) {
        super(name, TEXT.get("pick.open"));
        this.many = many;
        this.games = games;
        this.columns = games.columns();
    }

    /** The indices of the games picked, as the list showed them; none if the user cancels. */
    public static List<Integer> ask(String name, GameList games, boolean many) {
        GamePicker picker = new GamePicker(name, games, many);
        int answer = picker.open();
        List<Row> picked = answer == OK ? picker.selected : answer == ALL_ID ? picker.found : List.of();
        return picked.stream().map(row -> row.number() - 1).toList();
    }

    @Override
    protected void fill(Composite area) {
        ((GridLayout) area.getLayout()).numColumns = 2;
        new Body(area).search();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, ALL_ID, TEXT.get("pick.all"), false).setToolTipText(TEXT.get("pick.all.tip"));
        getButton(ALL_ID).setVisible(many);
        super.createButtonsForButtonBar(parent);
    }

    @Override
    protected void buttonPressed(int button) {
        setReturnCode(button);
        close();
    }

    private final class Body {
        private final Text query;
        private final Label count;
        private final Table table;
        private final GamePreview preview;
        private final LatestQuery searches;

        Body(Composite area) {
            query = Widgets.name(
                    new Text(area, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL),
                    "game-search",
                    TEXT.get("pick.search"));
            query.setMessage(TEXT.get("pick.search"));
            query.setToolTipText(TEXT.get("pick.search"));
            GridDataFactory.fillDefaults().grab(true, false).applyTo(query);
            count = Widgets.name(new Label(area, SWT.CENTER), "game-count", TEXT.get("pick.games"));
            GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).applyTo(count);
            table = Widgets.name(
                    new Table(area, SWT.VIRTUAL | (many ? SWT.MULTI : SWT.SINGLE) | SWT.FULL_SELECTION | SWT.BORDER),
                    "games",
                    TEXT.get("pick.games"));
            table.setHeaderVisible(true);
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(SWT.DEFAULT, 380)
                    .applyTo(table);
            preview = new GamePreview(area, TEXT.get("pick.preview"));
            GridDataFactory.swtDefaults()
                    .align(SWT.CENTER, SWT.BEGINNING)
                    .hint(PREVIEW_SIDE, PREVIEW_SIDE)
                    .applyTo(preview.control());
            searches = TaskDialogs.queriesOf(table);

            columns.forEach(this::addColumn);
            Widgets.fillLazily(table, () -> found, this::cellsOf);
            table.addListener(SWT.Selection, event -> followSelection());
            table.addListener(SWT.DefaultSelection, event -> openSelected());
            query.addListener(SWT.Modify, event -> search());
            query.addListener(SWT.KeyDown, this::stepFromQuery);
            query.addListener(SWT.DefaultSelection, event -> {
                if (event.detail != SWT.ICON_CANCEL && event.detail != SWT.ICON_SEARCH) {
                    openSelected();
                }
            });
            query.setFocus();
        }

        void search() {
            String words = query.getText();
            Column by = order;
            boolean backwards = descending;
            searches.ask(
                    progress -> games.find(words, by, backwards), this::show, fault -> Widgets.setText(count, fault));
        }

        private void addColumn(Column column) {
            boolean number = column == Column.NUMBER || column == Column.MOVES;
            TableColumn header = new TableColumn(table, number ? SWT.RIGHT : SWT.LEFT);
            header.setText(TEXT.nameOf(column));
            header.setWidth(Widgets.widthOf(
                    table,
                    switch (column) {
                        case NUMBER, RESULT, MOVES -> 9;
                        case DATE -> 12;
                        case BLACK, WHITE, TITLE -> columns.size() > 7 ? 15 : 19;
                        case EVENT -> columns.size() > 7 ? 16 : 23;
                        case OPENING -> 38;
                    }));
            header.addListener(SWT.Selection, event -> {
                descending = order == column && !descending;
                order = column;
                table.setSortColumn(header);
                table.setSortDirection(descending ? SWT.DOWN : SWT.UP);
                search();
            });
        }

        private String[] cellsOf(Row row) {
            return columns.stream()
                    .map(column -> TextSamples.oneLine(row.cell(column)))
                    .toArray(String[]::new);
        }

        private void show(List<Row> rows) {
            table.removeAll();
            found = rows;
            table.setItemCount(rows.size());
            table.setSelection(0);
            Widgets.setText(
                    count,
                    TEXT.get(rows.size() == games.size() ? "pick.count" : "pick.found", games.size(), rows.size()));
            getButton(ALL_ID).setEnabled(!rows.isEmpty());
            followSelection();
        }

        private void stepFromQuery(Event key) {
            int step = key.keyCode == SWT.ARROW_DOWN ? 1 : key.keyCode == SWT.ARROW_UP ? -1 : 0;
            if (step != 0 && !found.isEmpty()) {
                key.doit = false;
                table.setSelection(Math.max(0, Math.min(found.size() - 1, table.getSelectionIndex() + step)));
                followSelection();
            }
        }

        private void followSelection() {
            selected = Arrays.stream(table.getSelectionIndices())
                    .sorted()
                    .mapToObj(found::get)
                    .toList();
            preview.show(selected.isEmpty() ? null : selected.get(0).game());
            allowAction(!selected.isEmpty());
        }

        private void openSelected() {
            if (!selected.isEmpty()) {
                buttonPressed(OK);
            }
        }
    }
}
