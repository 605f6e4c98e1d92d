package fivefold.workbench.games;

import fivefold.database.games.Filter;
import fivefold.database.players.FaultReport;
import fivefold.database.players.OpeningGroup;
import fivefold.database.players.PlayerMove;
import fivefold.database.players.ProfileWords;
import fivefold.game.text.Messages;
import fivefold.session.games.BatchReviewService;
import fivefold.session.games.FaultPractice;
import fivefold.session.games.GameCollection;
import fivefold.session.games.PlayerSummary;
import fivefold.session.tasks.LatestQuery;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The profile of the filter's player: results, openings, and the faults of the games that have been reviewed. */
public final class PlayerView {
    public static final String ID = "fivefold.view.player";

    private static final Messages TEXT = Messages.of(PlayerView.class);
    private static final int MOST_LISTED = 500;

    private final GameCollection gameCollection;
    private final BatchReviewService reviews;
    private final FilterBar filters;
    private final Label totals;
    private final Button faultsShown;
    private final Button review;
    private final Button practise;
    private final CLabel progress;
    private final ValueTable<Map.Entry<String, Integer>> players;
    private final ValueTable<OpeningGroup> openings;
    private final ValueTable<FaultReport.Group<?>> faults;
    private final LatestQuery queries;
    private PlayerSummary summary = new PlayerSummary.Choice(List.of());

    @Inject
    PlayerView(
            Composite parent,
            GameCollection gameCollection,
            BatchReviewService reviews,
            FaultPractice practice,
            GamesActions games) {
        this.gameCollection = gameCollection;
        this.reviews = reviews;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        filters = new FilterBar(parent, gameCollection, games::askForMissingNames);
        totals = Forms.wrappingLabel(Forms.row(parent, 1), "player-totals", TEXT.get("player"));
        players = new ValueTable<>(
                parent,
                SWT.SINGLE,
                "player-names",
                TEXT.get("player"),
                List.of(
                        ValueTable.Column.wide(TEXT.get("player"), Map.Entry::getKey),
                        ValueTable.Column.narrow(TEXT.get("games"), 8, Map.Entry::getValue)));
        openings = table(parent, "openings", ProfileWords.openingColumns());
        faults = table(parent, "faults", ProfileWords.faultColumns());
        Composite actions = Forms.row(parent, 4);
        faultsShown = Forms.check(actions, "player-faults-shown", TEXT.get("player.faults"), this::arrange);
        review = Forms.button(actions, "player-review", TEXT.get("player.review"), () -> {
            faultsShown.setSelection(true);
            reviews.toggle();
        });
        practise = Forms.button(
                actions, "player-practise", TEXT.get("player.practise"), () -> practice.start(chosenFaults()));
        practise.setToolTipText(TEXT.get("player.practise.tip"));
        progress = Widgets.ticker(actions, SWT.LEFT, "player-progress", TEXT.get("player.review"));
        queries = TaskDialogs.queriesOf(parent);

        players.onOpen(
                player -> gameCollection.setFilter(gameCollection.filter().withName(player.getKey())));
        openings.onOpen(gameCollection::open);
        faults.onOpen(group -> practice.start(group.faults()));
        Widgets.follow(totals, this::lookUp, gameCollection.changed(), gameCollection.filtered(), reviews.stored());
        Widgets.follow(totals, this::arrange, reviews.progressed());
    }

    @Focus
    void focus() {
        filters.focus();
    }

    private void lookUp() {
        Filter filter = gameCollection.filter();
        queries.ask(gameCollection.work((games, asked) -> PlayerSummary.of(games, filter)), this::show, fault -> {
            show(new PlayerSummary.Choice(List.of()));
            Widgets.setText(totals, fault);
        });
    }

    private void show(PlayerSummary found) {
        summary = found;
        if (found instanceof PlayerSummary.OfOne one) {
            Widgets.setText(totals, ProfileWords.totals(one.profile()));
            openings.show(first(one.profile().openings()));
            faults.control().deselectAll();
            faults.show(first(one.faults().groups()));
        } else if (found instanceof PlayerSummary.Choice choice) {
            Widgets.setText(totals, TEXT.get("player.choose", choice.players().size()));
            players.show(first(choice.players()));
        }
        arrange();
    }

    private void arrange() {
        PlayerSummary.OfOne one = summary instanceof PlayerSummary.OfOne found ? found : null;
        Widgets.show(players.control(), one == null);
        Widgets.show(openings.control(), one != null && !faultsShown.getSelection());
        Widgets.show(faults.control(), one != null && faultsShown.getSelection());
        faultsShown.setEnabled(one != null);
        String label = TEXT.get(reviews.isRunning() ? "player.stop" : "player.review");
        if (!label.equals(review.getText())) {
            review.setText(label);
        }
        practise.setEnabled(one != null && !one.faults().all().faults().isEmpty());
        progress.setText(
                one == null || reviews.isRunning()
                        ? reviews.state()
                        : ProfileWords.coverage(one.profile(), one.faults()));
    }

    /** Those of the row that is selected, or else all. */
    private List<PlayerMove> chosenFaults() {
        if (faultsShown.getSelection() && !faults.selected().isEmpty()) {
            return faults.selected().get(0).faults();
        }
        return summary instanceof PlayerSummary.OfOne one ? one.faults().all().faults() : List.of();
    }

    private static <T> List<T> first(List<T> rows) {
        return rows.subList(0, Math.min(MOST_LISTED, rows.size()));
    }

    private static <T> ValueTable<T> table(Composite parent, String key, List<ProfileWords.Column<T>> columns) {
        return new ValueTable<>(
                parent,
                SWT.SINGLE,
                "player-" + key,
                TEXT.get("player." + key),
                columns.stream()
                        .map(column -> column.digits() == 0
                                ? ValueTable.Column.wide(column.title(), column.cell())
                                : new ValueTable.Column<>(column.title(), column.digits(), false, column.cell()))
                        .toList());
    }
}
