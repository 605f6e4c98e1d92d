package fivefold.session.records;

import fivefold.engine.preparation.Inquiry;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.session.events.Signal;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Edit;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Navigator;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.Continuation;
import fivefold.study.library.Place;
import fivefold.study.library.Surroundings;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One open record: its study, cursor and history, where it is saved, its board's mode, and the tool in the user's hand. */
public final class Document {
    private static final Messages TEXT = Messages.of(Document.class);

    private final Signal changed = new Signal();
    private final Signal surrounded = new Signal();
    private Navigator navigator;
    private BoardMode mode = new BoardMode.StudyMode();
    private String name;
    private @Nullable StoredFile file;
    private FileOrigin origin = FileOrigin.OWN;
    private @Nullable Study saved;
    private Tool tool = Tool.PLAY;
    private @Nullable Inquiry inquiry;
    private BooleanSupplier anyModeBansEngines = () -> false;
    private Position position;

    private Surroundings surroundings;

    private Document(String name, @Nullable StoredFile file, Study study, @Nullable Study saved) {
        this.name = name;
        this.file = file;
        this.saved = saved;
        this.navigator = new Navigator(new Snapshot(study, Cursor.START));
        this.position = navigator.now().position();
        this.surroundings = Surroundings.own(navigator.place(), position.size());
    }

