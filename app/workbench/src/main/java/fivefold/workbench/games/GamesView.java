package fivefold.workbench.games;

import fivefold.database.games.Filter;
import fivefold.database.games.GameRow;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.opening.Opening;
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
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Lists the games of the collection that pass a filter. A double click opens one. */
public final class GamesView {
    public static final String ID = "fivefold.view.games";

    private static final Messages TEXT = Messages.of(GamesView.class);
    private static final int MOST_LISTED = 500;

    private final GameCollection gameCollection;
    private final Text player;
    private final Text event;
    private final Text dates;
    private final Choice<Result> result;
    private final Choice<Rule> rule;
    private final Choice<Opening> opening;
    private final ValueTable<GameRow> games;
    private final Link state;
    private final LatestQuery searches;

    /** A list whose first item means any. */
    private record Choice<T>(Combo list, List<T> values) {
        @Nullable
        T chosen() {
            return list.getSelectionIndex() < 1 ? null : values.get(list.getSelectionIndex() - 1);
        }
    }

    @Inject
    GamesView(Composite parent, GameCollection gameCollection, ImportAction importAction) {
        this.gameCollection = gameCollection;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite filters = Forms.row(parent, 3);
        ((GridLayout) filters.getLayout()).makeColumnsEqualWidth = true;
        player = Forms.field(filters, "games-player", TEXT.get("player"));
        event = Forms.field(filters, "games-event", TEXT.get("event"));
        dates = Forms.field(filters, "games-dates", TEXT.get("dates"));
        dates.setToolTipText(TEXT.get("dates.tip"));
        result = choice(filters, "result", List.of(Result.values()), Words::of);
        rule = choice(filters, "rule", List.of(Rule.values()), Words::of);
        opening = choice(
                filters,
                "opening",
                List.of(Opening.values()),
                any -> any.number() + " " + Words.of(any) + " " + Words.otherName(any));
        games = GameTable.in(parent, SWT.MULTI, "games-list");
        state = Widgets.name(Widgets.link(Forms.row(parent, 1), SWT.WRAP), "games-state", TEXT.get("games"));
        GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(state);
        searches = TaskDialogs.queriesOf(parent);

        Arrays.stream(filters.getChildren()).forEach(filter -> filter.addListener(SWT.Modify, typed -> search()));
        state.addListener(SWT.Selection, link -> importAction.ask(link.text.equals("folder")));
        games.onOpen(game -> gameCollection.open(game, null));
        Menu menu = new Menu(games.control());
        item(menu, TEXT.get("open"), rows -> gameCollection.open(rows.get(0), null));
        item(menu, TEXT.get("remove.item"), rows -> {
            if (Problems.ask(TEXT.get("remove.title"), TEXT.get("remove.question", rows.size()), TEXT.get("remove"))
                    == 0) {
                gameCollection.remove(rows);
            }
        });
        games.control().setMenu(menu);
        Widgets.follow(player, this::search, gameCollection.changed());
    }

    @Focus
    void focus() {
        player.setFocus();
    }

    private void search() {
        Filter filter = new Filter(
                player.getText(), event.getText(), dates.getText(), result.chosen(), rule.chosen(), opening.chosen());
        searches.ask(
                gameCollection.work((collection, progress) -> collection.list(filter, MOST_LISTED)),
                found -> show(
                        found.latest(),
                        Words.sentences(
                                TEXT.get(
                                        found.count() > MOST_LISTED ? "found.many" : "found",
                                        found.count(),
                                        MOST_LISTED),
                                TEXT.get("import.links"))),
                fault -> show(List.of(), Widgets.literal(fault.replace('<', '‹'))));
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

    private static <T> Choice<T> choice(Composite row, String key, List<T> values, Function<T, String> name) {
        Combo list = Widgets.name(new Combo(row, SWT.READ_ONLY), "games-" + key, TEXT.get("any." + key));
        list.setItems(
                Stream.concat(Stream.of(TEXT.get("any." + key)), values.stream().map(name))
                        .toArray(String[]::new));
        list.select(0);
        GridDataFactory.fillDefaults().grab(true, false).hint(40, SWT.DEFAULT).applyTo(list);
        return new Choice<>(list, values);
    }
}
