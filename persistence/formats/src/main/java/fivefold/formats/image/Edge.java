package fivefold.formats.image;

/** A side of a grid, and the way out through it. */
enum Edge {
    LEFT(-1, 0),
    TOP(0, -1),
    RIGHT(1, 0),
    BOTTOM(0, 1);

    final int right;
    final int down;

    Edge(int right, int down) {
        this.right = right;
        this.down = down;
    }
}
