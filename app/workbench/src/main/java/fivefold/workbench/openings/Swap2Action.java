package fivefold.workbench.openings;

import fivefold.engine.Engine;
import fivefold.engine.preparation.Swap2Finder;
import fivefold.engine.preparation.Swap2Opening;
import fivefold.engine.preparation.Swap2Plan;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import jakarta.inject.Inject;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;

/** Finds Swap2 openings for the rule and the size of the board in view, and opens them as a study. */
@Creatable
public final class Swap2Action {
    private static final Messages TEXT = Messages.of(Swap2Action.class);

    private final Scheduler scheduler;
    private final AnalysisService analysisService;
    private final Settings settings;
    private final OpenRecords openRecords;
    private final Notices notices;

    @Inject
    Swap2Action(
            Scheduler scheduler,
            AnalysisService analysisService,
            Settings settings,
            OpenRecords openRecords,
            Notices notices) {
        this.scheduler = scheduler;
        this.analysisService = analysisService;
        this.settings = settings;
        this.openRecords = openRecords;
        this.notices = notices;
    }

    /** Cancelling keeps the openings that are finished. */
    public void prepare() {
        Position shown = openRecords.active().position();
        Swap2Dialog dialog = new Swap2Dialog(Position.empty(shown.rule(), shown.size()), settings);
        if (dialog.open() != Window.OK) {
            return;
        }
        Swap2Plan plan = dialog.plan();
        Engine engine = analysisService.engines().get(0);
        Task<List<Swap2Opening>> finding = scheduler.runSearch(
                TEXT.get("swap2.finding"),
                progress ->
                        Swap2Finder.find(engine, plan, (share, sofar) -> progress.report(share), progress::cancelled));
        String area = Swap2Plan.nameOf(plan.area());
        finding.onResult(found -> {
            if (found.isEmpty()) {
                notices.warn(TEXT.get(finding.cancelled() ? "swap2.noneYet" : "swap2.none", area));
            } else {
                openRecords.open(Document.unsaved(TEXT.get("swap2.name", area), Swap2Finder.studyOf(found)));
                notices.inform(TEXT.get("swap2.found", found.size()));
            }
        });
    }
}
