package fivefold.session.review;

import fivefold.coach.review.DeeperAnalysis;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.scene.Scores;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.AnalysisState;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.Snapshot;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Has the review look again at a move whose grade the live analysis contradicts. For the UI thread. */
public final class GradeCorrector {
    /** An analysis that is no proof must have run for so long, or a mere step through the game would set this off. */
    private static final Duration LEAST_ANALYSIS = Duration.ofSeconds(3);

    /** An analysis that changed no grade is heard again once it is so many plies deeper. */
    private static final int DEEPER_AGAIN = 4;

    private final OpenRecords openRecords;
    private final AnalysisService analysisService;
    private final ReviewService reviewService;
    private final Map<Position, Integer> heardAtDepth = new HashMap<>();

    private GradeCorrector(OpenRecords openRecords, AnalysisService analysisService, ReviewService reviewService) {
        this.openRecords = openRecords;
        this.analysisService = analysisService;
        this.reviewService = reviewService;
    }

    public static void follow(OpenRecords openRecords, AnalysisService analysisService, ReviewService reviewService) {
        analysisService.changed().listen(new GradeCorrector(openRecords, analysisService, reviewService)::check);
    }

    private void check() {
        Document document = openRecords.active();
        Snapshot now = document.now();
        if (!canCorrect(document) || !now.path().variationStart().isRoot()) {
            return;
        }
        ReviewedGame game = reviewService.gameOf(document);
        if (!isByChosenEngine(game)) {
            return;
        }
        Scores scores = analysisService.scores(document);
        Evaluation evaluation = scores.deep();
        Candidate best = scores.best();
        if (evaluation == null || best == null) {
            return;
        }
        boolean proven = best.score() instanceof Score.Proven;
        int depth = proven ? Integer.MAX_VALUE : best.depth();
        DeeperAnalysis analysis = new DeeperAnalysis(now.path().depth(), best);
        if ((proven || evaluation.time().compareTo(LEAST_ANALYSIS) >= 0)
                && depth - DEEPER_AGAIN >= heardAtDepth.getOrDefault(now.position(), 0)
                && !analysis.contradictedIn(game).isEmpty()) {
            heardAtDepth.put(now.position(), depth);
            reviewService.correct(document, analysis);
        }
    }

    /** A correction is an edit, so it would cost the user what has been undone. */
    private boolean canCorrect(Document document) {
        return analysisService.activity() == AnalysisState.RUNNING
                && reviewService.isIdle()
                && document.mode().editsStudy()
                && document.mode().allowsReshaping()
                && !document.isOnDetour()
                && document.tools().inquiry() == null
                && document.nextRedo() == null;
    }

    private boolean isByChosenEngine(ReviewedGame game) {
        Judgement.Effort effort = new Summary(game).effort();
        return game.isComplete()
                && effort != null
                && effort.engine().equals(analysisService.engines().get(0).name());
    }
}
