package fivefold.lan;

import fivefold.coach.practice.Feedback;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one pupil sees of a class, in a browser, a window or a terminal.
 *
 * @param place one line, whose last comment is the lesson's words
 * @param task what the pupil is to do, in words; may be empty
 */
public record PupilView(
        Kind kind, Snapshot place, Floor floor, String heading, String task, Feedback feedback, List<Choice> choices) {
    /** What a place without a board holds. */
    public static final Snapshot NO_BOARD =
            new Snapshot(Study.of(Chapter.of(Position.empty(Rule.RENJU, Position.DEFAULT_SIZE))), Cursor.START);

    public static final Feedback NO_FEEDBACK = new Feedback(Feedback.Tone.PLAIN, "");

    /** Where the pupil is. */
    public enum Kind {
        /** At the list of set work, while the coach shows no board. */
        MENU,
        COACH,
        WORK,
        GAME
    }

    /**
     * Who may move, and what has been answered.
     *
     * @param holder the pupil who makes the moves, if a pupil holds the turn
     * @param own this pupil's answer
     * @param answers those of the class; like {@code right}, empty until the coach shows them
     */
    public record Floor(
            TurnHolder turnHolder, String holder, @Nullable Move own, List<Move> answers, List<Point> right) {
        /** On a pupil's own board. */
        public static Floor of(String pupil, boolean mayMove) {
            return new Floor(
                    mayMove ? TurnHolder.PUPIL : TurnHolder.COACH, mayMove ? pupil : "", null, List.of(), List.of());
        }

        public boolean invites(String pupil) {
            return turnHolder == TurnHolder.QUESTION || (turnHolder == TurnHolder.PUPIL && holder.equals(pupil));
        }
    }

    /**
     * A button.
     *
     * @param detail such as how much of a lesson is done; may be empty
     * @param question is asked before the choice is sent, unless it is empty
     */
    public record Choice(String id, String label, String detail, String question) {
        public static Choice of(String id, String label) {
            return new Choice(id, label, "", "");
        }
    }

    /** The lesson's words, without the task if they end with it. */
    public String words() {
        String all = place.node().notes().comment().strip();
        return all.endsWith(task)
                ? all.substring(0, all.length() - task.length()).strip()
                : all;
    }

    /** The feedback, with a sign for right or wrong. */
    public String signedFeedback() {
        return feedback.tone().signed(feedback.words());
    }

    public boolean bansEngines() {
        return kind == Kind.WORK || kind == Kind.GAME || floor.turnHolder == TurnHolder.QUESTION;
    }

    /** Whether a move or a choice that was meant for the other view means the same in this one. */
    public boolean asksTheSameAs(PupilView other) {
        return kind == other.kind
                && place.position().equals(other.place.position())
                && heading.equals(other.heading)
                && floor.turnHolder == other.floor.turnHolder;
    }
}
