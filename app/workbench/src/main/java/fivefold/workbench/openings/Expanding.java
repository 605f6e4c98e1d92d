package fivefold.workbench.openings;

import fivefold.coach.expansion.Expander;
import fivefold.coach.expansion.ExpansionPlan;
import fivefold.engine.Engine;
import fivefold.game.Symmetry;
import fivefold.game.edit.Branch;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.Imported;
import fivefold.game.edit.LibraryEdit;
import fivefold.game.edit.Snapshot;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.tasks.Scheduler;
import fivefold.workbench.tasks.Work;
import fivefold.workbench.ui.Editing;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;

/** Grows a tree below the position in view, as one edit. */
@Creatable
public final class Expanding {
    private static final Messages TEXT = Messages.of(Expanding.class);

    private final Scheduler scheduler;
    private final Assessor assessor;
    private final Settings settings;
    private final Editing editing;
    private final Notices notices;

    @Inject
    Expanding(Scheduler scheduler, Assessor assessor, Settings settings, Editing editing, Notices notices) {
        this.scheduler = scheduler;
        this.assessor = assessor;
        this.settings = settings;
        this.editing = editing;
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
        Engine engine = assessor.engines().get(0);
        Work<Chapter> growing = progress -> Expander.expand(engine, place.position(), place.node(), plan, progress::report, progress::cancelled);
        scheduler.runSearch(TEXT.get("expanding"), growing).onResult(grown -> {
            if (grown.root().childCount() > 0) {
                Cursor at = place.cursor().within(document.source().study());
                editing.bringIn(document, new LibraryEdit.PasteBranch(at, new Branch(grown, 0, Symmetry.IDENTITY)), added -> notices.inform(added.report().get(0)));
            }
        });
    }
}
