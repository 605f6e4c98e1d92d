package fivefold.workbench.play;

import fivefold.engine.Engine;
import fivefold.game.GameException;
import fivefold.game.edit.Snapshot;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.ScoreSheet;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.BoardMode;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Signal;
import fivefold.workbench.desk.Step;
import fivefold.workbench.tasks.Cores;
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
import org.jspecify.annotations.Nullable;

/** The games on the desk, and the timer that keeps them going. For the UI thread. */
public final class Playing {
    private static final Messages TEXT = Messages.of(Playing.class);
    private static final int TICK_MILLIS = 50;
    private static final int FRAME_MILLIS = 16;

    private final Signal ticked = new Signal();
    private final Signal frames = new Signal();
    private final Desk desk;
    private final Stagehand stagehand;
    private final Means means;
    private final Map<Document, Party> parties = new LinkedHashMap<>();
    private final Set<Document> seen = new HashSet<>();
    private final Runnable tick = this::tick;

    /**
     * What games need from the workbench.
     *
     * @param timer runs a task once after so many milliseconds, in place of any earlier order for it
     */
    public record Means(
            Function<String, @Nullable Engine> engines,
            Executor ui,
            BiConsumer<Integer, Runnable> timer,
            LongSupplier nanos,
            Cores cores,
            Consumer<RuntimeException> failures) {}

    public Playing(Desk desk, Stagehand stagehand, Means means) {
        this.desk = desk;
        this.stagehand = stagehand;
        this.means = means;
        stagehand.changed().listen(() -> means.timer().accept(FRAME_MILLIS, tick));
        desk.changed().listen(this::watch);
        watch();
    }

    /** Fires on every change in a game but the passing of time. */
    public Signal changed() {
        return stagehand.changed();
    }

    /** Fires whenever a board has to be drawn again. */
    public Signal frames() {
        return frames;
    }

    public @Nullable Party of(Document document) {
        return parties.get(document);
    }

    /** Opens a tab for a new game. */
    public void begin(Terms terms) {
        Game game = Game.of(terms);
        String name = TEXT.get("tab", PlayWords.nameOf(game, Seat.FIRST), PlayWords.nameOf(game, Seat.SECOND));
        open(name, game, (document, hand) -> new LocalGame(document, game, hand, means))
                .perform(Deed.RESUME);
    }

    /** The same for a game that something else runs. */
    public <P extends Party> P open(String name, Game game, BiFunction<Document, Stagehand, P> maker) {
        Document document = Document.untitled(name, ScoreSheet.of(game, LocalDate.now(ZoneId.systemDefault())));
        document.go(Step.END);
        seen.add(document);
        desk.open(document);
        P party = maker.apply(document, stagehand);
        seat(party);
        return party;
    }

    /** Whether the record has a game that was played here, finished or not, and is not otherwise engaged. */
    public boolean canTakeUp(Document document) {
        return document.mode().equals(BoardMode.STUDY)
                && document.kept().chapter().info().play() != null;
    }

    /** Seats the players of such a game, which stays paused. One that no longer fits is a {@link GameException}. */
    public void takeUp(Document document) {
        Snapshot kept = document.kept();
        Party party = new LocalGame(document, ScoreSheet.resume(kept.chapter()), stagehand, means);
        document.jumpTo(kept.cursor().withPath(kept.chapter().mainLineEnd()));
        seat(party);
    }

    /** The record stays, as an ordinary one. */
    public void leave(Party party) {
        if (parties.remove(party.document(), party)) {
            party.leave();
            party.document().enter(BoardMode.STUDY);
            changed().fire();
        }
    }

    /** For the end of the program. */
    public void shutDown() {
        parties.values().forEach(Party::shutDown);
        parties.clear();
    }

    Signal ticked() {
        return ticked;
    }

    private void seat(Party party) {
        parties.put(party.document(), party);
        party.document().enter(party);
        changed().fire();
    }

    /** A record that arrives with an adjourned game is ready to resume, with its scores hidden. */
    private void watch() {
        List<Document> open = desk.documents();
        seen.retainAll(open);
        for (Party party : List.copyOf(parties.values())) {
            if (!open.contains(party.document()) || !party.isIntact()) {
                leave(party);
                seen.remove(party.document());
            } else if (!party.document().equals(desk.active())
                    || party.document().mode().hidesStudy()) {
                party.lookAway();
            }
        }
        for (Document document : open) {
            if (seen.add(document) && ScoreSheet.isAdjourned(document.kept().chapter())) {
                // Not from within the opening that is being announced.
                means.ui().execute(() -> offerToResume(document));
            }
        }
    }

    private void offerToResume(Document document) {
        try {
            if (desk.documents().contains(document) && canTakeUp(document)) {
                takeUp(document);
            }
        } catch (GameException edited) {
            // It is an ordinary record now, and Resume says why if it is asked.
        }
    }

    private void tick() {
        List<Party> running =
                parties.values().stream().filter(Party::isUnderWay).toList();
        running.forEach(Party::tick);
        running.forEach(stagehand::watchClock);
        ticked.fire();
        if (stagehand.nextFrame()) {
            frames.fire();
            means.timer().accept(FRAME_MILLIS, tick);
        } else if (!running.isEmpty()) {
            means.timer().accept(TICK_MILLIS, tick);
        }
    }
}
