package fivefold.engine.builtin;

import fivefold.engine.Analysis;
import fivefold.engine.Request;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.search.Budget;
import fivefold.engine.builtin.search.RootSearch;
import fivefold.engine.builtin.search.Selectivity;
import fivefold.engine.builtin.search.TranspositionTable;
import fivefold.engine.builtin.search.TreeSearch;
import fivefold.engine.threads.Daemons;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.study.review.Claims;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * One request from start to finish. The calling thread searches, watches the limits and reports. Further threads search
 * the same position on boards of their own, and help only by what they leave in the shared table.
 */
final class SearchRun {
    /** The first depth seldom needs a tenth of this for each line asked for. */
    private static final long FIRST_DEPTH_NODES_A_LINE = 10_000;

    private final long started = System.nanoTime();
    private final Position position;
    private final Request request;
    private final TranspositionTable table;
    private final Reporter reporter;
    private final BooleanSupplier stop;
    private final AtomicLong nodes = new AtomicLong();
    private final Budget budget = new Budget(this::shouldStop);
    private final RootSearch search;
    private volatile boolean finished;

    SearchRun(Position position, Request request, TranspositionTable table, Reporter reporter, BooleanSupplier stop) {
        this.position = position;
        this.request = request;
        this.table = table;
        this.reporter = reporter;
        this.stop = stop;
        this.search = newSearch(budget);
    }

    Analysis run() {
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        try {
            while (search.canDeepen()) {
                if (search.depth() == 1) {
                    startHelpers(helpers);
                }
                search.deepen(1, this::offerResult);
                budget.check();
                if (search.canDeepen()) {
                    offerResult();
                }
            }
        } finally {
            finished = true;
            helpers.forEach(CompletableFuture::join);
        }
        Analysis result = result();
        reporter.send(result);
        return result;
    }

    private RootSearch newSearch(Budget share) {
        return new RootSearch(
                position, request, new TreeSearch(new Evaluator(position), table, share, Selectivity.TUNED));
    }

    /** More threads than processors would only make each of them slow to stop. */
    private void startHelpers(List<CompletableFuture<Void>> helpers) {
        int threads =
                Math.min(request.threads(), Math.max(2, Runtime.getRuntime().availableProcessors()));
        for (int number = 1; number < threads; number++) {
            String name = "fivefold-search-" + number;
            int stride = 1 + number % 2;
            helpers.add(CompletableFuture.runAsync(() -> help(stride), task -> Daemons.start(task, name)));
        }
    }

    /** Helpers deepen at different paces, so that they do not all walk the same nodes together. */
    private void help(int stride) {
        Budget share = new Budget(newNodes -> nodes.addAndGet(newNodes) >= request.nodes() || finished);
        RootSearch helper = newSearch(share);
        while (helper.canDeepen()) {
            helper.deepen(helper.depth() == 0 ? 1 : stride, () -> {});
        }
        share.check();
    }

    /** Limits wait a little for the first depth, which gives every point a value. A stop does not wait. */
    private boolean shouldStop(int newNodes) {
        long total = nodes.addAndGet(newNodes);
        if (reporter.isOverdue() && search.depth() > 0) {
            offerResult();
        }
        reporter.sendIfDue();
        Duration limit = request.time();
        boolean outOfTime = limit != null && elapsedNanos() >= TimeUnit.NANOSECONDS.convert(limit);
        boolean waiting = search.depth() == 0 && total < FIRST_DEPTH_NODES_A_LINE * request.lines();
        return stop.getAsBoolean() || (!waiting && (total >= request.nodes() || outOfTime));
    }

    private void offerResult() {
        reporter.offer(result());
    }

    private Analysis result() {
        Duration time = Duration.ofNanos(elapsedNanos());
        return new Analysis(
                position, new Evaluation(Claims.OWN_ENGINE, search.depth(), nodes.get(), time, search.candidates()));
    }

    private long elapsedNanos() {
        return System.nanoTime() - started;
    }
}
