package fivefold.coach.puzzles;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Threats;
import fivefold.game.study.Chapter;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A position with a forced win. Any chapter holds one: the position is its start, and the solution its main line.
 *
 * @param line both sides' moves, down to the five
 */
public record Puzzle(String title, Position position, List<Point> line) {
    static final Messages TEXT = Messages.of(Puzzle.class);

    /** How hard a puzzle is, going by its solution. */
    public enum Level {
        EASY,
        MEDIUM,
        HARD;

        public String title() {
            return TEXT.nameOf(this);
        }
    }

    public Puzzle {
        line = List.copyOf(line);
    }

    /** Those chapters whose main line is a win for the side that begins. */
    public static List<Puzzle> allIn(Study study) {
        return study.chapters().stream()
                .flatMap(chapter -> Stream.ofNullable(in(chapter)))
                .toList();
    }

    /** Whether every move of the attack but the last is a four. */
    public boolean isByFours() {
        Position now = position;
        for (int ply = 0; ply + 2 < line.size(); ply += 2) {
            now = now.play(line.get(ply));
            if (Threats.fives(now, position.toMove()).isEmpty()) {
                return false;
            }
            now = now.play(line.get(ply + 1));
        }
        return true;
    }

    /** The attacker's moves, of which each counts one and a half in a win by threats, where the defender has choices. */
    public double effort() {
        return moves() * (isByFours() ? 1 : 1.5);
    }

    public Level level() {
        double effort = effort();
        return effort <= 4.5 ? Level.EASY : effort <= 8 ? Level.MEDIUM : Level.HARD;
    }

    public Puzzle titled(String other) {
        return new Puzzle(other, position, line);
    }

    public Chapter chapter() {
        Chapter solved = Chapter.ofLine(position, line).withTitle(title);
        String task = TEXT.get(isByFours() ? "comment.fours" : "comment.threats", Words.of(position.toMove()));
        return solved.withRoot(solved.root().withNotes(Notes.NONE.withComment(task)));
    }

    int moves() {
        return (line.size() + 1) / 2;
    }

    /** A defender who has no useful move may pass in a proof; a puzzle needs a stone there. */
    static @Nullable Puzzle of(String title, Position position, List<? extends Move> moves) {
        List<Point> line = new ArrayList<>();
        Position now = position;
        for (Move move : moves) {
            Point point = move instanceof Point stone ? stone : idle(now, moves);
            if (point == null || now.outcome() != null || !now.isFree(point)) {
                return null;
            }
            line.add(point);
            now = now.play(point);
        }
        Outcome end = now.outcome();
        return end != null && !line.isEmpty() && end.result() == Result.wonBy(position.toMove())
                ? new Puzzle(title, position, line)
                : null;
    }

    private static @Nullable Point idle(Position position, List<? extends Move> line) {
        return position.freePoints().stream()
                .filter(point -> !line.contains(point) && Threats.isAllowed(position, position.toMove(), point))
                .filter(point -> Threats.madeAt(position, point).compareTo(Shape.THREE) < 0)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Puzzle in(Chapter chapter) {
        return of(chapter.heading(), chapter.start(), chapter.mainLine());
    }
}
