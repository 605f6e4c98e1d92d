package fivefold.prover.replay;

import java.util.Arrays;

/** The cells on which one more stone of the defender's might spoil a win. Additions can be taken back. */
final class DefenceZone {
    private static final int EVERYWHERE = -1;

    private int[] cells = new int[256];
    private int size;

    int mark() {
        return size;
    }

    void backTo(int mark) {
        size = mark;
    }

    void add(int cell) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
        }
        cells[size++] = cell;
    }

    void addEverywhere() {
        add(EVERYWHERE);
    }

    /** Takes out what was added since the mark, and gives each cell once, or else the whole board. */
    int[] takeSince(int mark, int[] wholeBoard) {
        Arrays.sort(cells, mark, size);
        int end = mark;
        for (int index = mark; index < size; index++) {
            if (end == mark || cells[index] != cells[end - 1]) {
                cells[end++] = cells[index];
            }
        }
        size = mark;
        return end > mark && cells[mark] == EVERYWHERE ? wholeBoard : Arrays.copyOfRange(cells, mark, end);
    }
}
