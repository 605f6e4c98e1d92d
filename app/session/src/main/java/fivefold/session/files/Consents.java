package fivefold.session.files;

import fivefold.session.records.Document;
import fivefold.session.records.StoredFile;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** What the user has agreed to lose in saving each open record in another program's format. */
final class Consents {
    private final Map<Document, Consent> given = new WeakHashMap<>();

    /** It holds for the file as Fivefold left it, so what another program has written since is backed up too. */
    private record Consent(StoredFile written, Set<String> losses) {}

    /** Whether the file is one that this record wrote, of which no backup is needed. */
    boolean wrote(Document document, StoredFile file) {
        Consent consent = given.get(document);
        return consent != null && consent.written().equals(file);
    }

    boolean cover(Document document, Path file, List<String> losses) {
        Consent consent = given.get(document);
        return consent != null
                && consent.written().path().equals(file)
                && consent.losses().containsAll(losses);
    }

    void note(Document document, StoredFile written, List<String> losses) {
        Set<String> accepted = new HashSet<>(losses);
        Consent earlier = given.get(document);
        if (earlier != null && earlier.written().path().equals(written.path())) {
            accepted.addAll(earlier.losses());
        }
        given.put(document, new Consent(written, accepted));
    }
}
