package fivefold.session.play;

import fivefold.coach.play.GameRunner;
import fivefold.game.Point;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.text.Messages;
import fivefold.session.records.Document;
import fivefold.session.tasks.Cores;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A game that runs here: at one board, against the computer, or between two engines. */
public final class LocalGame extends BoardGame {
    private static final Messages TEXT = Messages.of(LocalGame.class);
    private static final Duration PACE = Duration.ofMillis(400);

    private final GameRunner runner;
    private final Cores cores;

    /** It begins paused. */
    public LocalGame(Document document, Game game, GameEffects effects, PlayService.Dependencies needs) {
        super(document, game, effects);
        cores = needs.cores();
        runner = new GameRunner(
                game,
                new GameRunner.Dependencies(
                        needs.engines(),
                        needs.atlas(),
                        needs.ui(),
                        needs.nanos(),
                        PACE,
                        needs.thinkingTime().get(),
                        this::runnerChanged,
                        needs.failures()));
    }

    @Override
    public Game game() {
        return runner.game();
    }

    @Override
    protected boolean controls(Seat seat) {
        return game().terms().player(seat).isHuman();
    }

    @Override
    public boolean isUnderWay() {
        return runner.state() == GameRunner.State.PLAYING && !game().isOver();
    }

    @Override
    protected String remark() {
        Action hint = runner.hint();
        return switch (runner.state()) {
            case PAUSED -> game().isOver() ? "" : TEXT.get("paused", PlayWords.state(game()));
            case PLAYING -> hint == null ? runner.remark() : PlayWords.hint(hint);
            case CHECKING, STOPPED -> runner.remark();
        };
    }

    @Override
    protected @Nullable Point hintedPoint() {
        return runner.hint() instanceof Action.Place place && place.move() instanceof Point point ? point : null;
    }

    @Override
    public void act(Seat seat, Action action) {
        runner.act(seat, action);
    }

    @Override
    protected boolean allows(GameCommand command) {
        return switch (command) {
            case TAKE_BACK -> runner.canTakeBack();
            case HINT -> runner.awaitsHuman() && !document().isWithoutEngines();
            case PAUSE -> isUnderWay();
            case DRAW -> runner.awaitsHuman();
            case RESUME -> runner.state() == GameRunner.State.PAUSED && !game().isOver();
            case PLAY_ON -> runner.state() == GameRunner.State.STOPPED;
            case SCORES -> !game().isOver();
            case REMATCH -> game().isOver();
            default -> command == GameCommand.RESTART || command == GameCommand.RESIGN;
        };
    }

    @Override
    protected void carryOut(GameCommand command) {
        switch (command) {
            case TAKE_BACK -> runner.takeBack();
            case HINT -> runner.askHint();
            case PAUSE -> {
                runner.pause();
                settle();
            }
            case RESTART -> runner.replace(Game.of(game().terms()));
            default -> runner.resume();
        }
    }

    @Override
    protected void tick() {
        runner.tick();
    }

    @Override
    protected void lookAway() {
        if (isUnderWay()
                && game().terms().clock().isTimed()
                && !game().terms().humans().isEmpty()) {
            runner.pause();
        }
    }

    @Override
    protected void leave() {
        runner.leave();
        cores.release(this);
    }

    @Override
    protected void shutDown() {
        runner.close();
    }

    private void runnerChanged() {
        if (runner.isThinking()) {
            cores.claim(this);
        } else {
            cores.release(this);
        }
        changed();
    }
}
