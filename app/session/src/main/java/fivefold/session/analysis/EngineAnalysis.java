package fivefold.session.analysis;

import fivefold.engine.Engine;
import fivefold.engine.live.AnalysisCache;
import fivefold.engine.live.LiveAnalysis;
import fivefold.engine.live.Scope;
import fivefold.engine.preparation.Inquiry;
import fivefold.scene.Perspective;
import fivefold.scene.Scores;
import fivefold.session.records.Document;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import org.jspecify.annotations.Nullable;

/** One engine at work on the open records, and what it has found. */
record EngineAnalysis(Engine engine, int threads, AnalysisCache analysisCache, LiveAnalysis live) {
    void follow(Document document, boolean analysing, Settings settings) {
        Inquiry inquiry = document.tools().inquiry();
        if (!analysing) {
            live.pause();
        } else if (inquiry != null) {
            live.follow(inquiry);
        } else {
            live.follow(
                    document.position(),
                    settings.get(Setting.EVERY_POINT) ? Scope.EVERY_POINT : Scope.BEST_FEW,
                    settings.get(Setting.LINES));
        }
    }

    /** The answer to an inquiry, in which every line is listed. */
    Scores answerTo(Inquiry inquiry, Perspective perspective) {
        return new Scores(
                inquiry.position().toMove(), perspective, null, live.answerTo(inquiry), Scores.USUAL_FEW, true);
    }

    boolean is(@Nullable Engine wanted, int wantedThreads) {
        return engine.equals(wanted) && threads == wantedThreads;
    }
}
