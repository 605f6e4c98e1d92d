package fivefold.workbench.training;

import fivefold.game.text.Messages;
import fivefold.game.training.ClassResults;
import fivefold.game.training.Pupil;
import fivefold.records.results.ResultsFile;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.files.Destination;
import fivefold.workbench.files.Opener;
import fivefold.workbench.files.Saver;
import fivefold.workbench.ui.Background;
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

    private final Learning learning;
    private final Opener opener;
    private final Notices notices;

    @Inject
    Marksheets(Learning learning, Opener opener, Notices notices) {
        this.learning = learning;
        this.opener = opener;
        this.notices = notices;
    }

    public void export() {
        String title = TEXT.get("results.export");
        boolean unnamed = learning.isUnnamed();
        String present = learning.learner();
        String name = unnamed ? askName() : present;
        if (name == null || !hasResults(name, present, title)) {
            return;
        }
        Path file = Destination.askForOther(
                title, null, TEXT.get("results.file", name.replaceAll("[\\\\/:*?\"<>|]", "_")), List.of("json"));
        if (file == null) {
            return;
        }
        if (unnamed) {
            learning.claimResults(name);
        }
        String home = learning.homeId();
        String news = Background.start(
                        title,
                        progress -> Saver.withBackup(
                                TEXT.get("results.written", name, file.getFileName()),
                                ResultsFile.write(
                                        new Pupil(name, learning.load(name).results(), home, ""), file)))
                .await();
        if (news != null) {
            notices.inform(news);
        }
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

    /** Under either name. If not, the user has been told. */
    private boolean hasResults(String name, String present, String title) {
        Boolean none = Background.start(
                        title,
                        progress -> learning.load(name).results().isEmpty()
                                && learning.load(present).results().isEmpty())
                .await();
        if (Boolean.TRUE.equals(none)) {
            notices.warn(TEXT.get("results.none", name));
        }
        return Boolean.FALSE.equals(none);
    }

    public void openClass() {
        String title = TEXT.get("class.title");
        Path folder = opener.chooseFolder(TEXT.get("class.choose"));
        ResultsFile.Folder found = folder == null
                ? null
                : Background.start(title, progress -> ResultsFile.readAll(folder, progress))
                        .await();
        if (found != null) {
            new ClassDialog(ClassResults.of(found.pupils()), found.faults()).open();
        }
    }
}
