package fivefold.lan.host;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.play.Action;
import fivefold.game.text.Messages;
import fivefold.lan.Role;
import fivefold.lan.TurnHolder;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.StudyJson;
import fivefold.study.edit.Snapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The coach's board: the line that is on it, who may move on it, and the class's answers. For the host's thread. */
final class Classroom implements RoomActivity {
    private static final Messages TEXT = Messages.of(Classroom.class);

    private final RoomMembers roomMembers;

    private final Map<String, Move> answers = new LinkedHashMap<>();
    private @Nullable Snapshot shown;

    /** The message that holds what is shown. Nothing earlier is kept, so a latecomer cannot get what was deleted. */
    private @Nullable Frames shownFrames;

    private @Nullable Handout handout;
    private TurnHolder turnHolder = TurnHolder.COACH;
    private String holder = "";
    private long serial;
    private long positionChanged;

    private record Handout(Frames frames, BooleanSupplier isCurrent) {}

    Classroom(RoomMembers roomMembers) {
        this.roomMembers = roomMembers;
    }

    void show(Snapshot place, Frames frames) {
        if (!place.equals(shown)) {
            shownFrames = frames;
            roomMembers.tell(frames);
        }
        boolean moved = shown == null || !shown.position().equals(place.position());
        shown = place;
        if (moved) {
            positionChanged = serial + 1;
            turnHolder = turnHolder == TurnHolder.PUPIL ? turnHolder : TurnHolder.COACH;
            answers.clear();
        }
        publish();
    }

    /** Pupils who connect later get it only while {@code isCurrent} holds. */
    void handOut(Frames frames, BooleanSupplier isCurrent) {
        handout = new Handout(frames, isCurrent);
        tellPupils(frames);
    }

    void give(TurnHolder next, String pupil) {
        if (next != TurnHolder.ANSWERS) {
            answers.clear();
        }
        turnHolder = next;
        holder = next == TurnHolder.PUPIL ? pupil : "";
        publish();
    }

    @Override
    public Role roleFor(boolean onlyWatching) {
        return Role.PUPIL;
    }

    @Override
    public void greet(Member member, long round) {
        if (shownFrames != null) {
            member.send(shownFrames);
            member.send(Frames.of(state(member.role == Role.COACH)));
        }
        if (handout != null && member.role != Role.COACH && handout.isCurrent.getAsBoolean()) {
            member.send(handout.frames);
        }
    }

    @Override
    public void act(Member member, long seen, Action action) {
        boolean invited =
                turnHolder == TurnHolder.QUESTION || (turnHolder == TurnHolder.PUPIL && member.name.equals(holder));
        if (shown == null || member.role != Role.PUPIL || !invited || !(action instanceof Action.Place place)) {
            throw new GameException(TEXT.get("refused.floor"));
        }
        if (seen < positionChanged) {
            throw new GameException(TEXT.get("refused.stale"));
        }
        shown.position().play(place.move());
        if (turnHolder == TurnHolder.QUESTION) {
            answers.put(member.name, place.move());
            tellCoach(state(true));
        } else {
            // The coach's own record is the study, so the move is made there and then shown.
            tellCoach(Message.of("move")
                    .with("from", member.name)
                    .with("action", action.word())
                    .with("seen", serial));
        }
    }

    @Override
    public void tick() {}

    private void publish() {
        serial++;
        if (shown != null) {
            tellPupils(Frames.of(state(false)));
            tellCoach(state(true));
        }
    }

    private void tellPupils(Frames frames) {
        roomMembers.all().stream().filter(member -> member.role != Role.COACH).forEach(member -> member.send(frames));
    }

    private void tellCoach(Message message) {
        roomMembers.all().stream()
                .filter(member -> member.role == Role.COACH)
                .forEach(member -> member.send(Frames.of(message)));
    }

    /** Pupils get the answers only when those are shown, and never who gave which. */
    private Message state(boolean forCoach) {
        List<Message> told = answers.entrySet().stream()
                .filter(answer -> forCoach || turnHolder == TurnHolder.ANSWERS)
                .map(answer -> Message.part()
                        .with("from", forCoach ? answer.getKey() : null)
                        .with("action", answer.getValue().toString()))
                .toList();
        return StudyJson.place(
                        requireNonNull(shown).cursor(), Message.of("class").with("serial", serial))
                .with("floor", turnHolder)
                .with("holder", holder)
                .with("answers", told);
    }
}
