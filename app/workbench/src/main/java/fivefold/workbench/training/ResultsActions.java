package fivefold.workbench.training;

import fivefold.game.text.Messages;
import fivefold.records.results.ResultsFile;
import fivefold.session.events.Notices;
import fivefold.session.files.Saver;
import fivefold.session.learning.ProgressService;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.study.lessons.Pupil;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Exports a pupil's results. */
@Creatable
public final class ResultsActions {
    private static final Messages TEXT = Messages.of(ResultsActions.class);

    private final Scheduler scheduler;
    private final ProgressService progressService;
    private final Saver saver;
    private final Notices notices;

    @Inject
    ResultsActions(Scheduler scheduler, ProgressService progressService, Saver saver, Notices notices) {
        this.scheduler = scheduler;
        this.progressService = progressService;
        this.saver = saver;
        this.notices = notices;
    }

    public void export() {
        String title = TEXT.get("results.export");
        boolean unnamed = progressService.isUnnamed();
        String present = progressService.learner();
        String name = unnamed ? Problems.askName(TEXT.get("results.who"), TEXT.get("results.name")) : present;
        if (name == null) {
            return;
        }
        Work<Boolean> lookingForNone =
                progress -> progressService.load(name).results().isEmpty()
                        && progressService.load(present).results().isEmpty();
        scheduler.run(title, lookingForNone).onResult(none -> {
            if (none) {
                notices.warn(TEXT.get("results.none", name));
            } else {
                String suggested = TEXT.get("results.file", name);
                saver.askForOther(title, null, suggested, List.of("json")).onResult(file -> write(file, name, unnamed));
            }
        });
    }

    private void write(Path file, String name, boolean unnamed) {
        if (unnamed) {
            progressService.claimResults(name);
        }
        String home = progressService.homeId();
        saver.writeOther(
                file,
                TEXT.get("results.written", name, file.getFileName()),
                progress -> ResultsFile.write(
                        new Pupil(name, progressService.load(name).results(), home, ""), file));
    }
}
