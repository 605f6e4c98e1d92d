package fivefold.formats.image;

/** A side of a grid, and the way out through it. */
enum BoardEdge {
    LEFT(-1, 0),
    TOP(0, -1),
    RIGHT(1, 0),
    BOTTOM(0, 1);

    final int right;
    final int down;

    BoardEdge(int right, int down) {
        this.right = right;
        this.down = down;
    }
}
