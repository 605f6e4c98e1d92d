package fivefold.workbench.games;

import fivefold.database.games.Exploration;
import fivefold.database.games.GameDatabase;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.ShownBoard;
import fivefold.game.overlay.Spot;
import fivefold.game.scene.BoardState;
import fivefold.game.scene.Layer;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
import fivefold.game.threads.Daemons;
import fivefold.game.training.Repertoire;
import fivefold.records.RecordException;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Signal;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.tasks.LatestQuery;
import fivefold.workbench.tasks.PartialWork;
import fivefold.workbench.tasks.Work;
import fivefold.workbench.training.Shelf;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks the position in view up in the collection and in the learner's repertoires, and can lay that over the board. */
public final class Exploring implements BoardOverlay {
    private static final Messages TEXT = Messages.of(Exploring.class);
    private static final int MOST_GAMES = 50;
    private static final int MOVES_DRAWN = 12;
    private static final Ink DISC = Ink.of(0x3F4A63);
    private static final Ink KNOWN = Ink.of(0xF2B705);

    private final Signal changed = new Signal();
    private final Desk desk;
    private final Settings settings;
    private final GameArchive archive;
    private final Shelf shelf;
    private final LatestQuery lookUps;
    private @Nullable Position asked;
    private @Nullable Explored found;
    private String trouble = "";

    public Exploring(Desk desk, Settings settings, GameArchive archive, Shelf shelf, LatestQuery lookUps) {
        this.desk = desk;
        this.settings = settings;
        this.archive = archive;
        this.shelf = shelf;
        this.lookUps = lookUps;
        for (Signal news : List.of(archive.changed(), shelf.changed())) {
            news.listen(() -> {
                asked = null;
                followIfDrawn();
                changed.fire();
            });
        }
        desk.changed().listen(this::followIfDrawn);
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
        Explored explored = present();
        if (explored == null || !explored.games().position().equals(state.position())) {
            return;
        }
        for (Explored.Row row : explored.rows().stream().limit(MOVES_DRAWN).toList()) {
            if (row.move() instanceof Point point && !state.isMarked(point)) {
                Spot spot = Spot.of(point);
                scene.accept(new Figure.Box(
                        spot.plus(-0.46, -0.46), spot.plus(0.46, 0.46), row.inRepertoire() ? KNOWN : DISC));
                scene.accept(new Figure.Box(spot.plus(-0.39, -0.39), spot.plus(0.39, 0.39), DISC));
                scene.accept(new Figure.Caption(
                        spot.plus(0, 0.17), Explored.brief(row.results().games()), 0.33, 0.72, true, Ink.WHITE));
                scene.accept(new Figure.Caption(
                        spot.plus(0, -0.18), row.score(state.scores().side()), 0.27, 0.72, false, Ink.WHITE));
            }
        }
    }

    /** Asks about the position in view, unless that has been done. */
    void follow() {
        Position position = desk.active().position();
        if (desk.active().hidesScores() || position.equals(asked)) {
            return;
        }
        asked = position;
        Work<List<Repertoire>> repertoires = shelf.repertoires();
        Work<Exploration> played = archive.work((games, progress) -> games.explore(position, MOST_GAMES));
        Work<List<String>> otherRule = archive.work((games, progress) -> otherRule(games, position.rule()));
        lookUps.ask(
                progress -> {
                    PartialWork parts = new PartialWork(progress);
                    Exploration games = parts.orElse(played, Exploration.none(position));
                    List<String> hints =
                            parts.faults().isEmpty() && games.total().games() == 0
                                    ? otherRule.run(progress)
                                    : List.of();
                    List<Repertoire> known = parts.orElse(repertoires, List.of());
                    return Explored.of(
                            games,
                            known,
                            Stream.concat(parts.faults().stream(), hints.stream())
                                    .toList());
                },
                explored -> hear(explored, ""),
                fault -> hear(null, fault));
    }

    /** Null while the answer is for another position, and during a practice. */
    @Nullable
    Explored present() {
        return found != null
                        && !desk.active().hidesScores()
                        && found.games().position().equals(desk.active().position())
                ? found
                : null;
    }

    /** What kept the answer from being whole, or why it is empty. */
    String trouble() {
        Explored explored = present();
        return explored == null ? trouble : String.join("\n", explored.remarks());
    }

    private static List<String> otherRule(GameDatabase games, Rule shown) throws RecordException {
        Rule usual = games.holds(shown) ? null : games.commonestRule();
        return usual == null ? List.of() : List.of(TEXT.get("otherRule", Words.of(usual), Words.of(shown)));
    }

    private void followIfDrawn() {
        if (settings.get(Setting.layer(this))) {
            follow();
        }
    }

    private void hear(@Nullable Explored explored, String fault) {
        found = explored;
        trouble = fault;
        changed.fire();
    }
}
