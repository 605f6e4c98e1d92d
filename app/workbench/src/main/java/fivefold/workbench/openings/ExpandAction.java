package fivefold.workbench.openings;

import fivefold.coach.expansion.Expander;
import fivefold.coach.expansion.ExpansionPlan;
import fivefold.engine.Engine;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.study.edit.Branch;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.edit.Snapshot;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;

/** Grows a tree below the position in view, as one edit. */
@Creatable
public final class ExpandAction {
    private static final Messages TEXT = Messages.of(ExpandAction.class);

    private final Scheduler scheduler;
    private final AnalysisService analysisService;
    private final Settings settings;
    private final Editor editor;
    private final Notices notices;

    @Inject
    ExpandAction(
            Scheduler scheduler, AnalysisService analysisService, Settings settings, Editor editor, Notices notices) {
        this.scheduler = scheduler;
        this.analysisService = analysisService;
        this.settings = settings;
        this.editor = editor;
        this.notices = notices;
    }

    /** Cancelling keeps what has been grown. */
    public void expand(Document document) {
        ExpandDialog dialog = new ExpandDialog(settings);
        if (dialog.open() != Window.OK) {
            return;
        }
        ExpansionPlan plan = dialog.plan();
        Snapshot place = document.source();
        Engine engine = analysisService.engines().get(0);
        Work<Chapter> growing = progress ->
                Expander.expand(engine, place.position(), place.node(), plan, progress::report, progress::cancelled);
        scheduler.runSearch(TEXT.get("expanding"), growing).onResult(grown -> {
            if (grown.root().childCount() > 0) {
                Cursor at = place.cursor().within(document.source().study());
                editor.bringIn(
                        document,
                        new LibraryEdit.PasteBranch(at, new Branch(grown, 0, Symmetry.IDENTITY)),
                        added -> notices.inform(added.report().get(0)));
            }
        });
    }
}
