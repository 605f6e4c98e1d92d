package fivefold.game.overlay;

import java.util.function.Consumer;

/**
 * A layer of figures over the stones, which the user can switch off. Publish one as an OSGi service. All but {@link
 * #draw} is asked once, when the service appears.
 */
public interface BoardOverlay {
    /** A stable word for the settings. */
    String id();

    /** The name in the menu. */
    String title();

    /** Layers are drawn from the lowest level up. The built-in ones lie between 0 and 100. */
    int level();

    /** Whether it is drawn until the user switches it off. */
    boolean isOnByDefault();

    /**
     * Adds the layer's figures. It is called on the UI thread for every repaint, so it must not search or wait. If it
     * throws, none of its figures are drawn and the plug-in is switched off.
     */
    void draw(ShownBoard board, Consumer<Figure> scene);
}
