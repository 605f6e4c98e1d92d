package fivefold.study.edit;

import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Judgement;
import fivefold.game.study.Notes;
import fivefold.game.study.Review;
import fivefold.game.study.Study;
import fivefold.study.review.Claims;
import java.util.function.UnaryOperator;

/** The forced results in a study that a plug-in has read, which are claims unless they bear our engine's name. */
public final class ForeignResults {
    private ForeignResults() {}

    public static Study asClaims(Study study) {
        return study.withChapters(
                study.chapters().stream().map(ForeignResults::asClaims).toList());
    }

    private static Chapter asClaims(Chapter chapter) {
        return chapter.withRoot(
                Trees.map(chapter.root(), UnaryOperator.identity(), notes -> inReview(inAnalysis(notes))));
    }

    private static Notes inAnalysis(Notes notes) {
        Evaluation analysis = notes.analysis();
        return analysis == null || analysis.engine().equals(Claims.OWN_ENGINE)
                ? notes
                : notes.withAnalysis(Claims.by(analysis.engine(), analysis));
    }

    private static Notes inReview(Notes notes) {
        Judgement stated = notes.review().judgement();
        if (stated == null || stated.effort().engine().equals(Claims.OWN_ENGINE)) {
            return notes;
        }
        String engine = stated.effort().engine();
        Judgement claimed = Claims.rescored(
                stated,
                Claims.by(engine, stated.best().score()),
                Claims.by(engine, stated.played().score()));
        return notes.withReview(new Review(claimed, notes.review().suggested()));
    }
}
