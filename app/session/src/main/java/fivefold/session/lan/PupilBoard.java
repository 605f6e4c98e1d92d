package fivefold.session.lan;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.play.Action;
import fivefold.game.text.Messages;
import fivefold.lan.ShownLine;
import fivefold.lan.TurnHolder;
import fivefold.lan.client.ClassState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.scene.PlayFigures;
import fivefold.session.events.Signal;
import fivefold.session.records.BoardMode;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.Snapshot;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A pupil's tab. It follows the coach until the pupil steps or edits, and is then a private copy until they snap back. */
public final class PupilBoard extends ClassBoard implements BoardMode.PupilMode {
    private static final Messages TEXT = Messages.of(PupilBoard.class);

    private final OpenRecords openRecords;
    private final Guest guest;
    private final Signal changed;
    private ClassState lesson;

    /** What the record was last made to show; null while the pupil wanders. */
    private @Nullable Snapshot mirrored;

    private @Nullable Move answer;

    public PupilBoard(Document document, OpenRecords openRecords, Guest guest, ClassState lesson, Signal changed) {
        super(document);
        this.openRecords = openRecords;
        this.guest = guest;
        this.lesson = lesson;
        this.changed = changed;
        mirror();
        document.enter(this);
    }

    public boolean isWandering() {
        return mirrored == null;
    }

    /** Being asked for a move calls a pupil back. */
    @SuppressWarnings("ReferenceEquality") // each message gives a new state
    void update(ClassState news) {
        if (news != lesson) {
            boolean calledOn = news.invites(guest.name())
                    && (!lesson.invites(guest.name()) || news.turnHolder() != lesson.turnHolder());
            answer = news.turnHolder() == TurnHolder.COACH || calledOn ? null : answer;
            lesson = news;
            if (!isWandering() || calledOn) {
                follow();
            }
        }
    }

    /** What the pupil has changed meanwhile goes on in a tab of its own. */
    public void follow() {
        Document document = document();
        if (document.isDirty()) {
            Snapshot own = document.kept();
            openRecords.openUnsaved(own.study()).moveTo(own.cursor());
            openRecords.activate(document);
        }
        mirror();
        changed.fire();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // an edit gives a new study
    void documentChanged() {
        Snapshot now = document().now();
        if (mirrored != null
                && (now.study() != mirrored.study() || !now.cursor().equals(mirrored.cursor()))) {
            mirrored = null;
            changed.fire();
        }
    }

    @Override
    public String words() {
        String trouble = RoomWords.trouble(guest);
        String task = isWandering() ? TEXT.get("wandering") : RoomWords.task(lesson, guest.name());
        return (task + "\n" + (answer == null || !trouble.isEmpty() ? trouble : TEXT.get("yourAnswer", answer)))
                .strip();
    }

    @Override
    public boolean ownsMoves() {
        return !isWandering() && lesson.invites(guest.name());
    }

    @Override
    public boolean hidesScores() {
        return lesson.turnHolder() == TurnHolder.QUESTION;
    }

    @Override
    public void enter(Move move) {
        if (!guest.isWaiting()) {
            guest.act(new Action.Place(move));
            answer = lesson.turnHolder() == TurnHolder.QUESTION ? move : null;
            changed.fire();
        }
    }

    @Override
    public @Nullable Side stoneFor(Point point) {
        return document().position().toMove();
    }

    @Override
    public void draw(Consumer<Figure> scene) {
        if (!isWandering() && answer instanceof Point point) {
            PlayFigures.hint(point, scene);
        }
        drawTally(lesson, scene);
    }

    /** A host may send more than it shows, and during a question that would give the answer away. */
    private void mirror() {
        mirrored = null;
        document().mirror(lesson.turnHolder() == TurnHolder.QUESTION ? ShownLine.of(lesson.place()) : lesson.place());
        mirrored = document().now();
    }
}
