package fivefold.coach.retry;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.NoteEdit;
import fivefold.game.review.ReviewWords;
import fivefold.game.review.ReviewedGame;
import fivefold.game.study.Chapter;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Reason;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One fault to put right: what has been tried, and how many hints have been given. */
public record Exercise(ReviewedGame game, int ply, Set<Point> failed, int hints) {
    /** What to look for, where to look, and the move. */
    public static final int HINTS = 3;

    private static final Messages TEXT = Messages.of(Exercise.class);
    private static final double TOLERANCE = 0.05;
    private static final int AREA = 3;

    Exercise(ReviewedGame game, int ply) {
        this(game, ply, game.move(ply) instanceof Point played ? Set.of(played) : Set.of(), 0);
    }

    public Position position() {
        return game.before(ply);
    }

    public Judgement fault() {
        return requireNonNull(game.judgement(ply));
    }

    public Point answer() {
        return requireNonNull(fault().best().first());
    }

    /** The game up to the fault and nothing else, with crosses on what has failed and the hints as marks. */
    public Chapter chapter() {
        Marks marks = Marks.NONE;
        for (Point point : hints == HINTS - 1 ? area() : List.<Point>of()) {
            marks = marks.toggle(point, Marks.Symbol.SQUARE);
        }
        for (Point point : failed) {
            marks = marks.toggle(point, Marks.Symbol.CROSS);
        }
        marks = hints == HINTS ? marks.toggle(answer(), Marks.Symbol.CIRCLE) : marks;
        Chapter line = Chapter.ofLine(game.before(1), game.moves().subList(0, ply - 1));
        return new NoteEdit.SetMarks(new Cursor(0, line.mainLineEnd()), marks)
                .applyTo(Study.of(line))
                .chapter();
    }

    /** Any move that is about as good as the best passes. Where there is a win, it must not be given up. */
    static boolean passes(Judgement attempt) {
        double loss =
                attempt.best().score().winRate() - attempt.played().score().winRate();
        return loss < TOLERANCE && (!attempt.played().isLost() || attempt.best().isLost());
    }

    Exercise failing(Point move) {
        return new Exercise(
                game, ply, Stream.concat(failed.stream(), Stream.of(move)).collect(Collectors.toSet()), hints);
    }

    Exercise hinted() {
        return new Exercise(game, ply, failed, Math.min(HINTS, hints + 1));
    }

    String task() {
        return TEXT.get("task", Words.of(position().toMove()), game.move(ply), ReviewWords.verdict(fault()));
    }

    /** The latest hint. */
    String hint() {
        if (hints > 1) {
            List<Point> area = area();
            return hints == HINTS
                    ? TEXT.get("hint.answer", answer())
                    : TEXT.get("hint.area", area.get(0), area.get(area.size() - 1));
        }
        Reason reason = fault().reason();
        String theme = switch (reason == null ? Reason.Kind.ALLOWS_REPLY : reason.kind()) {
            case FORBIDDEN -> "forbidden";
            case FOUR_IGNORED -> "four";
            case THREE_IGNORED, WRONG_BLOCK -> "three";
            case BLOCK_FORBIDDEN -> "trap";
            case ALLOWS_FOURS, ALLOWS_THREATS, ALLOWS_WIN -> "defend";
            case MISSES_FIVE -> "five";
            case MISSES_FOURS -> "fours";
            case MISSES_THREATS, MISSES_WIN -> "win";
            case IDLE_FOUR, IDLE_THREE -> "patience";
            case KEY_POINT -> "shared";
            case MISSES_ATTACK -> "attack";
            case ALLOWS_ATTACK, ALLOWS_REPLY -> "opponent";
        };
        return TEXT.get(
                "hint." + (fault().best().isWon() && fault().played().isLost() ? "win" : theme),
                Words.of(position().toMove().opponent()));
    }

    /** The free points of a block of a fixed grid, so that the answer is not simply its middle. */
    private List<Point> area() {
        int last = position().size() - AREA;
        int column = Math.min(last, answer().column() / AREA * AREA);
        int row = Math.min(last, answer().row() / AREA * AREA);
        return IntStream.range(0, AREA * AREA)
                .mapToObj(index -> Point.of(column + index / AREA, row + index % AREA))
                .filter(position()::isFree)
                .toList();
    }
}
