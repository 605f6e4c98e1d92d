package fivefold.workbench.files;

import fivefold.game.text.Messages;
import fivefold.records.RecordFormat;
import fivefold.workbench.desk.StoredFile;
import fivefold.workbench.ui.Background;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;

/** A file that the user has chosen to write, and the format that its name asks for. */
record Destination(StoredFile file, RecordFormat format) {
    private static final Messages TEXT = Messages.of(Destination.class);

    /** Shows the system's dialog. A name without a known extension gets that of the filter in use. */
    static @Nullable Destination ask(String title, @Nullable String folder, String name, List<RecordFormat> formats) {
        FileDialog dialog = Formats.saveDialog(title, folder, formats);
        String suggested = name + "." + formats.get(0).extensions().get(0);
        dialog.setFileName(suggested);
        String typed = dialog.open();
        if (typed == null) {
            return null;
        }
        RecordFormat filtered = formats.get(Math.max(0, dialog.getFilterIndex()));
        // GTK leaves the suggested extension in place when another filter is picked.
        boolean untouched = suggested.equals(dialog.getFileName());
        RecordFormat named = untouched ? null : Formats.namedBy(typed, formats);
        String path = named != null
                ? typed
                : (untouched ? Formats.baseName(typed) : typed) + "."
                        + filtered.extensions().get(0);
        StoredFile file = lookAt(Path.of(path));
        return file == null ? null : new Destination(file, named != null ? named : filtered);
    }

    /** Null if the user does not wait for a slow disk. */
    static @Nullable StoredFile lookAt(Path file) {
        return Background.start(TEXT.get("saving", file.getFileName()), progress -> StoredFile.lookAt(file))
                .await();
    }

    String name() {
        return String.valueOf(file.path().getFileName());
    }
}
