package fivefold.lan.classroom;

import static java.util.Objects.requireNonNull;

import fivefold.coach.practice.Feedback;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.lan.AnswerCounts;
import fivefold.lan.PupilView;
import fivefold.lan.TurnHolder;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.StudyJson;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Roster;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The coach's board: the line that is on it, who may move on it, and the class's answers. For the host's thread. */
final class SharedBoard {
    private static final Messages TEXT = Messages.of(SharedBoard.class);
    private static final String FILE = "question";

    private final SavedClass saved;
    private final Answers finished;
    private final Map<String, Move> answers = new LinkedHashMap<>();

    /** Nothing earlier is kept, so a latecomer cannot get what was deleted. */
    private @Nullable Snapshot shown;

    private String heading = "";
    private TurnHolder turnHolder = TurnHolder.COACH;
    private String holder = "";
    private ClassQuestion question = ClassQuestion.OPEN;

    /** Told of each answer to a question that has right moves, once it can no longer be changed. */
    interface Answers {
        void accept(String pupil, Answered result, Roster.Asked asked);
    }

    SharedBoard(SavedClass saved, Answers finished) {
        this.saved = saved;
        this.finished = finished;
    }

    /** Only an open question is kept, without its answers, which the pupils' own files hold. */
    void restore() {
        saved.restore(FILE, stored -> {
            Study study = StudyJson.read(stored);
            question = new ClassQuestion(
                    stored.text("lesson"), stored.text("prompt"), Notation.parsePoints(stored.text("right")));
            shown = new Snapshot(study, new Cursor(0, study.chapter(0).mainLineEnd()));
            heading = stored.text("heading");
            turnHolder = TurnHolder.QUESTION;
        });
    }

    /** A new position ends a question. */
    void show(Snapshot line, String newHeading) {
        if (shown != null && !shown.position().equals(line.position()) && turnHolder != TurnHolder.PUPIL) {
            give(TurnHolder.COACH, "");
        }
        shown = line;
        heading = newHeading;
    }

    /** A finished game has no move to ask for. */
    void ask(ClassQuestion next) {
        give(TurnHolder.COACH, "");
        if (shown == null || shown.position().outcome() != null) {
            return;
        }
        question = next;
        turnHolder = TurnHolder.QUESTION;
        saved.keep(
                FILE,
                StudyJson.withLine(shown.study(), Message.part())
                        .with("heading", heading)
                        .with("lesson", next.lesson())
                        .with("prompt", next.prompt())
                        .with("right", Notation.spaced(next.right())));
    }

    /** Ends an open question. */
    void give(TurnHolder next, String pupil) {
        if (next == TurnHolder.ANSWERS && turnHolder != TurnHolder.QUESTION) {
            return;
        }
        if (turnHolder == TurnHolder.QUESTION) {
            answers.forEach(this::finish);
            saved.drop(FILE);
        }
        if (next != TurnHolder.ANSWERS) {
            answers.clear();
            question = ClassQuestion.OPEN;
        }
        turnHolder = next;
        holder = next == TurnHolder.PUPIL ? pupil : "";
    }

    TurnHolder turnHolder() {
        return turnHolder;
    }

    String holder() {
        return holder;
    }

    List<Point> right() {
        return question.right();
    }

    @Nullable
    Position position() {
        return shown == null ? null : shown.position();
    }

    @Nullable
    Move answerOf(String pupil) {
        return answers.get(pupil);
    }

    /** An answer that can still be changed. */
    @Nullable
    Move openAnswerOf(String pupil) {
        return turnHolder == TurnHolder.QUESTION ? answers.get(pupil) : null;
    }

    /** Takes a move as an answer, or passes it on to the coach's board if the pupil holds the turn. */
    void play(String pupil, Move move, ClassListener coach) {
        if (shown == null || !floorOf(pupil).invites(pupil)) {
            throw new GameException(TEXT.get("refused.floor"));
        }
        Position position = shown.position();
        position.play(move);
        if (turnHolder == TurnHolder.QUESTION) {
            answer(pupil, move);
        } else {
            coach.asked(position, move);
        }
    }

