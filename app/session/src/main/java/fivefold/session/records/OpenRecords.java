package fivefold.session.records;

import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.session.events.Signal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The open records, one of them active. It is never empty: closing the last one leaves a fresh board. */
public final class OpenRecords {
    private static final Messages TEXT = Messages.of(OpenRecords.class);

    private final Signal changed = new Signal();
    private final List<Document> documents = new ArrayList<>();
    private Document active;

    public OpenRecords(Position emptyBoard) {
        active = blank(emptyBoard);
        add(active);
    }

    /** Fires when a record is opened, closed or made active, and on any change within one. */
    public Signal changed() {
        return changed;
    }

    public List<Document> documents() {
        return List.copyOf(documents);
    }

    public Document active() {
        return active;
    }

    public @Nullable Document showing(Path file) {
        return documents.stream()
                .filter(document -> file.equals(document.file().path()))
                .findFirst()
                .orElse(null);
    }

    /** Adds a record and makes it active. It takes the place of a lone empty board. */
    public void open(Document document) {
        if (documents.size() == 1 && active.isBlank()) {
            documents.clear();
        }
        add(document);
        activate(document);
    }

    public void openBlank(Position emptyBoard) {
        open(blank(emptyBoard));
    }

    public Document openUnsaved(Chapter chapter) {
        return openUnsaved(Study.of(chapter));
    }

    /** Opens a study that exists nowhere else, at the end of its main line. */
    public Document openUnsaved(Study study) {
        return openUnsaved(study, "");
    }

    /** The same under a name, which may be empty. */
    public Document openUnsaved(Study study, String name) {
        Document document = Document.unsaved(name.isBlank() ? freshName() : name, study);
        document.go(Step.END);
        open(document);
        return document;
    }

    public void activate(Document document) {
        if (!document.equals(active) && documents.contains(document)) {
            active = document;
            changed.fire();
        }
    }

    /** Drops a record, saved or not. */
    public void close(Document document) {
        int index = documents.indexOf(document);
        if (index < 0) {
            return;
        }
        documents.remove(index);
        if (documents.isEmpty()) {
            add(blank(Position.empty(
                    document.position().rule(), document.position().size())));
        }
        if (document.equals(active)) {
            active = documents.get(Math.min(index, documents.size() - 1));
        }
        changed.fire();
    }

    private void add(Document document) {
        documents.add(document);
        document.shareEngineBan(
                () -> documents.stream().anyMatch(open -> open.mode().bansEngines()));
        document.changed().listen(changed::fire);
    }

    private Document blank(Position emptyBoard) {
        return Document.untitled(freshName(), Study.of(Chapter.of(emptyBoard)));
    }

    private String freshName() {
        boolean replacing = documents.size() == 1 && documents.get(0).isBlank();
        Set<String> taken = documents.stream().map(Document::name).collect(Collectors.toSet());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> TEXT.get("untitled", number))
                .filter(name -> replacing || !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }
}
