package fivefold.workbench.commands;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Limits;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Excerpts;
import fivefold.workbench.desk.Notices;
import java.util.Objects;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;

/** The Edit menu's history and clipboard. */
public final class EditCommands {
    private static final Messages TEXT = Messages.of(EditCommands.class);

    private EditCommands() {}

    public static final class Undo {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.nextUndo() != null;
        }

        @Execute
        void run(Document document) {
            document.undo();
        }
    }

    public static final class Redo {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.nextRedo() != null;
        }

        @Execute
        void run(Document document) {
            document.redo();
        }
    }

    public static final class Copy {
        @Execute
        void run(Display display, Document document, Notices notices) {
            Clipboard clipboard = new Clipboard(display);
            clipboard.setContents(
                    new Object[] {Excerpts.text(document.now())}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
            notices.inform(TEXT.get("copied"));
        }
    }

    /** Opens the position in a tab of its own, under the active record's rule and size. */
    public static final class Paste {
        @Execute
        void run(Display display, Desk desk, Notices notices) {
            Clipboard clipboard = new Clipboard(display);
            String text = Objects.toString(clipboard.getContents(TextTransfer.getInstance()), "");
            clipboard.dispose();
            if (text.isBlank() || !Limits.fitsComment(text)) {
                notices.warn(TEXT.get(text.isBlank() ? "paste.empty" : "paste.tooLong"));
                return;
            }
            Position board = desk.active().position();
            try {
                desk.openUnsaved(Notation.parsePosition(text, board.rule(), board.size()));
            } catch (GameException fault) {
                notices.warn(TEXT.get("paste.failed", fault.getMessage()));
            }
        }
    }
}
