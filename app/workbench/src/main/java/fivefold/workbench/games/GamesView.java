package fivefold.workbench.games;

import fivefold.database.games.Filter;
import fivefold.database.games.FilteredGames;
import fivefold.database.games.GameColumn;
import fivefold.database.games.GameRow;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.games.GameCollection;
import fivefold.session.tasks.LatestQuery;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.TableColumn;

/** Lists the games of the collection that pass the filter. A click on a column sorts them, and a double click opens one. */
public final class GamesView {
    public static final String ID = "fivefold.view.games";

    private static final Messages TEXT = Messages.of(GamesView.class);
    private static final int MOST_LISTED = 500;

    private final GameCollection gameCollection;
    private final FilterBar filters;
    private final ValueTable<GameRow> games;
    private final Link state;
    private final LatestQuery searches;
    private GameColumn column = GameColumn.DATE;
    private boolean reversed;

    private record Found(int count, List<GameRow> first) {}

    @Inject
    GamesView(Composite parent, GameCollection gameCollection, ImportAction importAction, GamesActions actions) {
        this.gameCollection = gameCollection;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        filters = new FilterBar(parent, gameCollection, actions::askForMissingNames);
        games = GameTable.in(parent, SWT.MULTI, "games-list");
        state = Widgets.name(Widgets.link(Forms.row(parent, 1), SWT.WRAP), "games-state", TEXT.get("games"));
        GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(state);
        searches = TaskDialogs.queriesOf(parent);

        state.addListener(SWT.Selection, link -> {
            switch (link.text) {
                case "all" -> gameCollection.setFilter(Filter.ALL);
                case "profile" -> actions.showProfile();
                case "export" -> actions.export(column.order(reversed));
                default -> importAction.ask(link.text.equals("folder"));
            }
        });
        for (GameColumn any : GameColumn.values()) {
            headOf(any).addListener(SWT.Selection, click -> sortBy(any));
        }
        games.onOpen(game -> gameCollection.open(game, null));
        Menu menu = new Menu(games.control());
        item(menu, TEXT.get("open"), rows -> gameCollection.open(rows.get(0), null));
        for (Side side : Side.values()) {
            item(menu, TEXT.get("profile.of", Words.of(side)), rows -> {
                gameCollection.setFilter(
                        Filter.of(Filter.Player.named(rows.get(0).name(side).text())));
                actions.showProfile();
            });
        }
        item(menu, TEXT.get("remove.item"), rows -> {
            if (Problems.ask(TEXT.get("remove.title"), TEXT.get("remove.question", rows.size()), TEXT.get("remove"))
                    == 0) {
                gameCollection.remove(rows);
            }
        });
        games.control().setMenu(menu);
        Widgets.follow(state, this::search, gameCollection.changed(), gameCollection.filtered());
    }

    @Focus
    void focus() {
        filters.focus();
    }

    private void sortBy(GameColumn clicked) {
        reversed = clicked == column && !reversed;
        column = clicked;
        search();
    }

    private TableColumn headOf(GameColumn any) {
        return games.control().getColumn(List.of(GameColumn.values()).indexOf(any));
    }

    private void search() {
        Filter filter = gameCollection.filter();
        Comparator<GameRow> order = column.order(reversed);
        games.control().setSortColumn(headOf(column));
        games.control().setSortDirection(column.descends() != reversed ? SWT.DOWN : SWT.UP);
        searches.ask(
                gameCollection.work((collection, progress) -> {
                    FilteredGames selection = collection.select(filter);
                    return new Found(selection.rows().size(), selection.first(MOST_LISTED, order));
                }),
                found -> show(found.first, stateOf(found.count, filter)),
                fault -> show(List.of(), Widgets.literal(fault.replace('<', '‹'))));
    }

    private static String stateOf(int count, Filter filter) {
        return Stream.of(
                        TEXT.get(count > MOST_LISTED ? "found.many" : "found", count, MOST_LISTED),
                        filter.equals(Filter.ALL) ? "" : TEXT.get("link.all"),
                        count == 0 ? "" : TEXT.get("link.games"),
                        TEXT.get("import.links"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private void show(List<GameRow> rows, String words) {
        games.control().deselectAll();
        games.show(rows);
        state.setText(words);
        state.requestLayout();
    }

    private void item(Menu menu, String label, Consumer<List<GameRow>> action) {
        MenuItem item = Widgets.menuItem(menu, label, () -> action.accept(games.selected()));
        menu.addListener(SWT.Show, shown -> item.setEnabled(!games.selected().isEmpty()));
    }
}
