package fivefold.session.games;

import fivefold.database.games.Exploration;
import fivefold.database.games.Filter;
import fivefold.database.games.GameDatabase;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.ShownBoard;
import fivefold.game.overlay.Spot;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.scene.BoardState;
import fivefold.scene.Layer;
import fivefold.session.events.Signal;
import fivefold.session.learning.RepertoireLoader;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.LatestAnswer;
import fivefold.session.tasks.LatestQuery;
import fivefold.session.tasks.PartialWork;
import fivefold.session.tasks.Work;
import fivefold.study.lessons.Repertoire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks the position in view up in the collection and in the learner's repertoires, and can lay that over the board. */
public final class ExplorerService implements BoardOverlay {
    private static final Messages TEXT = Messages.of(ExplorerService.class);
    private static final int MOST_GAMES = 50;
    private static final int MOVES_DRAWN = 12;
    private static final Ink DISC = Ink.of(0x3F4A63);
    private static final Ink KNOWN = Ink.of(0xF2B705);

    private final Signal changed = new Signal();
    private final Settings settings;
    private final GameCollection gameCollection;
    private final RepertoireLoader repertoireLoader;
    private final LatestAnswer<Position, ExplorerRows> rows;

    private record Played(Exploration exploration, List<String> hints) {}

    public ExplorerService(
            OpenRecords openRecords,
            Settings settings,
            GameCollection gameCollection,
            RepertoireLoader repertoireLoader,
            LatestQuery lookUps) {
        this.settings = settings;
        this.gameCollection = gameCollection;
        this.repertoireLoader = repertoireLoader;
        this.rows = new LatestAnswer<>(
                lookUps,
                () -> openRecords.active().hidesScores()
                        ? null
                        : openRecords.active().position(),
                this::explore,
                changed::fire);
        for (Signal news : List.of(gameCollection.changed(), gameCollection.filtered(), repertoireLoader.changed())) {
            news.listen(() -> {
                rows.outdate();
                followIfDrawn();
                changed.fire();
            });
        }
        openRecords.changed().listen(this::followIfDrawn);
        settings.changed().listen(this::followIfDrawn);
        followIfDrawn();
    }

    public Signal changed() {
        return changed;
    }

    @Override
    public String id() {
        return "explorer";
    }

    @Override
    public String title() {
        return TEXT.get("overlay");
    }

    /** Over the engine's figures and the continuations, and under the marks. */
    @Override
    public int level() {
        return Layer.BOARD_TEXT.level() + 1;
    }

    @Override
    public boolean isOnByDefault() {
        return false;
    }

    @Override
    public void draw(ShownBoard board, Consumer<Figure> scene) {
        BoardState state = BoardState.of(board);
        ExplorerRows explored = present();
        if (explored == null || !explored.games().position().equals(state.position())) {
            return;
        }
        for (ExplorerRows.Row row : explored.rows().stream().limit(MOVES_DRAWN).toList()) {
            if (row.move() instanceof Point point && !state.isMarked(point)) {
                Spot spot = Spot.of(point);
                scene.accept(new Figure.Box(
                        spot.plus(-0.46, -0.46), spot.plus(0.46, 0.46), row.inRepertoire() ? KNOWN : DISC));
                scene.accept(new Figure.Box(spot.plus(-0.39, -0.39), spot.plus(0.39, 0.39), DISC));
                scene.accept(new Figure.Caption(
                        spot.plus(0, 0.17), ExplorerRows.brief(row.results().games()), 0.33, 0.72, true, Ink.WHITE));
                scene.accept(new Figure.Caption(
                        spot.plus(0, -0.18), row.score(state.scores().side()), 0.27, 0.72, false, Ink.WHITE));
            }
        }
    }

    /** Asks about the position in view, unless that has been done. */
    public void follow() {
        rows.follow();
    }

    /** Null while the answer is for another position, and during a practice. */
    public @Nullable ExplorerRows present() {
        return rows.present();
    }

    /** What kept the answer from being whole, which games it counts, or why it is empty. */
    public String trouble() {
        ExplorerRows explored = present();
        return explored == null ? rows.fault() : String.join("\n", explored.remarks());
    }

    private Work<Optional<ExplorerRows>> explore(Position position) {
        Work<List<Repertoire>> repertoires = repertoireLoader.repertoires();
        Filter filter = gameCollection.filter();
        Work<Played> played = gameCollection.work((games, progress) -> lookUp(games, position, filter));
        return progress -> {
            PartialWork parts = new PartialWork(progress);
            Played games = parts.orElse(played, new Played(Exploration.none(position), List.of()));
            List<Repertoire> known = parts.orElse(repertoires, List.of());
            return Optional.of(ExplorerRows.of(
                    games.exploration,
                    known,
                    Stream.concat(parts.faults().stream(), games.hints.stream()).toList()));
        };
    }

    private static Played lookUp(GameDatabase games, Position position, Filter filter) throws RecordException {
        Exploration explored = games.explore(position, filter, MOST_GAMES);
        Rule usual = explored.total().games() == 0 ? games.usualRuleInsteadOf(position.rule(), filter) : null;
        List<String> hints = new ArrayList<>();
        if (!filter.words().isEmpty()) {
            hints.add(TEXT.get("filtered", filter.words()));
        }
        if (usual != null) {
            String key = filter.equals(Filter.ALL) ? "otherRule" : "otherRule.filtered";
            hints.add(TEXT.get(key, Words.of(usual), Words.of(position.rule())));
        }
        return new Played(explored, hints);
    }

    private void followIfDrawn() {
        if (settings.get(Setting.layer(this))) {
            follow();
        }
    }
}