    public static Document ofFile(StoredFile file, FileOrigin origin, Study study) {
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

    public FileOrigin origin() {
        return origin;
    }

    /** Whether the file on disk is still the one that this record was read from or last written to. */
    public boolean matches(StoredFile onDisk) {
        return onDisk.equals(file);
    }

    /** What is shown: with any moves being tried, and any line that is stored turned or in another order. */
    public Snapshot now() {
        return current().now();
    }

    /** The study with any moves being tried, at the node that stores the position shown. */
    public Snapshot source() {
        return current().stored();
    }

    /** How the node of {@link #source} is turned to give the board. */
    public Place place() {
        return current().place();
    }

    /** Whether the moves shown are stored turned, or in another order. */
    public boolean isOnDetour() {
        return current().isOnDetour();
    }

    /** The node's own continuations at first, and those stored elsewhere once they have been found. */
    public Surroundings surroundings() {
        return surroundings;
    }

    /** Fires when more continuations have been found, which only the board need know. */
    public Signal surrounded() {
        return surrounded;
    }

    public void surround(Surroundings found) {
        if (!found.equals(surroundings)) {
            surroundings = found;
            surrounded.fire();
        }
    }

    /** The study that is saved and recovered, and the place in it. Moves that are only being tried are not in it. */
    public Snapshot kept() {
        return navigator.stored();
    }

    public Cursor cursor() {
        return now().cursor();
    }

    public Position position() {
        return position;
    }

    public NodePath line() {
        return current().line();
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
                && mode instanceof BoardMode.StudyMode
                && nextRedo() == null
                && now().study().equals(Study.of(Chapter.of(Position.empty(position.rule(), position.size()))));
    }

    public boolean isWorthRecovering() {
        return !(mode instanceof TemporaryMode.Practice practice && practice.ownTab()) && !isBlank();
    }

    public @Nullable Edit nextUndo() {
        return current().nextUndo();
    }

    public @Nullable Edit nextRedo() {
        Edit edit = current().nextRedo();
        return mode.allows(edit) ? edit : null;
    }

    /** The narrower question that was put about the present position, if any. */
    public @Nullable Inquiry inquiry() {
        return inquiry != null && inquiry.position().equals(position) ? inquiry : null;
    }

    /** Puts a question to the engines, or with null withdraws it. */
    public void inquire(@Nullable Inquiry question) {
        inquiry = question;
        changed.fire();
    }

    public void use(Tool other) {
        tool = other;
        changed.fire();
    }

    public BoardMode mode() {
        return mode;
    }

    public boolean hidesScores() {
        return mode.hidesScores() || isWithoutEngines();
    }

    /** Whether the mode of this record, or of another that is open, bans engines. */
    public boolean isWithoutEngines() {
        return anyModeBansEngines.getAsBoolean();
    }

    void obey(BooleanSupplier ban) {
        anyModeBansEngines = ban;
    }

    /** Shows what another board shows. That is no edit, and leaves nothing to undo. A file that it was saved to is let go, so that it is not written over. */
    public void mirror(Snapshot place) {
        file = null;
        saved = place.study();
        update(() -> {
            navigator = new Navigator(place);
            mode = mode.lasting();
        });
    }

    /** Changes the lasting mode. A temporary one stays on top of it. */
    public void enter(BoardMode lasting) {
        mode = mode instanceof TemporaryMode temporary ? temporary.over(lasting) : lasting;
        tool = Tool.PLAY;
        changed.fire();
    }

    /** Applies the lasting mode's edit to the study, whatever is on the board. */
    public void applyForMode(Edit edit) {
        update(() -> {
            navigator.jumpTo(edit.at());
            navigator.apply(edit);
        });
    }

    /** Shows the end of an exercise's line, on which moves can be tried. */
    public void beginPractice(Chapter exercise, boolean ownTab) {
        Navigator line = new Navigator(new Snapshot(Study.of(exercise), new Cursor(0, exercise.mainLineEnd())));
        tool = Tool.PLAY;
        inquiry = null;
        update(() -> mode = new TemporaryMode.Practice(mode.lasting(), line.scratch(), ownTab));
    }

    /** From now on only moves can be edited, and they do not reach the study. */
    public void beginScratch() {
        tool = Tool.PLAY;
        update(() -> mode = new TemporaryMode.Scratch(mode.lasting(), navigator.scratch(), kept().study()));
    }

    public boolean canKeepTried() {
        return mode instanceof TemporaryMode.Scratch scratch && scratch.canKeep();
    }

    /** Ends scratch mode, and makes what was tried one edit to the study if that can be done. */
    public void keepTried() {
        update(() -> {
            if (mode instanceof TemporaryMode.Scratch scratch && scratch.canKeep()) {
                keep(scratch);
            }
            mode = mode.lasting();
        });
    }

    /** Returns to where scratch mode or a practice began. */
    public void endTemporaryMode() {
        update(() -> mode = mode.lasting());
    }

    /** Whether the step leads to another of the moves shown. */
    public boolean canGo(Step step) {
        return !target(step).equals(now().path());
    }

    /** Where a line ends, a step forward goes on with what is stored elsewhere. */
    public void go(Step step) {
        if (step == Step.FORWARD && !canGo(step)) {
            surroundings.continuations().stream().findFirst().ifPresent(this::follow);
        } else {
            moveTo(target(step));
        }
    }

    public void moveTo(NodePath path) {
        moveTo(cursor().withPath(path));
    }

    public void moveTo(Cursor cursor) {
        if (!cursor.equals(cursor())) {
            update(() -> current().moveTo(cursor));
        }
    }

    /** Goes to a place in the study of {@link #source}, and shows it as it is stored. */
    public void jumpTo(Cursor stored) {
        update(() -> current().jumpTo(stored));
    }

    public void follow(Continuation next) {
        update(() -> current().follow(next));
    }

    /** Applies an edit, or throws the {@link GameException} that says why not. */
    public void apply(Edit edit) {
        requireAllowed(edit);
        // The continuations would otherwise blink at each letter of a comment.
        boolean sameMoves = edit instanceof NoteEdit && edit.at().equals(cursor());
        update(() -> current().apply(edit), sameMoves);
    }

    /** An edit to what is shown as an edit to {@link #source}, for working out in the background. */
    public Edit address(Edit edit) {
        requireAllowed(edit);
        return current().address(edit);
    }

    /** Takes an edit from {@link #address}, and what it made of the study. */
    public void commit(Edit addressed, Snapshot after) {
        update(() -> current().commit(addressed, after));
    }

    public void undo() {
        if (mode.allowsUndo(nextUndo())) {
            update(current()::undo);
        } else {
            mode.takeBack();
        }
    }

    public void redo() {
        update(current()::redo);
    }

    /** Notes that {@code study}, which may by now be an earlier state, is what the file holds. */
    public void savedAs(StoredFile target, FileOrigin written, Study study) {
        file = target;
        origin = written;
        name = String.valueOf(target.path().getFileName());
        saved = study;
        navigator.endStep();
        changed.fire();
    }

    /** Notes that no file holds this study any more, so that closing it would lose it. */
    public void markUnsaved() {
        saved = null;
        changed.fire();
    }

    /** Starts afresh from what the file holds now, as near to the present place as that allows. */
    public void reload(StoredFile source, FileOrigin read, Study study) {
        file = source;
        origin = read;
        saved = study;
        update(() -> {
            navigator = new Navigator(new Snapshot(study, kept().cursor().within(study)));
            mode = mode.lasting();
        });
    }

    /** Adopting all that was tried would undo what a game did meanwhile, so then only the line in view is added. */
    @SuppressWarnings("ReferenceEquality") // any edit gives a new study
    private void keep(TemporaryMode.Scratch scratch) {
        Snapshot tried = scratch.moves().stored();
        if (kept().study() == scratch.begunAt()) {
            navigator.keep(scratch.moves());
        } else {
            navigator.apply(new MoveEdit.Play(tried.cursor().withPath(NodePath.ROOT), tried.moves()));
        }
    }

    private void requireAllowed(Edit edit) {
        if (!mode.allows(edit)) {
            throw new GameException(TEXT.get("hosted"));
        }
    }

    private NodePath target(Step step) {
        return step.from(now().chapter().root(), now().path(), line());
    }

    private Navigator current() {
        return mode instanceof TemporaryMode temporary ? temporary.moves() : navigator;
    }

    private void update(Runnable change) {
        update(change, false);
    }

    private void update(Runnable change, boolean sameMoves) {
        Cursor before = cursor();
        Move moveBefore = now().node().move();
        change.run();
        // These tools act on the node that they were picked up at.
        boolean boundToNode = tool == Tool.ONLY
                || tool == Tool.EXCEPT
                || tool == Tool.SET_UP
                || tool == Tool.INSERT
                || tool == Tool.CHANGE;
        if (boundToNode && !(cursor().equals(before) && now().node().move().equals(moveBefore))) {
            tool = Tool.PLAY;
        }
        position = now().position();
        if (!sameMoves) {
            surroundings = Surroundings.own(place(), position.size());
        }
        changed.fire();
    }
}
