package fivefold.workbench.lan;

import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.Seat;
import fivefold.lan.Role;
import fivefold.lan.client.GameState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.workbench.desk.Document;
import fivefold.workbench.play.Deed;
import fivefold.workbench.play.Party;
import fivefold.workbench.play.Stagehand;

/** A game that a host runs. The board shows only what the host has confirmed. */
final class LanGame extends Party {
    private final Attendance attendance;
    private final Guest guest;
    private GameState state;

    LanGame(Document document, Stagehand stagehand, Attendance attendance, GameState state) {
        super(document, state.game(), stagehand);
        this.attendance = attendance;
        this.guest = attendance.guest();
        this.state = state;
    }

    long round() {
        return state.round();
    }

    void hear(GameState news) {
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
    protected boolean isUnderWay() {
        return state.running() && !state.game().isOver();
    }

    @Override
    protected boolean isAwaitedByOthers() {
        return bansEngines();
    }

    @Override
    protected String remark() {
        String trouble = RoomWords.trouble(guest);
        return state.running() ? trouble : (trouble + "\n" + attendance.invitation()).strip();
    }

    /** A second click before the first is confirmed would be for a position that the user has not seen. */
    @Override
    protected void act(Seat seat, Action action) {
        if (!guest.isWaiting() || action == Action.Saying.RESIGN) {
            state.game().after(seat, action);
            guest.act(action);
        }
    }

    @Override
    protected boolean allows(Deed deed) {
        Game game = state.game();
        Seat own = state.seatOf(guest.name());
        return switch (deed) {
            case TAKE_BACK -> own != null && game.proposal() == null && game.canTakeBack(own);
            case REMATCH -> own != null && game.proposal() == null && game.isOver();
            case DRAW -> true;
            default -> deed == Deed.SCORES && own == null && !game.isOver();
        };
    }

    @Override
    protected void carryOut(Deed deed) {
        act(user(), deed == Deed.REMATCH ? Action.Wish.REMATCH : Action.Wish.UNDO);
    }

    @Override
    protected void tick() {}

    @Override
    protected void leave() {
        attendance.walkedOut(this);
    }

    @Override
    protected void shutDown() {}
}
