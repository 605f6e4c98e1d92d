package fivefold.coach.puzzles;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.text.ScoreWords;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One move of winning a proven position. The defence comes from the proof, and from the engine where the learner leaves it. */
public final class WonPositionExercise implements Exercise {
    private static final Messages TEXT = PuzzleWords.TEXT;
    private static final int ROUNDS = 3;

    /** Of a proof's defences, the later ones soon lose to plain threats. */
    private static final int HARDEST_DEFENCES = 6;

    /** A quiet move that wins can seldom be proven at once, so one with this win rate is let pass. */
    private static final double STILL_WINNING = 0.85;

    /** The atlas calls this a win, so the win is not said to be gone. */
    private static final double MAY_BE_WINNING = (double) AtlasVerdict.LEADING / AtlasVerdict.WHOLE;

    private final ProofMoves proof;
    private final ExerciseTask task;

    /** The answer and what follows it, from the proof or else from the engine. */
    private final List<Point> plan;

    /** Its digits choose the defences, so that the next number gives another line. */
    private final int variant;

    private WonPositionExercise(
            ProofMoves proof, Position start, List<Move> moves, String prompt, List<Point> plan, int variant) {
        this.proof = proof;
        this.task = new ExerciseTask(TEXT.get("won.title"), start, moves, Marks.NONE, prompt, List.of(), plan.get(0));
        this.plan = plan;
        this.variant = variant;
    }

    /**
     * A few rounds on the position that some moves lead to. There are none if the proof has no move for the winner.
     *
     * @param sitting any number from 0 up; another one gives other defences
     */
    public static Course courseOf(Position start, List<Move> moves, Side winner, Node tree, int sitting) {
        Position position = start.play(moves);
        ProofMoves proof = new ProofMoves(position, tree);
        boolean attackerBegins = position.toMove() == winner;
        List<Point> firsts = attackerBegins ? proof.at(position) : defences(proof, position);
        String prompt = TEXT.get("won.task", Words.of(winner));
        List<Exercise> rounds = IntStream.range(0, firsts.isEmpty() ? 0 : ROUNDS)
                .map(round -> sitting * ROUNDS + round)
                .<Exercise>mapToObj(variant -> {
                    List<Move> line =
                            attackerBegins ? moves : plus(moves, List.of(firsts.get(variant % firsts.size())));
                    List<Point> plan = proof.lineFrom(start.play(line));
                    int rest = attackerBegins ? variant : variant / firsts.size();
                    return new WonPositionExercise(proof, start, line, prompt, plan, rest);
                })
                .toList();
        return new Course(Course.Kind.PUZZLES, TEXT.get("won.title"), rounds);
    }

    @Override
    public ExerciseTask task() {
        return task;
    }

    @Override
    public List<Point> afterAnswer() {
        return plan.subList(1, plan.size());
    }

    @Override
    public @Nullable Verdict known(Point move) {
        Position position = task.position();
        Position after = position.play(move);
        Outcome end = after.outcome();
        if (end != null && end.result() == Result.wonBy(position.toMove())) {
            return Verdict.of(Verdict.Kind.RIGHT, TEXT.get("solved", move));
        }
        List<Point> defences = defences(proof, after);
        if (defences.isEmpty()) {
            return PuzzleWords.onBlunder(position, move);
        }
        Point defence = defences.get(variant % defences.size());
        List<Point> answer = proof.lineFrom(after.play(defence));
        return goOn(TEXT.get("right", move), move, defence, answer, variant / defences.size());
    }

    @Override
    public Verdict judge(Point move, Judge judge, Duration time) {
        Position position = task.position();
        Position after = position.play(move);
        if (after.outcome() != null) {
            return Verdict.of(Verdict.Kind.WRONG, TEXT.get("draw", move));
        }
        Judgement.Line defence = judge.defend(after, time);
        if (defence.isLost()) {
            List<Point> answer = defence.moves().stream().skip(1).toList();
            return goOn(TEXT.get("right", move), move, defence.first(), answer, variant);
        }
        if (defence.isWon()) {
            return PuzzleWords.onLoss(move, after.toMove(), defence.moves());
        }
        Judgement.Line estimate = judge.assess(after, time);
        double winRate = 1 - estimate.score().winRate();
        String rate = ScoreWords.chance(winRate);
        boolean isAnswer = move.equals(task.answer());
        if (winRate >= (isAnswer ? MAY_BE_WINNING : STILL_WINNING)) {
            String words = estimate.isLost() ? TEXT.get("right", move) : TEXT.get("won.unproven", move, rate);
            Point reply = estimate.first();
            List<Point> answer = reply != null && after.play(reply).outcome() == null
                    ? judge.assess(after.play(reply), time).moves()
                    : List.of();
            return goOn(words, move, reply, answer, variant);
        }
        // Without the proof, even the engine's own move can come to nothing.
        return isAnswer
                ? Verdict.of(Verdict.Kind.PASSED, TEXT.get("won.slipped", rate))
                : Verdict.refuted(
                        TEXT.get(winRate >= MAY_BE_WINNING ? "won.unsure" : "won.gone", move, rate),
                        estimate.moves().stream().limit(1).toList());
    }

    /** {@code answer} is the line after the defence, and is empty if the game ends before it. */
    private Verdict goOn(String words, Point move, @Nullable Point defence, List<Point> answer, int nextVariant) {
        if (defence == null || answer.isEmpty()) {
            return Verdict.of(Verdict.Kind.RIGHT, TEXT.get("noDefence", move));
        }
        String prompt = TEXT.get("task.goOn", Words.of(task.position().toMove().opponent()), defence);
        List<Move> moves = plus(task.moves(), List.of(move, defence));
        return Verdict.goingOn(words, new WonPositionExercise(proof, task.start(), moves, prompt, answer, nextVariant));
    }

    private static List<Point> defences(ProofMoves proof, Position position) {
        return proof.at(position).stream()
                .filter(defence -> !proof.at(position.play(defence)).isEmpty())
                .limit(HARDEST_DEFENCES)
                .toList();
    }

    private static List<Move> plus(List<Move> moves, List<Point> more) {
        return Stream.<Move>concat(moves.stream(), more.stream()).toList();
    }
}
