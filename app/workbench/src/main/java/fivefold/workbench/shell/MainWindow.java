package fivefold.workbench.shell;

import fivefold.game.text.Messages;
import fivefold.session.records.OpenRecords;
import fivefold.workbench.files.Opener;
import fivefold.workbench.files.QuitCheck;
import fivefold.workbench.files.Saver;
import fivefold.workbench.files.StartupTabs;
import fivefold.workbench.layout.Layouts;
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
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.FrameworkUtil;

/** The window's title, files dropped on it or handed to it, and what happens before it or a tab closes. */
public final class MainWindow {
    private static final Messages TEXT = Messages.of(MainWindow.class);
    private static final String RESTART = "fivefold.restart";

    private final OpenRecords openRecords;
    private final Shell shell;
    /** From a request to close until that is refused. The window stays alive meanwhile, so another can come. */
    private boolean closing;

    @Inject
    MainWindow(
            MApplication application,
            OpenRecords openRecords,
            Saver saver,
            Opener opener,
            Layouts layouts,
            StartupTabs startupTabs,
            QuitCheck quitCheck) {
        MWindow window = application.getChildren().get(0);
        this.openRecords = openRecords;
        this.shell = (Shell) window.getWidget();
        LaterStarts laterStarts = new LaterStarts(
                FrameworkUtil.getBundle(MainWindow.class).getBundleContext(), shell.getDisplay(), files -> {
                    comeToFront();
                    startupTabs.open(files);
                });
        laterStarts.start();
        window.getContext().set(ISaveHandler.class, new ClosingTabs(saver));
        window.getContext().set(IWindowCloseHandler.class, closed -> {
            if (closing) {
                return false;
            }
            closing = true;
            boolean agreed = false;
            try {
                agreed = quitCheck.prepare();
            } finally {
                closing = agreed;
            }
            if (agreed) {
                layouts.store();
                laterStarts.stop();
            }
            return agreed;
        });
        Window.setDefaultImage(shell.getImage());
        acceptDrops(opener);
        Widgets.listen(shell, openRecords.changed(), this::showTitle);
        showTitle();
    }

    /** Closes the window as its close button would. */
    public void close() {
        shell.close();
    }

    /** The same, and if it does close the launcher then opens another. */
    public void restart() {
        System.setProperty(RESTART, "true");
        close();
        if (!closing) {
            System.clearProperty(RESTART);
        }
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
        target.setTransfer(FileTransfer.getInstance());
        // Never a move, after which the source would delete the file.
        for (int type : new int[] {DND.DragEnter, DND.DragOperationChanged}) {
            target.addListener(type, event -> event.detail = DND.DROP_COPY);
        }
        target.addListener(DND.Drop, event -> {
            if (event.data instanceof String[] names) {
                // Later, so that the program that the files came from is not kept waiting.
                shell.getDisplay()
                        .asyncExec(() -> Arrays.stream(names).map(Path::of).forEach(opener::open));
            }
        });
    }
}
