package fivefold.workbench.training;

import fivefold.game.text.Messages;
import fivefold.game.training.ClassResults;
import fivefold.game.training.Pupil;
import fivefold.records.results.ResultsFile;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.files.Destination;
import fivefold.workbench.files.Opener;
import fivefold.workbench.files.Saver;
import fivefold.workbench.tasks.Scheduler;
import fivefold.workbench.tasks.Work;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.jspecify.annotations.Nullable;

/** Exports a pupil's results, and opens those of a class. */
@Creatable
public final class Marksheets {
    private static final Messages TEXT = Messages.of(Marksheets.class);

    private final Scheduler scheduler;
    private final Learning learning;
    private final Opener opener;
    private final Notices notices;

    @Inject
    Marksheets(Scheduler scheduler, Learning learning, Opener opener, Notices notices) {
        this.scheduler = scheduler;
        this.learning = learning;
        this.opener = opener;
        this.notices = notices;
    }

    public void export() {
        String title = TEXT.get("results.export");
        boolean unnamed = learning.isUnnamed();
        String present = learning.learner();
        String name = unnamed ? askName() : present;
        if (name == null) {
            return;
        }
        Work<Boolean> lookingForNone = progress -> learning.load(name).results().isEmpty() && learning.load(present).results().isEmpty();
        scheduler.run(title, lookingForNone).onResult(none -> {
            if (none) {
                notices.warn(TEXT.get("results.none", name));
            } else {
                write(title, name, unnamed);
            }
        });
    }

    private void write(String title, String name, boolean unnamed) {
        Path file = Destination.askForOther(
                title, null, TEXT.get("results.file", name.replaceAll("[\\\\/:*?\"<>|]", "_")), List.of("json"));
        if (file == null) {
            return;
        }
        if (unnamed) {
            learning.claimResults(name);
        }
        String home = learning.homeId();
        scheduler.run(
                        title,
                        progress -> Saver.withBackup(
                                TEXT.get("results.written", name, file.getFileName()),
                                ResultsFile.write(
                                        new Pupil(name, learning.load(name).results(), home, ""), file)))
                .onResult(notices::inform);
    }

    private static @Nullable String askName() {
        InputDialog dialog = new InputDialog(
                Problems.parent(),
                TEXT.get("results.who"),
                TEXT.get("results.name"),
                "",
                name -> name.isBlank() ? "" : null);
        return dialog.open() == Window.OK ? dialog.getValue().strip() : null;
    }

    public void openClass() {
        String title = TEXT.get("class.title");
        Path folder = opener.chooseFolder(TEXT.get("class.choose"));
        if (folder != null) {
            scheduler.run(title, progress -> ResultsFile.readAll(folder, progress)).onResult(found -> new ClassDialog(ClassResults.of(found.pupils()), found.faults()).open());
        }
    }
}
