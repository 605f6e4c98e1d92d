package fivefold.workbench.commands;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.text.Messages;
import fivefold.scene.Scores;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.LineActions;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.Pointing;
import fivefold.study.edit.Edit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.jspecify.annotations.Nullable;

/** The Analysis menu. */
public final class AnalysisCommands {
    private static final Messages TEXT = Messages.of(AnalysisCommands.class);

    private AnalysisCommands() {}

    /** A command that needs the engine to have found something. */
    public abstract static class WithLine {
        @CanExecute
        final boolean isEnabled(AnalysisService analysisService, Document document) {
            Candidate best = analysisService.scores(document).best();
            return best != null && accepts(best, document);
        }

        boolean accepts(Candidate best, Document document) {
            return true;
        }
    }

    public static final class PlayBest extends WithLine {
        @Execute
        void run(LineActions lines, AnalysisService analysisService, Document document) {
            lines.playFirstMove(
                    document, requireNonNull(analysisService.scores(document).best()));
        }
    }

    /** Adds the line being previewed, or else the best one. */
    public static final class AddLine extends WithLine {
        @Execute
        void run(LineActions lines, AnalysisService analysisService, Document document, Pointing pointing) {
            Scores scores = analysisService.scores(document);
            Point point = pointing.pointIn(document);
            Candidate previewed = point != null && pointing.isPreviewing() ? scores.at(point) : null;
            lines.addToTree(document, previewed != null ? previewed : requireNonNull(scores.best()));
        }
    }

    public static final class Keep extends WithLine {
        /** The answer to an inquiry would pass for the value of the position. */
        @Override
        boolean accepts(Candidate best, Document document) {
            return best.isScored() && document.tools().inquiry() == null;
        }

        @Execute
        void run(Editor editor, AnalysisService analysisService, Document document, Notices notices) {
            Scores scores = analysisService.scores(document);
            Evaluation kept = requireNonNull(scores.main()).withLines(scores.bestFew());
            editor.apply(document, new NoteEdit.StoreAnalysis(document.cursor(), kept));
            notices.inform(TEXT.get("kept", kept.depth()));
        }
    }

    public static final class Forget extends EditCommand {
        @Override
        @Nullable
        Edit edit(Snapshot now, String value) {
            return now.node().notes().analysis() == null ? null : new NoteEdit.StoreAnalysis(now.cursor(), null);
        }
    }
}
