package fivefold.records.files;

import java.util.ArrayList;
import java.util.List;

/** Remembers what it is told, and cancels once the work has got to a given share. */
final class WatchedProgress implements Progress {
    private final List<Double> shares = new ArrayList<>();
    private final double cancelAt;

    WatchedProgress(double cancelAt) {
        this.cancelAt = cancelAt;
    }

    List<Double> shares() {
        return shares;
    }

    @Override
    public void report(double fraction) {
        if (fraction >= 0) {
            shares.add(fraction);
        }
    }

    @Override
    public boolean cancelled() {
        return shares.stream().anyMatch(share -> share >= cancelAt);
    }
}
