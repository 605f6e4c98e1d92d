package fivefold.workbench.files;

import fivefold.game.text.Messages;
import fivefold.records.RecordFormat;
import fivefold.session.records.StoredFile;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.TaskDialogs;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;

/** A file that the user has chosen to write, and the format that its name asks for. */
public record Destination(StoredFile file, RecordFormat format) {
    private static final Messages TEXT = Messages.of(Destination.class);

    /** Shows the system's dialog. A name without a known extension gets that of the filter in use. */
    static @Nullable Destination ask(String title, @Nullable String folder, String name, List<RecordFormat> formats) {
        List<List<String>> kinds =
                formats.stream().map(RecordFormat::extensions).toList();
        Choice choice = ask(Formats.saveDialog(title, folder, Formats.filtersFor(formats)), name, kinds);
        return choice == null ? null : new Destination(choice.file, formats.get(choice.kind));
    }

    /** The same for a file that is no record, such as a picture. It asks before one is replaced. */
    public static @Nullable Path askForOther(
            String title, @Nullable String folder, String name, List<String> extensions) {
        Map<String, String> filters = new LinkedHashMap<>();
        extensions.forEach(extension -> filters.put(extension.toUpperCase(Locale.ROOT), "*." + extension));
        Choice choice = ask(
                Formats.saveDialog(title, folder, filters),
                name,
                extensions.stream().map(List::of).toList());
        return choice != null && mayReplace(title, choice.file) ? choice.named : null;
    }

    static boolean mayReplace(String title, StoredFile file) {
        return !file.exists()
                || Problems.ask(title, TEXT.get("replace.question", file.path().getFileName()), TEXT.get("replace"))
                        == 0;
    }

    /** A file as it was named and as it was found, and the index of its kind. */
    private record Choice(Path named, StoredFile file, int kind) {}

    /** {@code kinds} are the extensions of each of the dialog's filters. */
    private static @Nullable Choice ask(FileDialog dialog, String name, List<List<String>> kinds) {
        String suggested = name + "." + kinds.get(0).get(0);
        dialog.setFileName(suggested);
        String typed = dialog.open();
        if (typed == null) {
            return null;
        }
        // GTK leaves the suggested extension in place when another filter is picked.
        boolean untouched = suggested.equals(dialog.getFileName());
        String folded = typed.toLowerCase(Locale.ROOT);
        OptionalInt named = IntStream.range(0, untouched ? 0 : kinds.size())
                .filter(kind -> kinds.get(kind).stream().anyMatch(extension -> folded.endsWith("." + extension)))
                .findFirst();
        int kind = named.orElse(Math.max(0, dialog.getFilterIndex()));
        Path path = Path.of(
                named.isPresent()
                        ? typed
                        : (untouched ? Formats.baseName(typed) : typed) + "."
                                + kinds.get(kind).get(0));
        StoredFile file = lookAt(path);
        return file == null ? null : new Choice(path, file, kind);
    }

    /** Null if the user does not wait for a slow disk. */
    static @Nullable StoredFile lookAt(Path file) {
        return TaskDialogs.await(TEXT.get("saving", file.getFileName()), progress -> StoredFile.lookAt(file));
    }

    String name() {
        return String.valueOf(file.path().getFileName());
    }
}
