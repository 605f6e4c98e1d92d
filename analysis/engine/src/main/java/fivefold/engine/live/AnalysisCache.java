package fivefold.engine.live;

import fivefold.engine.Analysis;
import fivefold.engine.Request;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of each recent position, found again under any rotation, mirror or move order. It answers from memory
 * and notes what a {@link ArchiveWorker} has to catch up on. Safe for use by several threads.
 */
public final class AnalysisCache {
    /** A survey of every point takes some 40 KB, so this bounds the memory at about 80 MB. */
    private static final int CAPACITY = 2000;

    /** The work that waits for an {@link ArchiveWorker}. */
    enum ArchiveJob {
        RECALL,
        BACK_UP,
        SAVE
    }

    /** Keyed by the canonical position and not its hash, so that no collision can show another position's result. */
    private final Map<Position, Knowledge> recent = new LinkedHashMap<>(16, 0.75f, true);

    private final Map<ArchiveJob, Set<Position>> jobs = new EnumMap<>(ArchiveJob.class);
    private Runnable onJob = () -> {};
    private volatile long revision;

    /** What is in memory now. Asking about a new position sends for what the archive has on it. */
    public CachedAnalysis find(Position position) {
        Symmetry symmetry = position.canonicalSymmetry();
        return new CachedAnalysis(knowledgeOf(position.transformed(symmetry)), symmetry, position.size());
    }

    public @Nullable Evaluation get(Position position, Scope scope) {
        return find(position).evaluation(scope, Request.ALL_LINES);
    }

    /** Keeps a result unless a better one is known, and tells whether it did. */
    public boolean offer(Analysis analysis, Scope scope) {
        Position position = analysis.position();
        Symmetry symmetry = position.canonicalSymmetry();
        Evaluation turned = analysis.evaluation().transformed(symmetry, position.size());
        return learn(position.transformed(symmetry), Knowledge.of(turned, scope));
    }

    /** Keeps what a verified proof shows of a position: its winning move, or its longest defence if every move loses. */
    public void keepProof(Position position, Candidate best) {
        ProvenMove proof = new ProvenMove(best, false);
        if (proof.isWin()) {
            prove(position, List.of(proof));
        } else {
            proveLost(position, proof);
        }
    }

    /** Grows whenever an answer changes. */
    public long revision() {
        return revision;
    }

    static Position canonical(Position position) {
        return position.transformed(position.canonicalSymmetry());
    }

    /** Adds proofs of single moves, and of their twins if the position is symmetrical. */
    void prove(Position position, List<ProvenMove> proofs) {
        Position canonical = canonical(position);
        learn(
                canonical,
                Knowledge.ofMoves(Arrays.stream(Symmetry.values())
                        .filter(view -> position.transformed(view).equals(canonical))
                        .flatMap(view -> proofs.stream().map(proof -> proof.transformed(view, position.size())))));
    }

    void proveLost(Position position, ProvenMove longestDefence) {
        Symmetry symmetry = position.canonicalSymmetry();
        learn(position.transformed(symmetry), Knowledge.ofLoss(longestDefence.transformed(symmetry, position.size())));
    }

    synchronized boolean has(Position canonical) {
        return recent.containsKey(canonical);
    }

    synchronized Knowledge knowledgeOf(Position canonical) {
        Knowledge known = recent.get(canonical);
        if (known != null) {
            return known;
        }
        put(canonical, Knowledge.NONE);
        note(ArchiveJob.RECALL, canonical);
        return Knowledge.NONE;
    }

    /** Adds what the archive had. */
    synchronized void recall(Position canonical, Knowledge archived) {
        Knowledge known = recent.getOrDefault(canonical, Knowledge.NONE);
        replace(canonical, known, archived.merge(known));
    }

    synchronized void onJob(Runnable action) {
        onJob = action;
    }

    synchronized void note(ArchiveJob job, Position canonical) {
        if (jobs.computeIfAbsent(job, none -> new LinkedHashSet<>()).add(canonical)) {
            onJob.run();
        }
    }

    /** The canonical positions that wait for a job, which is from now on the caller's. */
    synchronized Set<Position> take(ArchiveJob job) {
        return Objects.requireNonNullElse(jobs.remove(job), Set.of());
    }

    private synchronized boolean learn(Position canonical, Knowledge news) {
        Knowledge known = knowledgeOf(canonical);
        boolean changed = replace(canonical, known, known.merge(news));
        if (changed) {
            note(ArchiveJob.SAVE, canonical);
        }
        return changed;
    }

    private synchronized boolean replace(Position canonical, Knowledge known, Knowledge merged) {
        if (merged.equals(known)) {
            return false;
        }
        put(canonical, merged);
        revision++;
        if (!merged.moves().isEmpty() || !Objects.equals(merged.verdict(), known.verdict())) {
            note(ArchiveJob.BACK_UP, canonical);
        }
        return true;
    }

    private void put(Position canonical, Knowledge knowledge) {
        recent.put(canonical, knowledge);
        if (recent.size() > CAPACITY) {
            Position eldest = recent.keySet().iterator().next();
            recent.remove(eldest);
            jobs.values().forEach(waiting -> waiting.remove(eldest));
        }
    }
}
