package fivefold.plugins;

import fivefold.engine.EngineException;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.ShownBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** A plug-in's overlay, which is drawn whole or not at all. */
final class GuardedOverlay implements BoardOverlay {
    private final BoardOverlay overlay;
    private final Guard guard;
    private final String id;
    private final String title;
    private final int level;
    private final boolean onByDefault;

    GuardedOverlay(BoardOverlay overlay, Guard guard) {
        this.overlay = overlay;
        this.guard = guard;
        this.id = guard.call(overlay::id);
        this.title = guard.call(overlay::title);
        this.level = guard.call(overlay::level);
        this.onByDefault = guard.call(overlay::isOnByDefault);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public int level() {
        return level;
    }

    @Override
    public boolean isOnByDefault() {
        return onByDefault;
    }

    @Override
    public void draw(ShownBoard board, Consumer<Figure> scene) {
        figuresOf(board).forEach(scene);
    }

    private List<Figure> figuresOf(ShownBoard board) {
        try {
            return guard.call(() -> {
                List<Figure> figures = new ArrayList<>();
                overlay.draw(board, figures::add);
                return List.copyOf(figures);
            });
        } catch (Guard.Closed closed) {
            return List.of();
        } catch (EngineException | CancellationException misplaced) {
            guard.fail(Guard.causeOf(misplaced), misplaced);
            return List.of();
        }
    }
}
