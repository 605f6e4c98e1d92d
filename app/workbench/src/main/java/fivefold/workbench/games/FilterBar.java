package fivefold.workbench.games;

import fivefold.database.games.Filter;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.games.GameCollection;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The fields of the collection's filter, which show it and set it. */
final class FilterBar {
    private static final Messages TEXT = Messages.of(FilterBar.class);

    private final GameCollection gameCollection;
    private final Text player;
    private final Button mine;
    private final Text event;
    private final Text dates;
    private final Choice<Side> colour;
    private final Choice<Filter.Opener> opener;
    private final Choice<Filter.Outcome> result;
    private final Choice<Rule> rule;
    private final Choice<Opening> opening;

    private final Listener typing = typed -> apply();

    /** A list whose first item means any. */
    private record Choice<T>(Combo list, List<T> values) {
        @Nullable
        T chosen() {
            return list.getSelectionIndex() < 1 ? null : values.get(list.getSelectionIndex() - 1);
        }

        void show(@Nullable T value) {
            list.select(value == null ? 0 : values.indexOf(value) + 1);
        }
    }

    /** {@code mineChosen} runs when the user asks for their own games. */
    FilterBar(Composite parent, GameCollection gameCollection, Runnable mineChosen) {
        this.gameCollection = gameCollection;
        Composite grid = Forms.row(parent, 3);
        ((GridLayout) grid.getLayout()).makeColumnsEqualWidth = true;
        Composite who = Forms.stretch(Forms.grid(grid, 2), 40);
        player = Forms.field(who, "games-player", TEXT.get("player"));
        player.setToolTipText(TEXT.get("player.tip"));
        mine = Forms.check(who, "games-mine", TEXT.get("mine"), this::apply);
        event = Forms.field(grid, "games-event", TEXT.get("event"));
        dates = Forms.field(grid, "games-dates", TEXT.get("dates"));
        dates.setToolTipText(TEXT.get("dates.tip"));
        Composite lists = Forms.row(parent, 5);
        ((GridLayout) lists.getLayout()).makeColumnsEqualWidth = true;
        colour = choice(lists, "colour", List.of(Side.values()), Words::of);
        opener = choice(lists, "opener", List.of(Filter.Opener.values()), Filter::words);
        result = choice(lists, "result", List.of(Filter.Outcome.values()), Filter::words);
        rule = choice(lists, "rule", List.of(Rule.values()), Words::of);
        opening = choice(
                lists,
                "opening",
                List.of(Opening.values()),
                any -> any.number() + " " + Words.of(any) + " " + Words.otherName(any));
        Stream.of(player, event, dates).forEach(field -> field.addListener(SWT.Modify, typing));
        show();
        mine.addListener(SWT.Selection, toggled -> {
            if (mine.getSelection()) {
                mineChosen.run();
            }
        });
        Widgets.listen(player, gameCollection.filtered(), this::show);
    }

    void focus() {
        player.setFocus();
    }

    private void apply() {
        gameCollection.setFilter(new Filter(
                new Filter.Player(player.getText(), mine.getSelection(), colour.chosen(), opener.chosen()),
                event.getText(),
                dates.getText(),
                result.chosen(),
                rule.chosen(),
                opening.chosen()));
    }

    private void show() {
        Filter filter = gameCollection.filter();
        player.setMessage(TEXT.get(filter.player().mine() ? "opponent" : "player"));
        show(player, filter.player().name());
        show(event, filter.event());
        show(dates, filter.dates());
        mine.setSelection(filter.player().mine());
        colour.show(filter.player().colour());
        opener.show(filter.player().opener());
        result.show(filter.result());
        rule.show(filter.rule());
        opening.show(filter.opening());
    }

    /** A text that is set would otherwise count as typed. */
    private void show(Text field, String text) {
        if (!field.getText().equals(text)) {
            field.removeListener(SWT.Modify, typing);
            field.setText(text);
            field.addListener(SWT.Modify, typing);
        }
    }

    private <T> Choice<T> choice(Composite row, String key, List<T> values, Function<T, String> name) {
        Combo list = Widgets.name(new Combo(row, SWT.READ_ONLY), "games-" + key, TEXT.get("any." + key));
        list.setItems(
                Stream.concat(Stream.of(TEXT.get("any." + key)), values.stream().map(name))
                        .toArray(String[]::new));
        list.select(0);
        list.setToolTipText(TEXT.get("any." + key));
        list.addListener(SWT.Selection, chosen -> apply());
        return new Choice<>(Forms.stretch(list, 40), values);
    }
}
