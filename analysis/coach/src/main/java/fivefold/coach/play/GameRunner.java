package fivefold.coach.play;

import fivefold.engine.Engine;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.text.Messages;
import fivefold.study.atlas.AtlasSource;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A game as it runs: the clock, the computer's turns, hints and the teacher. It belongs to one thread, which calls
 * {@link #tick} several times a second and is never kept waiting.
 */
public final class GameRunner implements AutoCloseable {
    private static final Messages TEXT = Messages.of(GameRunner.class);

    private final GameEngines gameEngines;
    private final OpponentWork thinking;
    private final Dependencies room;
    private Game game;
    private long countedTo;
    private State state = State.PAUSED;
    private String remark = "";
    private @Nullable Action hint;

    /** The computer's turn, while it waits so as not to follow the last one too closely. */
    private @Nullable Action ready;

    /** The clock runs in the first state alone. */
    public enum State {
        PLAYING,
        PAUSED,
        /** The teacher is looking at the last move. */
        CHECKING,
        /** The teacher has objected, and the move can be taken back or left. */
        STOPPED
    }

    /**
     * What a table needs from its owner.
     *
     * @param engines by identifier; null for one that is not installed
     * @param home runs a task on the owner's thread
     * @param nanos a monotonic time
     * @param pace the least time that the computer takes for a turn
     * @param thinkingTime the most that it takes; zero leaves that to the clock
     * @param changed told of every change but the passing of time
     * @param failed told of an engine's failure, after which the game is paused
     */
    public record Dependencies(
            Function<String, @Nullable Engine> engines,
            AtlasSource atlas,
            Executor home,
            LongSupplier nanos,
            Duration pace,
            Duration thinkingTime,
            Runnable changed,
            Consumer<RuntimeException> failed) {}

    /** It is paused until {@link #resume}. */
    public GameRunner(Game game, Dependencies room) {
        this.game = game;
        this.room = room;
        gameEngines = new GameEngines(room.engines(), room.atlas(), room.thinkingTime());
        thinking = new OpponentWork(room.home(), failure -> {
            pause();
            room.failed().accept(failure);
        });
    }

    /** With the clocks as they were at the last tick. */
    public Game game() {
        return game;
    }

    public State state() {
        return state;
    }

    /** What the teacher or the computer last said; mostly empty. */
    public String remark() {
        return remark;
    }

    public @Nullable Action hint() {
        return hint;
    }

    /** Whether a computer is at work, on its turn or on an answer. */
    public boolean isThinking() {
        return thinking.isBusy() || ready != null;
    }

    /** Whether a person may now take the turn that is due. */
    public boolean awaitsHuman() {
        return state == State.PLAYING
                && !game.isOver()
                && game.terms().player(game.due()).isHuman();
    }

    public void tick() {
        if (!countTime() && ready != null && (game.thinking().compareTo(room.pace()) >= 0 || isPressed())) {
            enter(game.after(game.due(), ready), State.PLAYING, remark);
        }
    }

    /** A person's action. One that is not allowed now is a {@link GameException}. */
    public void act(Seat seat, Action action) {
        countTime();
        Game next = game.after(seat, action);
        boolean turn = next.turns().size() > game.turns().size();
        if (turn && state != State.PLAYING) {
            throw new GameException(TEXT.get("paused"));
        }
        if (action == Action.Wish.DRAW && !game.terms().player(game.due()).isHuman()) {
            // It would cost the computer its search, and so its time.
            throw new GameException(TEXT.get("drawOnTurn"));
        }
        Position before = game.position();
        boolean taught = turn
                && game.terms().teaching()
                && game.openingPhase().isOver()
                && !next.isOver()
                && !game.terms().player(seat.other()).isHuman();
        if (taught && action instanceof Action.Place place && place.move() instanceof Point move) {
            enter(next, State.CHECKING, "");
            thinking.start(
                    stop -> gameEngines.objection(before, move, stop),
                    why -> enter(game, why.isEmpty() ? State.PLAYING : State.STOPPED, why));
        } else {
            enter(next, state == State.PAUSED ? State.PAUSED : State.PLAYING, "");
        }
    }

    /** The lone person at the table, or else whoever is due. */
    public Seat user() {
        List<Seat> humans = game.terms().humans();
        return humans.size() == 1 ? humans.get(0) : game.due();
    }

    public boolean canTakeBack() {
        return game.canTakeBack(undoer());
    }

    /** Needs nobody's consent. Against the computer it goes back to the person's last turn; two computers are paused. */
    public void takeBack() {
        enter(
                game.takenBack(undoer()),
                game.terms().humans().isEmpty() || state == State.PAUSED ? State.PAUSED : State.PLAYING,
                "");
    }

    public void askHint() {
        if (awaitsHuman() && !isThinking()) {
            Game now = game;
            thinking.start(stop -> gameEngines.hint(now, stop), advice -> {
                hint = advice;
                room.changed().run();
            });
        }
    }

    public void pause() {
        countTime();
        enter(game, game.isOver() ? State.PLAYING : State.PAUSED, "");
    }

    /** Also leaves a move that the teacher objected to. */
    public void resume() {
        countTime();
        enter(game, State.PLAYING, "");
    }

    /** Puts another game on the table, and starts it. */
    public void replace(Game other) {
        enter(other, State.PLAYING, "");
    }

    /** The same, but paused. */
    public void prepare(Game other) {
        enter(other, State.PAUSED, "");
    }

    /** Lets the engines go, without waiting for them. */
    public void leave() {
        ready = null;
        state = State.PAUSED;
        thinking.finishWith(gameEngines::close);
    }

    /** The same, and waits a moment for external engines to end. */
    @Override
    public void close() {
        leave();
        thinking.close();
    }

    private Seat undoer() {
        List<Game.Turn> turns = game.turns();
        return game.terms().humans().size() == 1 || turns.isEmpty()
                ? user()
                : turns.get(turns.size() - 1).seat();
    }

    private boolean isPressed() {
        return gameEngines.timeFor(game).compareTo(room.pace()) < 0;
    }

    /** Returns whether that ended the game. Only whole milliseconds are counted, as the record holds them. */
    private boolean countTime() {
        Duration passed = Duration.ofNanos(room.nanos().getAsLong() - countedTo).truncatedTo(ChronoUnit.MILLIS);
        countedTo += passed.toNanos();
        if (state != State.PLAYING || game.isOver()) {
            return false;
        }
        game = game.spend(passed);
        if (game.isOver()) {
            enter(game, State.PLAYING, "");
        }
        return game.isOver();
    }

    private void enter(Game next, State nextState, String words) {
        thinking.callOff();
        if (state != State.PLAYING || game.isOver()) {
            countedTo = room.nanos().getAsLong();
        }
        game = next;
        state = next.isOver() ? State.PLAYING : nextState;
        remark = words;
        hint = null;
        ready = null;
        employComputer();
        room.changed().run();
    }

    private void employComputer() {
        Game now = game;
        Game.Proposal proposal = now.proposal();
        if (proposal != null && !now.terms().player(proposal.by().other()).isHuman()) {
            Seat asked = proposal.by().other();
            thinking.start(
                    stop -> gameEngines.answer(now, proposal, stop),
                    answer -> enter(
                            game.after(asked, answer),
                            state,
                            answer == Action.Saying.DECLINE ? TEXT.get("declined", PlayWords.nameOf(now, asked)) : ""));
        } else if (state == State.PLAYING && !now.isOver() && !awaitsHuman()) {
            thinking.start(stop -> gameEngines.turn(now, stop), turn -> {
                ready = turn;
                tick();
            });
        }
    }
}
