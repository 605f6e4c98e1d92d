package fivefold.workbench.training;

import fivefold.database.progress.Learner;
import fivefold.game.text.Messages;
import fivefold.game.training.ClassResults;
import fivefold.game.training.Pupil;
import fivefold.records.results.ResultsFile;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.files.Destination;
import fivefold.workbench.files.Opener;
import fivefold.workbench.ui.Background;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Creatable;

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
        String name = learning.learner();
        String title = TEXT.get("results.export");
        Learner learner =
                Background.start(title, progress -> learning.load(name)).await();
        if (learner != null && learner.results().isEmpty()) {
            notices.warn(TEXT.get("results.none", name));
            return;
        }
        Path file = learner == null
                ? null
                : Destination.askForOther(
                        title,
                        null,
                        TEXT.get("results.file", name.replaceAll("[\\\\/:*?\"<>|]", "_")),
                        List.of("json"));
        if (learner != null && file != null) {
            Path written = Background.start(title, progress -> {
                        ResultsFile.write(new Pupil(name, learner.results()), file);
                        return file;
                    })
                    .await();
            if (written != null) {
                notices.inform(TEXT.get("results.written", name, file.getFileName()));
            }
        }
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
