package fivefold.session.lan;

import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.Seat;
import fivefold.lan.Role;
import fivefold.lan.client.GameState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.session.play.BoardGame;
import fivefold.session.play.GameCommand;
import fivefold.session.play.GameEffects;
import fivefold.session.records.Document;

/** A game that a host runs. The board shows only what the host has confirmed. */
final class LanGame extends BoardGame {
    private final RoomMembership membership;
    private final Guest guest;
    private GameState state;

    LanGame(Document document, GameEffects effects, RoomMembership membership, GameState state) {
        super(document, state.game(), effects);
        this.membership = membership;
        this.guest = membership.guest();
        this.state = state;
    }

    long round() {
        return state.round();
    }

    void update(GameState news) {
        boolean banned = bansEngines();
        state = news;
        changed();
        if (banned != bansEngines()) {
            // The other tabs are concerned too.
            document().changed().fire();
        }
    }

    @Override
    public Game game() {
        return state.now();
    }

    @Override
    public boolean bansEngines() {
        return guest.role() == Role.PLAYER && state.running() && !state.game().isOver();
    }

    @Override
    protected boolean controls(Seat seat) {
        return seat == state.seatOf(guest.name());
    }

    @Override
    public boolean isUnderWay() {
        return state.running() && !state.game().isOver();
    }

    @Override
    public boolean isAwaitedByOthers() {
        return bansEngines();
    }

    @Override
    protected String remark() {
        String trouble = RoomWords.trouble(guest);
        return state.running() ? trouble : (trouble + "\n" + membership.invitation()).strip();
    }

    /** A second click before the first is confirmed would be for a position that the user has not seen. */
    @Override
    public void act(Seat seat, Action action) {
        if (!guest.isWaiting() || action == Action.Saying.RESIGN) {
            state.game().after(seat, action);
            guest.act(action);
        }
    }

    @Override
    protected boolean allows(GameCommand command) {
        Game game = state.game();
        Seat own = state.seatOf(guest.name());
        return switch (command) {
            case TAKE_BACK -> own != null && game.proposal() == null && game.canTakeBack(own);
            case REMATCH -> own != null && game.proposal() == null && game.isOver();
            case DRAW -> true;
            default -> command == GameCommand.SCORES && own == null && !game.isOver();
        };
    }

    @Override
    protected void carryOut(GameCommand command) {
        act(user(), command == GameCommand.REMATCH ? Action.Wish.REMATCH : Action.Wish.UNDO);
    }

    @Override
    protected void tick() {}

    @Override
    protected void leave() {
        membership.walkedOut(this);
    }

    @Override
    protected void shutDown() {}
}
