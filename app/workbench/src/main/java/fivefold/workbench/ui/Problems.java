package fivefold.workbench.ui;

import fivefold.engine.EngineException;
import fivefold.game.GameException;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.proof.ProofStorage;
import java.util.Arrays;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.IInputValidator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** Short dialogs that ask, or say in plain words that something failed. The details of a failure go to the log. */
public final class Problems {
    private static final Messages TEXT = Messages.of(Problems.class);

    private Problems() {}

    public static void show(String title, String message) {
        MessageDialog.openError(parent(), title, Widgets.literal(message));
    }

    public static void warn(String title, String message) {
        MessageDialog.openWarning(parent(), title, Widgets.literal(message));
    }

    /** The index of the answer chosen; Cancel comes after those given. The first is the default. */
    public static int ask(String title, String question, String... answers) {
        String[] buttons = Stream.concat(Arrays.stream(answers), Stream.of(IDialogConstants.CANCEL_LABEL))
                .toArray(String[]::new);
        return MessageDialog.open(
                MessageDialog.QUESTION, parent(), title, Widgets.literal(question), SWT.NONE, buttons);
    }

    /** A line without the spaces around it, or null if the user cancels. {@code check} may refuse it as it is typed. */
    public static @Nullable String askText(
            String title, String prompt, String present, @Nullable IInputValidator check) {
        InputDialog dialog = new InputDialog(parent(), title, prompt, present, check);
        return dialog.open() == Window.OK ? dialog.getValue().strip() : null;
    }

    public static @Nullable String askName(String title, String prompt) {
        return askText(title, prompt, "", name -> name.isBlank() ? "" : null);
    }

    public static void log(String message, Throwable cause) {
        ILog.of(Problems.class).error(message, cause);
    }

    /** The shell that a dialog should stand on, or null before the window is up. */
    public static @Nullable Shell parent() {
        Display display = Display.getCurrent();
        Shell active = display.getActiveShell();
        if (active != null) {
            return active;
        }
        // None is active just after a dialog has closed, when another may still be open beneath it.
        return Arrays.stream(display.getShells())
                .filter(shell -> shell.getMenuBar() != null || isOpenDialog(shell))
                .reduce((earlier, later) -> later.getMenuBar() == null ? later : earlier)
                .orElse(null);
    }

    public static boolean isOpenDialog(Shell shell) {
        return shell.isVisible() && (shell.getStyle() & SWT.APPLICATION_MODAL) != 0;
    }

    /** The message of a fault that was written for the user, or else that of an {@link #unexpected} one. */
    public static String explain(Throwable fault) {
        boolean worded = fault instanceof RecordException
                || fault instanceof GameException
                || fault instanceof EngineException
                || fault instanceof ProofStorage.Failure;
        return worded ? String.valueOf(fault.getMessage()) : unexpected(fault);
    }

    /** Logs a fault of our own, and gives the sentence that owns up to it. */
    public static String unexpected(Throwable fault) {
        log("Unexpected failure", fault);
        return fault instanceof OutOfMemoryError
                ? TEXT.get("outOfMemory")
                : TEXT.get("unexpected", Platform.getLogFileLocation().toOSString());
    }
}
