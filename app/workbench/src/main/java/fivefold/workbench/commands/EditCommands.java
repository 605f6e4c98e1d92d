package fivefold.workbench.commands;

import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.files.Opener;
import fivefold.session.records.Document;
import fivefold.session.records.Excerpts;
import fivefold.workbench.picture.Rasters;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Display;

/** The Edit menu's history and clipboard. */
public final class EditCommands {
    private static final Messages TEXT = Messages.of(EditCommands.class);

    private EditCommands() {}

    public static final class Undo {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.nextUndo() != null || document.mode().ownsMoves();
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

    /** Opens the files on the clipboard, or else its text or its picture, each in a tab of its own. */
    public static final class Paste {
        @Execute
        void run(Display display, Opener opener, Notices notices) {
            Clipboard clipboard = new Clipboard(display);
            String[] files = (String[]) clipboard.getContents(FileTransfer.getInstance());
            String text = Objects.toString(clipboard.getContents(TextTransfer.getInstance()), "");
            // Cells of a sheet come with a picture of them, and a browser's picture with its address.
            Object picture = files == null && text.matches("\\s*+(\\w++://\\S++\\s*+)?")
                    ? clipboard.getContents(ImageTransfer.getInstance())
                    : null;
            clipboard.dispose();
            if (files != null) {
                Arrays.stream(files).map(Path::of).forEach(opener::open);
            } else if (picture instanceof ImageData data) {
                opener.paste(() -> Rasters.of(data));
            } else if (text.isBlank()) {
                notices.warn(TEXT.get("paste.empty"));
            } else {
                opener.paste(text);
            }
        }
    }
}
