package fivefold.workbench.desk;

import fivefold.game.Position;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.Edit;
import fivefold.game.edit.History;
import fivefold.game.edit.Snapshot;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One open record: its study, cursor and history, where it is saved, and the tool in the user's hand. */
public final class Document {
    private final Signal changed = new Signal();
    private History history;
    private String name;
    private @Nullable StoredFile file;
    private Origin origin = Origin.OWN;
    private @Nullable Study saved;
    private Tool tool = Tool.PLAY;
    private Position position;

    /** The end of the line being read, so that stepping back and then forward stays in a variation. */
    private NodePath line;

    private Document(String name, @Nullable StoredFile file, Study study, @Nullable Study saved) {
        this.name = name;
        this.file = file;
        this.saved = saved;
        this.history = new History(new Snapshot(study, Cursor.START));
        this.position = history.now().position();
        this.line = history.now().chapter().mainLineEnd();
    }

    public static Document ofFile(StoredFile file, Origin origin, Study study) {
        Document document = new Document(String.valueOf(file.path().getFileName()), file, study, study);
        document.origin = origin;
        return document;
    }

    /** A study with no file, which there is no need to save until it changes: a new board or a sample. */
    public static Document untitled(String name, Study study) {
        return new Document(name, null, study, study);
    }

    /** A study with no file that would be lost if it were closed, such as a pasted one. */
    public static Document unsaved(String name, Study study) {
        return new Document(name, null, study, null);
    }

    public Signal changed() {
        return changed;
    }

    public String name() {
        return name;
    }

    public @Nullable Path file() {
        return file == null ? null : file.path();
    }

    /** The file as it was when the record was last read or written. */
    public @Nullable StoredFile stored() {
        return file;
    }

    public Origin origin() {
        return origin;
    }

    /** Whether the file on disk is still the one that this record was read from or last written to. */
    public boolean matches(StoredFile onDisk) {
        return onDisk.equals(file);
    }

    public Snapshot now() {
        return history.now();
    }

    /** The study that is saved and recovered, and the place in it. Moves that are only being tried are not in it. */
    public Snapshot kept() {
        return history.now();
    }

    public Cursor cursor() {
        return now().cursor();
    }

    public Position position() {
        return position;
    }

    public NodePath line() {
        return line;
    }

    public Tool tool() {
        return tool;
    }

    @SuppressWarnings("ReferenceEquality") // undo restores the very same study, and comparing trees could be slow
    public boolean isDirty() {
        return kept().study() != saved;
    }

    /** Whether this is an empty board that nobody has touched, which another record may replace. */
    public boolean isBlank() {
        return file == null
                && !isDirty()
                && nextRedo() == null
                && now().study().equals(Study.of(Chapter.of(Position.empty(position.rule(), position.size()))));
    }

    public @Nullable Edit nextUndo() {
        return history.nextUndo();
    }

    public @Nullable Edit nextRedo() {
        return history.nextRedo();
    }

    public void use(Tool other) {
        tool = other;
        changed.fire();
    }

    public boolean canGo(Step step) {
        return !target(step).equals(now().path());
    }

    public void go(Step step) {
        moveTo(target(step));
    }

    public void moveTo(NodePath path) {
        moveTo(cursor().withPath(path));
    }

    public void moveTo(Cursor cursor) {
        if (!cursor.equals(cursor())) {
            update(() -> history.moveTo(cursor));
        }
    }

    /** Applies an edit, or throws the {@link GameException} that says why not. */
    public void apply(Edit edit) {
        update(() -> history.apply(edit));
    }

    /** Applies an edit that was worked out in the background. */
    public void commit(Edit edit, Snapshot after) {
        update(() -> history.commit(edit, after));
    }

    public void undo() {
        update(history::undo);
    }

    public void redo() {
        update(history::redo);
    }

    /** Notes that {@code study}, which may by now be an earlier state, is what the file holds. */
    public void savedAs(StoredFile target, Origin written, Study study) {
        file = target;
        origin = written;
        name = String.valueOf(target.path().getFileName());
        saved = study;
        history.endStep();
        changed.fire();
    }

    /** Notes that no file holds this study any more, so that closing it would lose it. */
    public void markUnsaved() {
        saved = null;
        changed.fire();
    }

    /** Starts afresh from what the file holds now, as near to the present place as that allows. */
    public void reload(StoredFile source, Origin read, Study study) {
        file = source;
        origin = read;
        saved = study;
        update(() -> history = new History(new Snapshot(study, kept().cursor().within(study))));
    }

    private NodePath target(Step step) {
        return step.from(now().chapter().root(), now().path(), line);
    }

    @SuppressWarnings("ReferenceEquality") // a new root means an edit, after which the old line may be gone
    private void update(Runnable change) {
        Snapshot before = now();
        change.run();
        Node root = now().chapter().root();
        if (root != before.chapter().root() || !line.startsWith(now().path())) {
            line = root.endOfLine(now().path());
        }
        // These tools act on the node that they were picked up at.
        boolean boundToNode = tool == Tool.SET_UP || tool == Tool.INSERT || tool == Tool.CHANGE;
        if (boundToNode && !cursor().equals(before.cursor())) {
            tool = Tool.PLAY;
        }
        position = now().position();
        changed.fire();
    }
}
