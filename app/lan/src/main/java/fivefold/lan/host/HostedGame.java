package fivefold.lan.host;

import fivefold.coach.play.GameRunner;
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
import fivefold.study.atlas.AtlasSource;
import java.time.Duration;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game between two members, on the same {@link GameRunner} as a local one. A seat whose name is empty is still free. */
final class HostedGame implements RoomActivity {
    private static final Messages TEXT = Messages.of(HostedGame.class);
    private static final int ROUNDS_KEPT = 50;
    private static final long CLOCKS_KEPT_NANOS = Duration.ofSeconds(1).toNanos();

    private final RoomMembers roomMembers;
    private final Consumer<Message> saver;
    private final EventLog log;
    private final GameRunner runner;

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

    /** {@code saver} stores each state before anybody hears of it. */
    HostedGame(Game game, long round, long serial, RoomMembers roomMembers, Consumer<Message> saver, EventLog log) {
        this.roomMembers = roomMembers;
        this.saver = saver;
        this.log = log;
        this.round = round;
        this.serial = serial;
        told = game;
        turnsChanged = serial;
        proposalChanged = serial;
        runner = new GameRunner(
                game,
                new GameRunner.Dependencies(
                        id -> null,
                        AtlasSource.NONE,
                        Runnable::run,
                        System::nanoTime,
                        Duration.ZERO,
                        Duration.ZERO,
                        this::publish,
                        failure -> {}));
    }

    @Override
    public Role roleFor(boolean onlyWatching) {
        return onlyWatching || seatOf("") == null ? Role.SPECTATOR : Role.PLAYER;
    }

    /** The clocks first run, and after a restart run again, when both players are there. */
    @Override
    public void greet(Member member, Hello hello) {
        if (hello.round() > 0) {
            finished.tailMap(hello.round()).values().forEach(member::send);
        }
        Terms terms = runner.game().terms();
        Player player = Player.human(member.name);
        boolean bothHere = roomMembers.all().stream()
                        .filter(any -> any.role == Role.PLAYER && any.link != null)
                        .count()
                == 2;
        if (member.role == Role.PLAYER && seatOf(member.name) == null) {
            runner.prepare(Game.of(
                    seatOf("") == Seat.FIRST
                            ? terms.between(player, terms.second())
                            : terms.between(terms.first(), player)));
        }
        if (bothHere && runner.state() == GameRunner.State.PAUSED) {
            runner.resume();
        } else {
            runner.tick();
            member.send(Frames.of(state()));
        }
    }

    @Override
    public void act(Member member, long seen, Action action) {
        Seat seat = member.role == Role.PLAYER ? seatOf(member.name) : null;
        if (seat == null) {
            throw new GameException(TEXT.get("refused.spectator"));
        }
        if (runner.state() == GameRunner.State.PAUSED && !runner.game().isOver()) {
            throw new GameException(TEXT.get("refused.waiting"));
        }
        long needed = action == Action.Saying.RESIGN
                ? roundBegan
                : action instanceof Action.Saying ? proposalChanged : turnsChanged;
        if (seen < needed) {
            throw new GameException(TEXT.get("refused.stale"));
        }
        runner.act(seat, action);
    }

    @Override
    public void tick() {
        runner.tick();
        Game game = runner.game();
        if (game.terms().clock().isTimed() && !game.isOver() && System.nanoTime() - lastKept > CLOCKS_KEPT_NANOS) {
            keep(state());
        }
    }

    private void publish() {
        Game game = runner.game();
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
        roomMembers.tell(state);
    }

    private void keep(Message state) {
        lastKept = System.nanoTime();
        saver.accept(state);
    }

    private Message state() {
        return stateOf(runner.game(), serial);
    }

    private Message stateOf(Game game, long number) {
        return GameJson.write(
                game,
                Message.of("game")
                        .with("serial", number)
                        .with("round", round)
                        .with("running", runner.state() == GameRunner.State.PLAYING));
    }

    private @Nullable Seat seatOf(String name) {
        return runner.game().terms().seatOf(name);
    }
}
