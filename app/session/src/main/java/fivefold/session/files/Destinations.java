package fivefold.session.files;

import fivefold.game.text.FileNames;
import fivefold.game.text.Messages;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Asks where a file is to be written. */
final class Destinations {

    private static final Messages TEXT = Messages.of(Destinations.class);

    private final OpenRecords openRecords;
    private final Scheduler scheduler;
    private final FilePrompts prompts;

    /** A file as it was named and as it was found, and the index of its kind. */
    record Choice(Path named, StoredFile file, int kind) {}

    Destinations(OpenRecords openRecords, Scheduler scheduler, FilePrompts prompts) {
        this.openRecords = openRecords;
        this.scheduler = scheduler;
        this.prompts = prompts;
    }

    /** It asks before a file is replaced. {@code owner} is the one open record whose file may be chosen. */
    Pending<Choice> ask(
            String title,
            @Nullable String folder,
            String name,
            List<FilePrompts.Kind> kinds,
            @Nullable Document owner) {
        String suggested =
                FileNames.stemOf(name) + "." + kinds.get(0).extensions().get(0);
        FilePrompts.Named typed = prompts.askWhereToSave(title, folder, suggested, kinds);
        if (typed == null) {
            return Pending.none();
        }
        FilePrompts.Named named = completed(typed, suggested, kinds);
        return lookAt(named.path())
                .map(file -> mayWrite(file, title, owner) ? new Choice(named.path(), file, named.kind()) : null);
    }

    Pending<StoredFile> lookAt(Path file) {
        return scheduler.run(TEXT.get("saving", file.getFileName()), progress -> StoredFile.lookAt(file));
    }

    /** A known extension decides the kind. A name without one gets that of the kind that was chosen. */
    static FilePrompts.Named completed(FilePrompts.Named typed, String suggested, List<FilePrompts.Kind> kinds) {
        String name = String.valueOf(typed.path().getFileName());
        // GTK leaves the suggested extension in place when another kind is picked.
        boolean untouched = suggested.equals(name);
        String folded = name.toLowerCase(Locale.ROOT);
        for (int kind = 0; !untouched && kind < kinds.size(); kind++) {
            if (kinds.get(kind).extensions().stream().anyMatch(extension -> folded.endsWith("." + extension))) {
                return new FilePrompts.Named(typed.path(), kind);
            }
        }
        String extension = kinds.get(typed.kind()).extensions().get(0);
        return new FilePrompts.Named(
                typed.path().resolveSibling((untouched ? Formats.baseName(name) : name) + "." + extension),
                typed.kind());
    }

    private boolean mayWrite(StoredFile file, String title, @Nullable Document owner) {
        Document open = openRecords.showing(file.path());
        if (open != null && !open.equals(owner)) {
            prompts.refuse(title, TEXT.get("saveAs.open", open.name()));
            return false;
        }
        return !file.exists()
                || prompts.ask(title, TEXT.get("replace.question", file.path().getFileName()), TEXT.get("replace"))
                        == 0;
    }
}
