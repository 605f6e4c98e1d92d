package fivefold.session.analysis;

import fivefold.engine.Request;
import fivefold.engine.live.AnalysisCache;
import fivefold.engine.live.CachedAnalysis;
import fivefold.engine.live.Scope;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.scene.Scores;
import fivefold.session.records.Document;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Joins what an engine has found with what the record holds, as the views are to show it. */
final class ShownScores {
    private final Settings settings;

    /** Several views and commands ask for the same scores at each step. */
    private @Nullable Reading latest;

    /** {@code refuted} are the moves that are known to lose and that the scores do not list. */
    record Reading(Position position, Node node, long revision, Scores scores, List<Candidate> refuted) {}

    ShownScores(Settings settings) {
        this.settings = settings;
    }

    /** For when the settings or the engine may have changed. */
    void forget() {
        latest = null;
    }

    @SuppressWarnings("ReferenceEquality") // an unchanged node is the same instance
    Reading of(Document document, AnalysisCache analysisCache, boolean withRecorded) {
        long revision = analysisCache.revision();
        Position position = document.position();
        Node node = document.now().node();
        if (latest == null || latest.revision != revision || latest.node != node || !latest.position.equals(position)) {
            CachedAnalysis finding = analysisCache.find(position);
            Scores scores = scores(position, withRecorded ? node.notes().analysis() : null, finding, Request.ALL_LINES);
            Set<Point> listed = scores.listed().stream().map(Candidate::move).collect(Collectors.toSet());
            List<Candidate> refuted = finding.refuted().stream()
                    .filter(line -> !listed.contains(line.move()))
                    .toList();
            latest = new Reading(position, node, revision, scores, refuted);
        }
        return latest;
    }

    Scores scores(Position position, @Nullable Evaluation recorded, CachedAnalysis finding, int surveyLines) {
        Evaluation stored = position.outcome() == null ? recorded : null;
        return new Scores(
                position.toMove(),
                settings.get(Setting.PERSPECTIVE),
                better(
                        finding.evaluation(Scope.BEST_FEW, Request.ALL_LINES),
                        stored == null ? null : finding.correct(stored)),
                finding.evaluation(Scope.EVERY_POINT, surveyLines),
                settings.get(Setting.LINES),
                settings.get(Setting.EVERY_POINT));
    }

    /** What the record holds stands until the live search is as deep, or has more lines to show. */
    private static @Nullable Evaluation better(@Nullable Evaluation fresh, @Nullable Evaluation stored) {
        if (fresh == null || stored == null) {
            return fresh == null ? stored : fresh;
        }
        boolean searched = fresh.nodes() > 0;
        return searched
                        && (fresh.supersedes(stored)
                                || fresh.lines().size() > stored.lines().size())
                ? fresh
                : stored;
    }
}