    void answer(String pupil, Move move) {
        answers.put(pupil, move);
    }

    void forget(String pupil) {
        answers.remove(pupil);
        if (holder.equals(pupil)) {
            give(TurnHolder.COACH, "");
        }
    }

    /** Whether a pupil is to look at it, whatever work they have open. */
    boolean calls(String pupil) {
        return turnHolder == TurnHolder.QUESTION || turnHolder == TurnHolder.ANSWERS || holder.equals(pupil);
    }

    PupilView viewOf(String pupil, List<PupilView.Choice> work) {
        if (shown == null) {
            String task = TEXT.get(work.isEmpty() ? "menu.empty" : "menu");
            return new PupilView(
                    PupilView.Kind.MENU,
                    PupilView.NO_BOARD,
                    PupilView.Floor.of(pupil, false),
                    "",
                    task,
                    PupilView.NO_FEEDBACK,
                    work);
        }
        PupilView.Floor floor = floorOf(pupil);
        return new PupilView(
                PupilView.Kind.COACH,
                shown,
                floor,
                heading,
                work.isEmpty() || turnHolder != TurnHolder.COACH
                        ? taskOf(pupil, floor, shown)
                        : TEXT.get("floor.orWork"),
                feedbackOn(floor),
                calls(pupil) ? List.of() : work);
    }

    /** Pupils get the answers and the right moves only when those are shown, and never who gave which. */
    private PupilView.Floor floorOf(String pupil) {
        boolean revealed = turnHolder == TurnHolder.ANSWERS;
        return new PupilView.Floor(
                turnHolder,
                holder,
                answers.get(pupil),
                revealed ? List.copyOf(answers.values()) : List.of(),
                revealed ? question.right() : List.of());
    }

    private String taskOf(String pupil, PupilView.Floor floor, Snapshot place) {
        if (turnHolder == TurnHolder.QUESTION && !question.prompt().isEmpty()) {
            return question.prompt();
        }
        String key = turnHolder == TurnHolder.PUPIL && floor.invites(pupil) ? "yours" : Ids.of(turnHolder);
        return TEXT.get(
                "floor." + key,
                Words.of(place.position().toMove()),
                holder,
                AnswerCounts.of(floor.answers()),
                floor.answers().size());
    }

    private static Feedback feedbackOn(PupilView.Floor floor) {
        Move own = floor.own();
        String right = floor.right().stream().map(Point::toString).collect(Words.listing());
        if (own == null) {
            return right.isEmpty()
                    ? PupilView.NO_FEEDBACK
                    : new Feedback(
                            Feedback.Tone.PLAIN,
                            TEXT.get("answer.none", right, floor.right().size()));
        }
        if (right.isEmpty()) {
            return new Feedback(
                    Feedback.Tone.PLAIN,
                    TEXT.get(floor.turnHolder() == TurnHolder.QUESTION ? "answer.taken" : "answer.given", own));
        }
        return floor.right().contains(own)
                ? new Feedback(Feedback.Tone.RIGHT, TEXT.get("answer.right", own))
                : new Feedback(
                        Feedback.Tone.WRONG,
                        TEXT.get("answer.wrong", own, right, floor.right().size()));
    }

    private void finish(String pupil, Move move) {
        if (question.right().isEmpty()) {
            return;
        }
        Snapshot place = requireNonNull(shown);
        boolean right = question.right().contains(move);
        finished.accept(
                pupil,
                new Answered(
                        TEXT.get("inClass", question.lesson()),
                        0,
                        place.position().key(),
                        PupilResults.titleOf(heading, place.moves()),
                        0,
                        !right && move instanceof Point point ? List.of(point) : List.of(),
                        right,
                        right,
                        Instant.now()),
                new Roster.Asked(place.position(), question.right().get(0)));
    }
}
