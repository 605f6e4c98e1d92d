package fivefold.session.play;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.play.Game;
import fivefold.session.events.Signal;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.sound.Cue;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Gives games their sounds and motion, and tells the views of every change. For the UI thread. */
public final class GameEffects {
    private static final double RIPPLE_MILLIS = 260;
    private static final double SWEEP_MILLIS = 900;
    private static final Ink GOLD = Ink.of(0xFFD23C);

    private final Signal changed = new Signal();
    private final Settings settings;
    private final Consumer<Cue> sounds;
    private final LongSupplier nanos;
    private @Nullable BoardGame moved;
    private long movedAt;
    private final Map<BoardGame, Integer> warnedAtTurn = new WeakHashMap<>();

    public GameEffects(Settings settings, Consumer<Cue> sounds, LongSupplier nanos) {
        this.settings = settings;
        this.sounds = sounds;
        this.nanos = nanos;
    }

    Signal changed() {
        return changed;
    }

    void announce(BoardGame boardGame, Game before, Game after) {
        boolean stone = after.position().stoneCount() > before.position().stoneCount();
        if (stone && settings.get(Setting.ANIMATIONS)) {
            moved = boardGame;
            movedAt = nanos.getAsLong();
        }
        if (stone) {
            sound(Cue.STONE);
        }
        if (after.isOver() && !before.isOver()) {
            sound(Cue.END);
        }
        changed.fire();
    }

    /** Warns once in a turn. */
    void watchClock(BoardGame boardGame) {
        Game game = boardGame.game();
        boolean low = boardGame.isUsersTurn() && game.terms().clock().isLow(game.clockOf(game.due()));
        Integer turn = low ? game.turns().size() : -1;
        if (!turn.equals(warnedAtTurn.put(boardGame, turn)) && low) {
            sound(Cue.LOW_TIME);
        }
    }

    /** Whether another frame is needed. The last one clears the board. */
    boolean nextFrame() {
        BoardGame boardGame = moved;
        if (boardGame != null && elapsed() >= (boardGame.game().isOver() ? SWEEP_MILLIS : RIPPLE_MILLIS)) {
            moved = null;
        }
        return boardGame != null;
    }

    /** A ripple spreads from the new stone, and a light runs along a winning line. */
    void animate(BoardGame boardGame, Consumer<Figure> scene) {
        List<Move> moves = boardGame.game().moves();
        if (!boardGame.equals(moved) || moves.isEmpty() || !(moves.get(moves.size() - 1) instanceof Point stone)) {
            return;
        }
        double ripple = elapsed() / RIPPLE_MILLIS;
        if (ripple < 1) {
            scene.accept(new Figure.Ring(
                    Spot.of(stone), 0.5 + 0.4 * ripple, 0.1, Ink.WHITE.withOpacity(0.8 * (1 - ripple))));
        }
        Outcome outcome = boardGame.game().position().outcome();
        List<Point> line = outcome == null ? List.of() : outcome.points();
        double light = elapsed() / SWEEP_MILLIS * (line.size() + 3) - 2;
        for (int index = 0; index < line.size(); index++) {
            double glow = Math.max(0, 1 - Math.abs(index - light) / 2);
            scene.accept(new Figure.Disc(Spot.of(line.get(index)), 0.56, GOLD.withOpacity(0.75 * glow)));
        }
    }

    private double elapsed() {
        return (nanos.getAsLong() - movedAt) / 1e6;
    }

    private void sound(Cue cue) {
        if (settings.get(Setting.SOUNDS)) {
            sounds.accept(cue);
        }
    }
}
