package fivefold.workbench.games;

import fivefold.database.games.Filter;
import fivefold.database.players.FaultReport;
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
import java.util.stream.Stream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The profile of the filter's player: results, openings, and the faults of the games that have been reviewed. */
public final class PlayerView {
    public static final String ID = "fivefold.view.player";

    private static final Messages TEXT = Messages.of(PlayerView.class);
    private static final int MOST_LISTED = 500;
    private static final int TEXT_DIGITS = 17;

    private final GameCollection gameCollection;
    private final BatchReviewService reviews;
    private final FilterBar filters;
    private final Label totals;
    private final Composite tables;
    private final Button faultsShown;
    private final Button review;
    private final Button practise;
    private final CLabel progress;
    private final FaultPractice practice;
    private final LatestQuery queries;
    private List<PlayerMove> chosenFaults = List.of();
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
        this.practice = practice;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        filters = new FilterBar(parent, gameCollection, games::askForMissingNames);
        totals = Forms.wrappingLabel(Forms.row(parent, 1), "player-totals", TEXT.get("player"));
        tables = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(tables);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(tables);
        Composite actions = Forms.row(parent, 4);
        faultsShown = Forms.check(actions, "player-faults-shown", TEXT.get("player.faults"), () -> show(summary));
        review = Forms.button(actions, "player-review", TEXT.get("player.review"), () -> {
            faultsShown.setSelection(true);
            show(summary);
            reviews.toggle();
        });
        practise = Forms.button(
                actions, "player-practise", TEXT.get("player.practise"), () -> practice.start(chosenFaults));
        practise.setToolTipText(TEXT.get("player.practise.tip"));
        progress = Widgets.ticker(actions, SWT.LEFT, "player-progress", TEXT.get("player.review"));
        queries = TaskDialogs.queriesOf(parent);

        Widgets.follow(review, this::lookUp, gameCollection.changed(), gameCollection.filtered(), reviews.stored());
        Widgets.follow(review, this::showActions, reviews.progressed());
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

    /** Makes the one table that there is to show. */
    private void show(PlayerSummary found) {
        summary = found;
        Stream.of(tables.getChildren()).forEach(Control::dispose);
        Widgets.show(totals.getParent(), !(found instanceof PlayerSummary.OfOne && faultsShown.getSelection()));
        if (found instanceof PlayerSummary.OfOne one) {
            chosenFaults = one.faults().all().faults();
            Widgets.setText(totals, ProfileWords.totals(one.profile()));
            if (faultsShown.getSelection()) {
                ValueTable<FaultReport.Group<?>> faults = table(
                        "faults", ProfileWords.faultColumns(), one.faults().groups());
                faults.onSelect(group -> chosenFaults = group.faults());
                faults.onOpen(group -> practice.start(group.faults()));
            } else {
                table("openings", ProfileWords.openingColumns(), one.profile().openings())
                        .onOpen(gameCollection::open);
            }
        } else if (found instanceof PlayerSummary.Choice choice) {
            Widgets.setText(totals, TEXT.get("player.choose", choice.players().size()));
            List<ProfileWords.Column<Map.Entry<String, Integer>>> columns = List.of(
                    new ProfileWords.Column<>(TEXT.get("player"), 0, Map.Entry::getKey),
                    new ProfileWords.Column<>(
                            TEXT.get("games"), 8, player -> player.getValue().toString()));
            table("names", columns, choice.players())
                    .onOpen(player ->
                            gameCollection.setFilter(gameCollection.filter().withName(player.getKey())));
        }
        showActions();
    }

    private void showActions() {
        PlayerSummary.OfOne one = summary instanceof PlayerSummary.OfOne found ? found : null;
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

    private <T> ValueTable<T> table(String key, List<ProfileWords.Column<T>> columns, List<T> rows) {
        ValueTable<T> table = new ValueTable<>(
                tables,
                SWT.SINGLE,
                "player-" + key,
                TEXT.get("player." + key),
                columns.stream()
                        .map(column -> new ValueTable.Column<>(
                                column.title(),
                                column.digits() == 0 ? TEXT_DIGITS : column.digits(),
                                column.digits() == 0,
                                column.cell()))
                        .toList());
        tables.layout();
        table.show(rows.subList(0, Math.min(MOST_LISTED, rows.size())));
        return table;
    }
}
