package fivefold.lan.host;

import fivefold.coach.play.Table;
import fivefold.game.GameException;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.text.Messages;
import fivefold.lan.EventLog;
import fivefold.lan.Role;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.GameJson;
import fivefold.lan.wire.Message;
import java.time.Duration;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game between two members, on the same {@link Table} as a local one. A seat whose name is empty is still free. */
final class Contest implements Programme {
    private static final Messages TEXT = Messages.of(Contest.class);
    private static final int ROUNDS_KEPT = 50;
    private static final long CLOCKS_KEPT_NANOS = Duration.ofSeconds(1).toNanos();

    private final Audience audience;
    private final Consumer<Message> keeper;
    private final EventLog log;
    private final Table table;

    /** How the last rounds ended, for whoever was cut off across a rematch. */
    private final SortedMap<Long, Frames> finished = new TreeMap<>();

    private Game told;
    private long round;
    private long serial;
    private long lastKept = System.nanoTime();

    // The serial numbers at which each last changed. Whoever has not seen that is answering something else.
    private long roundBegan;
    private long turnsChanged;
    private long proposalChanged;

    /** {@code keeper} stores each state before anybody hears of it. */
    Contest(Game game, long round, long serial, Audience audience, Consumer<Message> keeper, EventLog log) {
        this.audience = audience;
        this.keeper = keeper;
        this.log = log;
        this.round = round;
        this.serial = serial;
        told = game;
        turnsChanged = serial;
        proposalChanged = serial;
        table = new Table(
                game,
                new Table.Surroundings(
                        id -> null, Runnable::run, System::nanoTime, Duration.ZERO, this::publish, failure -> {}));
    }

    @Override
    public Role roleFor(boolean onlyWatching) {
        return onlyWatching || seatOf("") == null ? Role.SPECTATOR : Role.PLAYER;
    }

    /** The clocks first run, and after a restart run again, when both players are there. */
    @Override
    public void greet(Member member, long lastSeen) {
        if (lastSeen > 0) {
            finished.tailMap(lastSeen).values().forEach(member::send);
        }
        Terms terms = table.game().terms();
        Player player = Player.human(member.name);
        boolean bothHere = audience.all().stream()
                        .filter(any -> any.role == Role.PLAYER && any.peer != null)
                        .count()
                == 2;
        if (member.role == Role.PLAYER && seatOf(member.name) == null) {
            table.prepare(Game.of(
                    seatOf("") == Seat.FIRST
                            ? terms.between(player, terms.second())
                            : terms.between(terms.first(), player)));
        }
        if (bothHere && table.state() == Table.State.PAUSED) {
            table.resume();
        } else {
            table.tick();
            member.send(Frames.of(state()));
        }
    }

    @Override
    public void act(Member member, long seen, Action action) {
        Seat seat = member.role == Role.PLAYER ? seatOf(member.name) : null;
        if (seat == null) {
            throw new GameException(TEXT.get("refused.spectator"));
        }
        if (table.state() == Table.State.PAUSED && !table.game().isOver()) {
            throw new GameException(TEXT.get("refused.waiting"));
        }
        long needed = action == Action.Saying.RESIGN
                ? roundBegan
                : action instanceof Action.Saying ? proposalChanged : turnsChanged;
        if (seen < needed) {
            throw new GameException(TEXT.get("refused.stale"));
        }
        table.act(seat, action);
    }

    @Override
    public void tick() {
        table.tick();
        Game game = table.game();
        if (game.terms().clock().isTimed() && !game.isOver() && System.nanoTime() - lastKept > CLOCKS_KEPT_NANOS) {
            keep(state());
        }
    }

    private void publish() {
        Game game = table.game();
        serial++;
        if (told.isOver() && !game.terms().equals(told.terms())) {
            finished.put(round, Frames.of(stateOf(told, serial - 1)));
            finished.remove(round - ROUNDS_KEPT);
            round++;
            roundBegan = serial;
        }
        turnsChanged = roundBegan == serial || !game.turns().equals(told.turns()) ? serial : turnsChanged;
        proposalChanged = Objects.equals(game.proposal(), told.proposal()) ? proposalChanged : serial;
        if (game.isOver() && !told.isOver()) {
            log.note(PlayWords.state(game));
        }
        told = game;
        Message state = state();
        keep(state);
        audience.tell(state);
    }

    private void keep(Message state) {
        lastKept = System.nanoTime();
        keeper.accept(state);
    }

    private Message state() {
        return stateOf(table.game(), serial);
    }

    private Message stateOf(Game game, long number) {
        return GameJson.write(
                game,
                Message.of("game")
                        .with("serial", number)
                        .with("round", round)
                        .with("running", table.state() == Table.State.PLAYING));
    }

    private @Nullable Seat seatOf(String name) {
        return table.game().terms().seatOf(name);
    }
}
