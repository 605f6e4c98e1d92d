package fivefold.study.find;

import fivefold.game.Point;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.TreeWalk;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;

/** One query put to all the chapters of a study. One thread runs it, while others read what it has so far. */
public final class Search implements Runnable {
    /** Nobody reads more, and a common shape would otherwise fill the memory. */
    public static final int MOST_HITS = 1000;

    private static final int MOVES_PER_REPORT = 1 << 14;

    private final Study study;
    private final Query query;
    private final List<Hit> hits = new CopyOnWriteArrayList<>();
    private volatile State state = State.RUNNING;
    private volatile double progress;

    /** Where a search stands. */
    public enum State {
        RUNNING,
        COMPLETE,
        /** There is more than {@link #MOST_HITS}. */
        CAPPED,
        STOPPED
    }

    public Search(Study study, Query query) {
        this.study = study;
        this.query = query;
    }

    public Study study() {
        return study;
    }

    /** The hits so far. The list only grows. */
    public List<Hit> hits() {
        return Collections.unmodifiableList(hits);
    }

    public State state() {
        return state;
    }

    /** From 0 to 1. */
    public double progress() {
        return progress;
    }

    /** Searches until all is seen, the hits are too many or the thread is interrupted. */
    @Override
    public void run() {
        State end = State.STOPPED;
        try {
            new Collector(study.moveCount()).searchAll();
            progress = 1;
            end = State.COMPLETE;
        } catch (CancellationException stopped) {
            end = Thread.currentThread().isInterrupted() ? State.STOPPED : State.CAPPED;
        } finally {
            state = end;
        }
    }

    private final class Collector implements Query.Matches {
        private final long total;
        private long passed;
        private long reported;
        private int chapter;

        Collector(long total) {
            this.total = total;
        }

        void searchAll() {
            for (chapter = 0; chapter < study.chapters().size(); chapter++) {
                TreeWalk.stopIfInterrupted();
                query.search(study.chapter(chapter), this);
            }
        }

        @Override
        public void add(NodePath path, String excerpt, List<Point> points) {
            if (hits.size() == MOST_HITS) {
                throw new CancellationException();
            }
            hits.add(new Hit(new Snapshot(study, new Cursor(chapter, path)), excerpt, points));
        }

        @Override
        public void passed(long moves) {
            passed += moves;
            if (passed - reported >= MOVES_PER_REPORT) {
                reported = passed;
                progress = (double) passed / total;
            }
        }
    }
}
