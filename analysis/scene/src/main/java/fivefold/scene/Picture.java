package fivefold.scene;

import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Spot;
import java.util.List;

/** Figures, and the rectangle of their plane that is shown. */
public record Picture(Spot bottomLeft, Spot topRight, List<Figure> figures) {
    public double width() {
        return topRight.x() - bottomLeft.x();
    }

    public double height() {
        return topRight.y() - bottomLeft.y();
    }
}
