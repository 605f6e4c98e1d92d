package fivefold.workbench.shell;

import fivefold.game.text.Messages;
import fivefold.session.files.Opener;
import fivefold.session.files.Saver;
import fivefold.session.records.OpenRecords;
import fivefold.session.startup.QuitCheck;
import fivefold.session.startup.StartupTabs;
import fivefold.session.tasks.Pending;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.picture.Rasters;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.ISaveHandler;
import org.eclipse.e4.ui.workbench.modeling.IWindowCloseHandler;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.FrameworkUtil;

/** The window's title, files dropped on it or handed to it, and what happens before it or a tab closes. */
public final class MainWindow {
    private static final Messages TEXT = Messages.of(MainWindow.class);
    private static final String RESTART = "fivefold.restart";

    private final OpenRecords openRecords;
    private final Shell shell;
    private final QuitCheck quitCheck;
    private final Layouts layouts;
    private final LaterStarts laterStarts;

    /** The latest request to close. The window stays alive while it is looked into, so another can come. */
    private Pending<Boolean> closing = Pending.none();

    @Inject
    MainWindow(
            MApplication application,
            OpenRecords openRecords,
            Saver saver,
            RecordTabs tabs,
            Opener opener,
            Layouts layouts,
            StartupTabs startupTabs,
            QuitCheck quitCheck) {
        MWindow window = application.getChildren().get(0);
        this.openRecords = openRecords;
        this.shell = (Shell) window.getWidget();
        this.quitCheck = quitCheck;
        this.layouts = layouts;
        laterStarts = new LaterStarts(
                FrameworkUtil.getBundle(MainWindow.class).getBundleContext(), shell.getDisplay(), files -> {
                    comeToFront();
                    startupTabs.open(files);
                });
        laterStarts.start();
        window.getContext().set(ISaveHandler.class, new ClosingTabs(saver, openRecords, tabs));
        window.getContext().set(IWindowCloseHandler.class, closed -> {
            close(false);
            return closing.result() != null;
        });
        Window.setDefaultImage(shell.getImage());
        acceptDrops(opener);
        Widgets.listen(shell, openRecords.changed(), this::showTitle);
        showTitle();
    }

    /** Closes the window as its close button would. */
    public void close() {
        close(false);
    }

    /** The same, and if it does close the launcher then opens another. */
    public void restart() {
        close(true);
    }

    private void close(boolean restart) {
        if (!closing.isOver() || closing.result() != null) {
            return;
        }
        closing = quitCheck.prepare().map(givenUp -> {
            // The user has turned to something else meanwhile.
            if (Arrays.stream(shell.getShells()).anyMatch(Problems::isOpenDialog)) {
                return null;
            }
            quitCheck.quit(givenUp);
            layouts.store();
            laterStarts.stop();
            if (restart) {
                System.setProperty(RESTART, "true");
            }
            return true;
        });
        closing.onResult(agreed -> shell.close());
    }

    private void comeToFront() {
        if (!shell.isDisposed()) {
            shell.setMinimized(false);
            shell.forceActive();
        }
    }

    private void showTitle() {
        String title = TEXT.get(
                openRecords.active().isDirty() ? "title.dirty" : "title",
                openRecords.active().name());
        if (!title.equals(shell.getText())) {
            shell.setText(title);
        }
    }

    private void acceptDrops(Opener opener) {
        DropTarget target = new DropTarget(shell, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance(), ImageTransfer.getInstance());
        // Never a move, after which the source would delete the file.
        for (int type : new int[] {DND.DragEnter, DND.DragOperationChanged}) {
            target.addListener(type, event -> event.detail = DND.DROP_COPY);
        }
        target.addListener(DND.Drop, event -> {
            if (event.data instanceof String[] names) {
                Arrays.stream(names).map(Path::of).forEach(opener::open);
            } else if (event.data instanceof ImageData picture) {
                opener.paste(() -> Rasters.of(picture));
            }
        });
    }
}
