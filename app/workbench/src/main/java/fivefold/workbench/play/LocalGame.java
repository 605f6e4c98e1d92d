package fivefold.workbench.play;

import fivefold.coach.play.Table;
import fivefold.game.Point;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.tasks.Cores;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A game that runs here: at one board, against the computer, or between two engines. */
final class LocalGame extends Party {
    private static final Messages TEXT = Messages.of(LocalGame.class);
    private static final Duration PACE = Duration.ofMillis(400);

    private final Table table;
    private final Cores cores;

    /** It begins paused. */
    LocalGame(Document document, Game game, Stagehand stagehand, Playing.Means means) {
        super(document, game, stagehand);
        cores = means.cores();
        table = new Table(
                game,
                new Table.Surroundings(means.engines(), means.ui(), means.nanos(), PACE, this::hear, means.failures()));
    }

    @Override
    public Game game() {
        return table.game();
    }

    @Override
    protected boolean controls(Seat seat) {
        return game().terms().player(seat).isHuman();
    }

    @Override
    protected boolean isUnderWay() {
        return table.state() == Table.State.PLAYING && !game().isOver();
    }

    @Override
    protected String remark() {
        Action hint = table.hint();
        return switch (table.state()) {
            case PAUSED -> game().isOver() ? "" : TEXT.get("paused", PlayWords.state(game()));
            case PLAYING -> hint == null ? table.remark() : PlayWords.hint(hint);
            case CHECKING, STOPPED -> table.remark();
        };
    }

    @Override
    protected @Nullable Point hintedPoint() {
        return table.hint() instanceof Action.Place place && place.move() instanceof Point point ? point : null;
    }

    @Override
    protected void act(Seat seat, Action action) {
        table.act(seat, action);
    }

    @Override
    protected boolean allows(Deed deed) {
        return switch (deed) {
            case TAKE_BACK -> table.canTakeBack();
            case HINT -> table.awaitsHuman() && !document().isWithoutEngines();
            case PAUSE -> isUnderWay();
            case DRAW -> table.awaitsHuman();
            case RESUME -> table.state() == Table.State.PAUSED && !game().isOver();
            case PLAY_ON -> table.state() == Table.State.STOPPED;
            case SCORES -> !game().isOver();
            case REMATCH -> game().isOver();
            default -> deed == Deed.RESTART || deed == Deed.RESIGN;
        };
    }

    @Override
    protected void carryOut(Deed deed) {
        switch (deed) {
            case TAKE_BACK -> table.takeBack();
            case HINT -> table.askHint();
            case PAUSE -> {
                table.pause();
                settle();
            }
            case RESTART -> table.replace(Game.of(game().terms()));
            default -> table.resume();
        }
    }

    @Override
    protected void tick() {
        table.tick();
    }

    @Override
    protected void lookAway() {
        if (isUnderWay()
                && game().terms().clock().isTimed()
                && !game().terms().humans().isEmpty()) {
            table.pause();
        }
    }

    @Override
    protected void leave() {
        table.leave();
        cores.release(this);
    }

    @Override
    protected void shutDown() {
        table.close();
    }

    private void hear() {
        if (table.isThinking()) {
            cores.claim(this);
        } else {
            cores.release(this);
        }
        changed();
    }
}
