package fivefold.coach.puzzles;

import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Threats;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.lessons.Problem;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A position in which the opponent threatens to win by fours. Its chapter asks a question, and shows the threat after a
 * pass.
 *
 * @param answers the moves after which the opponent has no win by threats, or else those that block a four
 * @param threat the opponent's win if the side to move passed
 */
public record DefencePuzzle(String title, Position position, List<Point> answers, WinPuzzle threat, PuzzleTheme theme)
        implements Puzzle, Exercise {
    private static final Messages TEXT = PuzzleWords.TEXT;

    static DefencePuzzle of(String title, Position position, List<Point> answers, WinPuzzle threat) {
        PuzzleTheme theme = themeOf(threat);
        // Choosing the right end of a three is more than seeing that it is there.
        boolean choosy = theme == PuzzleTheme.STOP_THREE && answers.size() < waysToStop(threat);
        return new DefencePuzzle(title, position, List.copyOf(answers), threat, choosy ? PuzzleTheme.DEFENCE : theme);
    }

    static @Nullable DefencePuzzle in(Chapter chapter) {
        Question question = chapter.root().notes().question();
        int pass = chapter.root().indexOf(Move.PASS);
        if (question == null || pass < 0) {
            return null;
        }
        Position position = chapter.start();
        WinPuzzle threat = WinPuzzle.of(
                "",
                position.play(Move.PASS),
                chapter.withRoot(chapter.root().child(pass)).mainLine());
        List<Point> answers =
                question.answers().stream().filter(position::isFree).sorted().toList();
        return threat == null || answers.isEmpty() ? null : of(chapter.heading(), position, answers, threat);
    }

    /** That of a defence against this threat, if every move that meets it holds. */
    static PuzzleTheme themeOf(WinPuzzle threat) {
        if (threat.moves() == 1) {
            return PuzzleTheme.STOP_FOUR;
        }
        boolean three = threat.moves() == 2
                && Threats.madeAt(threat.position(), threat.line().get(0)) == Shape.OPEN_FOUR;
        return three ? PuzzleTheme.STOP_THREE : PuzzleTheme.DEFENCE;
    }

    @Override
    public double effort() {
        return switch (theme) {
            case STOP_FOUR -> 1.25;
            case STOP_THREE -> 1.75;
            default -> threat.moves() + 1.5;
        };
    }

    @Override
    public Puzzle titled(String other) {
        return new DefencePuzzle(other, position, answers, threat, theme);
    }

    @Override
    public Chapter chapter() {
        Node answer = Node.of(answers.get(0), Notes.NONE, List.of());
        Node pass = Node.of(
                Move.PASS,
                Notes.NONE,
                Chapter.ofLine(threat.position(), threat.line()).root().children());
        Notes question = Notes.NONE.withQuestion(new Question(prompt(), answers, List.of(), Map.of()));
        return Chapter.of(position)
                .withTitle(title)
                .withRoot(Node.EMPTY_ROOT.withNotes(question).withChildren(List.of(answer, pass)));
    }

    @Override
    public Exercise exercise() {
        return this;
    }

    @Override
    public Problem problem() {
        return new Problem(
                position,
                List.of(),
                Marks.NONE,
                PuzzleWords.withRule(prompt(), position),
                answers,
                List.of(),
                List.of(PuzzleWords.anyOf(answers)));
    }

    @Override
    public ExerciseTask task() {
        String hint = theme == PuzzleTheme.DEFENCE
                ? TEXT.get("hint.defence", opponent(), threat.line().get(0))
                : TEXT.get("hint." + Ids.of(theme), opponent());
        return new ExerciseTask(
                title,
                position,
                List.of(),
                Marks.NONE,
                PuzzleWords.withRule(prompt(), position),
                List.of(hint),
                answers.get(0));
    }

    @Override
    public @Nullable Verdict known(Point move) {
        return answers.contains(move)
                ? Verdict.of(Verdict.Kind.RIGHT, TEXT.get("stopped", move, opponent()))
                : PuzzleWords.onBlunder(position, move);
    }

    @Override
    public Verdict judge(Point move, Judge judge, Duration time) {
        return PuzzleWords.onLossOr(
                Verdict.of(Verdict.Kind.WRONG, TEXT.get("wrong", move)), move, position.play(move), judge);
    }

    private String prompt() {
        return TEXT.get("task." + Ids.of(theme), Words.of(position.toMove()), opponent());
    }

    private String opponent() {
        return Words.of(position.toMove().opponent());
    }

    /** A three that becomes an open four at either end has two. One with a gap, or with little room, has three. */
    private static int waysToStop(WinPuzzle three) {
        Position position = three.position();
        Point end = three.line().get(0);
        boolean twoEnds = position.freePoints().stream()
                .filter(point ->
                        Math.max(Math.abs(point.column() - end.column()), Math.abs(point.row() - end.row())) == 4)
                .filter(point -> (point.column() - end.column()) % 4 == 0 && (point.row() - end.row()) % 4 == 0)
                .anyMatch(point -> Threats.madeAt(position, point) == Shape.OPEN_FOUR);
        return twoEnds ? 2 : 3;
    }
}
