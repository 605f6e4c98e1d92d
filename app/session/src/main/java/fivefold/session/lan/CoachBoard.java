package fivefold.session.lan;

import fivefold.game.Move;
import fivefold.game.overlay.Figure;
import fivefold.game.text.Messages;
import fivefold.lan.Person;
import fivefold.lan.Role;
import fivefold.lan.TurnHolder;
import fivefold.lan.client.ClassState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.lan.host.ClassControl;
import fivefold.session.records.BoardMode;
import fivefold.session.records.Document;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Snapshot;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The record that the coach shares. It stays an ordinary one, and the class sees the place that the coach is at. */
public final class CoachBoard extends ClassBoard implements BoardMode.CoachMode {
    private static final Messages TEXT = Messages.of(CoachBoard.class);

    private final ClassControl classControl;
    private final RoomMembership membership;
    private @Nullable Snapshot shared;

    public CoachBoard(Document document, ClassControl classControl, RoomMembership membership) {
        super(document);
        this.classControl = classControl;
        this.membership = membership;
        document.enter(this);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // each step and each edit gives a new snapshot
    void documentChanged() {
        if (document().source() != shared) {
            shared = document().source();
            classControl.show(shared);
        }
    }

    /** Gives the class the whole record, without any moves that are only being tried. */
    public void handOut() {
        classControl.handOut(document().kept().study());
    }

    /** The move of the pupil who has the board, unless the coach has moved on since it was chosen. */
    void play(Move move) {
        ClassState lesson = membership.guest().lesson();
        if (lesson != null
                && lesson.place().position().equals(document().source().position())) {
            document().apply(new MoveEdit.Play(document().cursor(), List.of(asShown(move))));
        }
    }

    @Override
    public String words() {
        Guest guest = membership.guest();
        ClassState lesson = guest.lesson();
        long pupils = guest.people().stream()
                .filter(person -> person.role() == Role.PUPIL && person.presence() == Person.Presence.HERE)
                .count();
        if (lesson == null || lesson.turnHolder() == TurnHolder.COACH) {
            return TEXT.get("sharing", pupils) + "\n" + membership.invitation();
        }
        return lesson.turnHolder() == TurnHolder.PUPIL
                ? RoomWords.task(lesson, guest.name())
                : TEXT.get("answered", lesson.answers().size(), pupils) + "\n" + RoomWords.tally(lesson);
    }

    @Override
    public void draw(Consumer<Figure> scene) {
        drawTally(membership.guest().lesson(), scene);
    }
}
