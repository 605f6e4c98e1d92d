package fivefold.coach.exercises;

import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.opening.Opening;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Reason;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.edit.Snapshot;
import fivefold.study.lessons.Repertoire;
import fivefold.study.mentions.Mentions;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position of a repertoire. Any move that leads to another of its positions is right. */
record CardExercise(Repertoire repertoire, Repertoire.Card card) implements Exercise {
    private static final Messages TEXT = Messages.of(CardExercise.class);
    private static final int LONGEST_COMMENT = 200;

    @Override
    public ExerciseTask task() {
        Snapshot place = card.place();
        List<Move> moves = place.moves();
        Side side = repertoire.side();
        String prompt = moves.isEmpty()
                ? TEXT.get("drill.task", Words.of(side))
                : TEXT.get("drill.reply", Words.of(side), Words.of(side.opponent()), moves.get(moves.size() - 1));
        Opening opening = Opening.of(place.chapter().start(), moves);
        return new ExerciseTask(
                opening == null ? "" : Words.of(opening),
                place.chapter().start(),
                moves,
                Marks.NONE,
                prompt,
                List.of(),
                answer());
    }

    @Override
    public @Nullable Verdict known(Point move) {
        Position position = card.place().position();
        if (!repertoire.holds(position.play(move).key())) {
            return null;
        }
        boolean stored = Symmetries.twinsOf(position, move).stream()
                .anyMatch(twin -> card.place().node().indexOf(twin) >= 0);
        return Verdict.of(
                Verdict.Kind.RIGHT,
                TEXT.get(stored ? "drill.right" : "drill.transposes", move, commentOn(move))
                        .strip());
    }

    @Override
    public Verdict judge(Point move, Judge judge, Duration time) {
        String own = commentOn(move);
        String why = own.isEmpty() ? objection(judge.compare(card.place().position(), move, answer(), time)) : own;
        return Verdict.of(
                Verdict.Kind.CORRECTED,
                TEXT.get("drill.wrong", move, why, answer(), commentOn(answer()))
                        .strip());
    }

    Point answer() {
        return (Point) card.answer().move();
    }

    private String objection(Judgement attempt) {
        Reason reason = attempt.reason();
        if (reason == null) {
            return TEXT.get(attempt.played().isLost() ? "drill.lostToo" : "drill.playable");
        }
        return PlainWords.cause(card.place().position(), reason);
    }

    /** The first paragraph of the study's comment on a move or on a mirror image of it, on one line. */
    String commentOn(Point move) {
        Position position = card.place().position();
        Node node = card.place().node();
        for (Symmetry symmetry : Symmetries.of(position)) {
            int child = node.indexOf(symmetry.apply(move, position.size()));
            if (child >= 0) {
                String comment = node.child(child)
                        .notes()
                        .comment()
                        .strip()
                        .split("\\R\\s*\\R", 2)[0]
                        .replaceAll("\\s+", " ");
                String brief =
                        comment.length() <= LONGEST_COMMENT ? comment : comment.substring(0, LONGEST_COMMENT) + "…";
                return Mentions.transformed(brief, symmetry.inverse(), position.size());
            }
        }
        return "";
    }
}
