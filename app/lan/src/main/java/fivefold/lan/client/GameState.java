package fivefold.lan.client;

import fivefold.game.play.Game;
import fivefold.game.play.Seat;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A game as the host last confirmed it.
 *
 * @param round counts the games in this room, from 1
 * @param running false while the host waits for a player
 * @param heardAt by {@link System#nanoTime}
 */
public record GameState(Game game, long round, boolean running, long heardAt) {
    /** With the clock run on, but never out: only the host can declare that. */
    public Game now() {
        Duration passed = running ? Duration.ofMillis((System.nanoTime() - heardAt) / 1_000_000) : Duration.ZERO;
        Duration most = game.clockOf(game.due()).minusMillis(1);
        return game.spend(game.terms().clock().isTimed() && passed.compareTo(most) > 0 ? most : passed);
    }

    /** Null for a spectator. */
    public @Nullable Seat seatOf(String name) {
        return game.terms().seatOf(name);
    }
}
