package fivefold.training.selfplay;

import fivefold.training.games.SearchLabel;
import java.util.List;

/** Ends games that would only go on until the board is full. */
final class QuietDraws {
    /** A game is drawn once so many values in a row stay this near to even, with this share of the board taken. */
    private static final int QUIET_PLIES = 14;

    private static final int QUIET_VALUE = 110;
    private static final double QUIET_FROM = 0.25;
    private static final double DRAWN_FROM = 0.6;

    private QuietDraws() {}

    static boolean isDrawn(PlayedLine line, List<SearchLabel> labels) {
        if (labels.isEmpty() || labels.get(labels.size() - 1).isProven()) {
            return false;
        }
        int size = line.position().size();
        double taken = (double) line.length() / (size * size);
        return taken >= DRAWN_FROM
                || (taken >= QUIET_FROM
                        && labels.size() >= QUIET_PLIES
                        && labels.stream()
                                .skip(labels.size() - QUIET_PLIES)
                                .allMatch(label -> Math.abs(label.value()) < QUIET_VALUE));
    }
}
