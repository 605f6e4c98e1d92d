package fivefold.session.records;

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
import fivefold.study.edit.Navigator;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.Continuation;
import fivefold.study.library.Place;
import fivefold.study.library.Surroundings;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One open record: its study, cursor and history, and its board's mode. */
public final class Document {
    private static final Messages TEXT = Messages.of(Document.class);

    private final Signal changed = new Signal();
    private final BoardTools tools = new BoardTools(this);
    private final KnownContinuations continuations;
    private Navigator navigator;
    private BoardMode mode = new BoardMode.StudyMode();
    private FileState file;
    private BooleanSupplier anyModeBansEngines = () -> false;
    private Position position;

    private Document(FileState file, Study study) {
        this.file = file;
        this.navigator = new Navigator(new Snapshot(study, Cursor.START));
        this.position = navigator.now().position();
        this.continuations = new KnownContinuations(Surroundings.own(navigator.place(), position.size()));
    }

    public static Document of(StoredFile file, FileOrigin origin, Study study) {
        return new Document(FileState.of(file, origin, study), study);
    }

    /** A study with no file, which there is no need to save until it changes: a new board or a sample. */
    public static Document untitled(String name, Study study) {
        return new Document(new FileState(name, null, FileOrigin.OWN, study), study);
    }

    /** A study with no file that would be lost if it were closed, such as a pasted one. */
    public static Document unsaved(String name, Study study) {
        return new Document(new FileState(name, null, FileOrigin.OWN, null), study);
    }

    public Signal changed() {
        return changed;
    }

    public String name() {
        return file.name();
    }

    public FileState file() {
        return file;
    }

    /** Notes what the file holds now, which may be an earlier state of the study. */
    public void setFile(FileState state) {
        file = state;
        navigator.endStep();
        changed.fire();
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

    public KnownContinuations continuations() {
        return continuations;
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

    public BoardTools tools() {
        return tools;
    }

    @SuppressWarnings("ReferenceEquality") // undo restores the very same study, and comparing trees could be slow
    public boolean isDirty() {
        return kept().study() != file.saved();
    }

    /** Whether this is an empty board that nobody has touched, which another record may replace. */
    public boolean isBlank() {
        return file.stored() == null
                && !isDirty()
                && mode.isFree()
                && nextRedo() == null
                && now().study().equals(Study.of(Chapter.of(Position.empty(position.rule(), position.size()))));
    }

    public @Nullable Edit nextUndo() {
        return current().nextUndo();
    }

    public @Nullable Edit nextRedo() {
        Edit edit = current().nextRedo();
        return mode.allows(edit) ? edit : null;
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

    void shareEngineBan(BooleanSupplier ban) {
        anyModeBansEngines = ban;
    }

    /** Shows what another board shows. That is no edit, and leaves nothing to undo. A file that it was saved to is let go, so that it is not written over. */
    public void mirror(Snapshot place) {
        restart(new FileState(name(), null, file.origin(), place.study()), place);
    }

    /** Changes the lasting mode. A temporary one stays on top of it. */
    public void enter(BoardMode lasting) {
        mode = mode instanceof TemporaryMode temporary ? temporary.over(lasting) : lasting;
        tools.modeBegins(lasting);
        changed.fire();
    }

    /** Applies the lasting mode's edit to the study, whatever is on the board. */
    public void applyForMode(Edit edit) {
        update(() -> {
            navigator.jumpTo(edit.at());
            navigator.apply(edit);
        });
    }

    /** Covers the lasting mode with one that is made of the study's own navigator. */
    void cover(Function<Navigator, TemporaryMode> maker) {
        TemporaryMode temporary = maker.apply(navigator);
        tools.modeBegins(temporary);
        update(() -> mode = temporary);
    }

    /** Ends a temporary mode, and makes what was tried one edit to the study if the mode allows that. */
    public void keepTried() {
        update(() -> {
            if (mode instanceof TemporaryMode temporary && mode.canKeepTried()) {
                temporary.keepIn(navigator);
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
            continuations.all().stream().findFirst().ifPresent(this::follow);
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
    Edit address(Edit edit) {
        requireAllowed(edit);
        return current().address(edit);
    }

    /** Takes an edit from {@link #address}, and what it made of the study. */
    void commit(Edit addressed, Snapshot after) {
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

    /** Starts afresh from what the file holds now, as near to the present place as that allows. */
    public void reload(StoredFile source, FileOrigin read, Study study) {
        restart(
                FileState.of(source, read, study),
                new Snapshot(study, kept().cursor().within(study)));
    }

    private void restart(FileState state, Snapshot place) {
        file = state;
        update(() -> {
            navigator = new Navigator(place);
            mode = mode.lasting();
        });
    }

    private void requireAllowed(Edit edit) {
        if (!mode.allows(edit)) {
            throw new GameException(TEXT.get(mode.ownsMoves() ? "duringGame" : "noBoard"));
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
        if (!cursor().equals(before) || !now().node().move().equals(moveBefore)) {
            tools.nodeLeft();
        }
        position = now().position();
        if (!sameMoves) {
            continuations.reset(Surroundings.own(place(), position.size()));
        }
        changed.fire();
    }
}
