package fivefold.session.play;

import fivefold.engine.Engine;
import fivefold.game.GameException;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.text.Messages;
import fivefold.session.events.Signal;
import fivefold.session.records.BoardMode;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import fivefold.session.tasks.Cores;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.edit.Snapshot;
import fivefold.study.play.ScoreSheet;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The games in open records, and the timer that keeps them going. For the UI thread. */
public final class PlayService {
    private static final Messages TEXT = Messages.of(PlayService.class);
    private static final int TICK_MILLIS = 50;
    private static final int FRAME_MILLIS = 16;

    private final Signal ticked = new Signal();
    private final Signal frames = new Signal();
    private final OpenRecords openRecords;
    private final GameEffects effects;
    private final Dependencies needs;
    private final Map<Document, BoardGame> boardGames = new LinkedHashMap<>();
    private final Set<Document> seen = new HashSet<>();
    private final Runnable tick = this::tick;

    /**
     * What games need from the workbench.
     *
     * @param timer runs a task once after so many milliseconds, in place of any earlier order for it
     * @param thinkingTime the computer's, asked for when a game is begun or resumed
     */
    public record Dependencies(
            Function<String, @Nullable Engine> engines,
            AtlasSource atlas,
            Executor ui,
            BiConsumer<Integer, Runnable> timer,
            LongSupplier nanos,
            Supplier<Duration> thinkingTime,
            Cores cores,
            Consumer<RuntimeException> failures) {}

    public PlayService(OpenRecords openRecords, GameEffects effects, Dependencies needs) {
        this.openRecords = openRecords;
        this.effects = effects;
        this.needs = needs;
        effects.changed().listen(() -> needs.timer().accept(FRAME_MILLIS, tick));
        openRecords.changed().listen(this::watch);
        watch();
    }

    /** Fires on every change in a game but the passing of time. */
    public Signal changed() {
        return effects.changed();
    }

    /** Fires whenever a board has to be drawn again. */
    public Signal frames() {
        return frames;
    }

    public @Nullable BoardGame of(Document document) {
        return boardGames.get(document);
    }

    /** Opens a tab for a new game. */
    public void begin(Terms terms) {
        Game game = Game.of(terms);
        String name = TEXT.get("tab", PlayWords.nameOf(game, Seat.FIRST), PlayWords.nameOf(game, Seat.SECOND));
        open(name, game, (document, gameEffects) -> new LocalGame(document, game, gameEffects, needs))
                .perform(GameCommand.RESUME);
    }

    /** The same for a game that something else runs. */
    public <P extends BoardGame> P open(String name, Game game, BiFunction<Document, GameEffects, P> maker) {
        Document document = Document.untitled(name, ScoreSheet.of(game, LocalDate.now(ZoneId.systemDefault())));
        document.go(Step.END);
        seen.add(document);
        openRecords.open(document);
        P boardGame = maker.apply(document, effects);
        seat(boardGame);
        return boardGame;
    }

    /** Whether the record has a game that was played here, finished or not, and is not otherwise engaged. */
    public boolean canTakeUp(Document document) {
        return document.mode().isFree() && document.kept().chapter().info().play() != null;
    }

    /** Seats the players of such a game, which stays paused. One that no longer fits is a {@link GameException}. */
    public void takeUp(Document document) {
        Snapshot kept = document.kept();
        BoardGame boardGame = new LocalGame(document, ScoreSheet.resume(kept.chapter()), effects, needs);
        document.jumpTo(kept.cursor().withPath(kept.chapter().mainLineEnd()));
        seat(boardGame);
    }

    /** The record stays, as an ordinary one. */
    public void leave(BoardGame boardGame) {
        if (boardGames.remove(boardGame.document(), boardGame)) {
            boardGame.leave();
            boardGame.document().enter(new BoardMode.StudyMode());
            changed().fire();
        }
    }

    /** For the end of the program. */
    public void shutDown() {
        boardGames.values().forEach(BoardGame::shutDown);
        boardGames.clear();
    }

    public Signal ticked() {
        return ticked;
    }

    private void seat(BoardGame boardGame) {
        boardGames.put(boardGame.document(), boardGame);
        boardGame.document().enter(boardGame);
        changed().fire();
    }

    /** A record that arrives with an adjourned game is ready to resume, with its scores hidden. */
    private void watch() {
        List<Document> open = openRecords.documents();
        seen.retainAll(open);
        for (BoardGame boardGame : List.copyOf(boardGames.values())) {
            if (!open.contains(boardGame.document()) || !boardGame.isIntact()) {
                leave(boardGame);
                seen.remove(boardGame.document());
            } else if (!boardGame.document().equals(openRecords.active())
                    || boardGame.document().mode().hidesStudy()) {
                boardGame.lookAway();
            }
        }
        for (Document document : open) {
            if (seen.add(document) && ScoreSheet.isAdjourned(document.kept().chapter())) {
                // Not from within the opening that is being announced.
                needs.ui().execute(() -> offerToResume(document));
            }
        }
    }

    private void offerToResume(Document document) {
        try {
            if (openRecords.documents().contains(document) && canTakeUp(document)) {
                takeUp(document);
            }
        } catch (GameException edited) {
            // It is an ordinary record now, and Resume says why if it is asked.
        }
    }

    private void tick() {
        List<BoardGame> running =
                boardGames.values().stream().filter(BoardGame::isUnderWay).toList();
        running.forEach(BoardGame::tick);
        running.forEach(effects::watchClock);
        ticked.fire();
        if (effects.nextFrame()) {
            frames.fire();
            needs.timer().accept(FRAME_MILLIS, tick);
        } else if (!running.isEmpty()) {
            needs.timer().accept(TICK_MILLIS, tick);
        }
    }
}
