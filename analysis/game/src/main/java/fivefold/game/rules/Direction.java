package fivefold.game.rules;

/** The four lines through a point. */
public enum Direction {
    HORIZONTAL(1, 0),
    VERTICAL(0, 1),
    RISING(1, 1),
    FALLING(1, -1);

    final int columnStep;
    final int rowStep;

    Direction(int columnStep, int rowStep) {
        this.columnStep = columnStep;
        this.rowStep = rowStep;
    }
}
