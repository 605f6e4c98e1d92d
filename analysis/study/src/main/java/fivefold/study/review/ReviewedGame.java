package fivefold.study.review;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A chapter's main line up to the end of the game, with the judgements that it has so far. Plies count from 1. */
public final class ReviewedGame {
    /** More than any board has points; only a line padded with passes is cut short. */
    private static final int LONGEST = 1000;

    private final List<Position> positions;
    private final List<Move> moves;
    private final GameInfo info;
    private final int placed;
    private final Map<Integer, Judgement> judgements;

    private ReviewedGame(
            List<Position> positions, List<Move> moves, GameInfo info, int placed, Map<Integer, Judgement> judgements) {
        this.positions = positions;
        this.moves = moves;
        this.info = info;
        this.placed = placed;
        this.judgements = judgements;
    }

    public static ReviewedGame of(Chapter chapter) {
        List<Position> positions = new ArrayList<>(List.of(chapter.start()));
        List<Move> moves = new ArrayList<>();
        Map<Integer, Judgement> judgements = new HashMap<>();
        Position position = chapter.start();
        for (Node node = chapter.root();
                node.childCount() > 0 && position.outcome() == null && moves.size() < LONGEST; ) {
            node = node.child(0);
            position = position.play(node.move());
            positions.add(position);
            moves.add(node.move());
            Judgement judgement = node.notes().review().judgement();
            if (judgement != null) {
                judgements.put(moves.size(), judgement);
            }
        }
        return new ReviewedGame(
                List.copyOf(positions),
                List.copyOf(moves),
                chapter.info(),
                OpeningRules.movesUngraded(chapter, moves),
                judgements);
    }

    public int length() {
        return moves.size();
    }

    public GameInfo info() {
        return info;
    }

    public OpeningStory opening() {
        return OpeningStory.of(info, before(1), moves);
    }

    /** How many stones were placed under an opening rule, or make one of the 26 openings. */
    int placed() {
        return placed;
    }

    public IntStream plies() {
        return IntStream.rangeClosed(1, length());
    }

    public List<Move> moves() {
        return moves;
    }

    public Move move(int ply) {
        return moves.get(ply - 1);
    }

    /** The position in which a ply is played; one past the last gives the final position. */
    public Position before(int ply) {
        return positions.get(ply - 1);
    }

    public Side mover(int ply) {
        return before(ply).toMove();
    }

    /** False for a stone that was {@link #placed}. */
    public boolean isGraded(int ply) {
        return ply > placed;
    }

    public @Nullable Judgement judgement(int ply) {
        return judgements.get(ply);
    }

    /** The judgement of a ply that is known to have one. */
    public Judgement judged(int ply) {
        return requireNonNull(judgements.get(ply));
    }

    /** How a side stands after a ply that is known to have a judgement. */
    public Score scoreAfter(int ply, Side side) {
        Score score = judged(ply).played().score();
        return mover(ply) == side ? score : score.negated();
    }

    public ReviewedGame with(int ply, Judgement judgement) {
        Map<Integer, Judgement> more = new HashMap<>(judgements);
        more.put(ply, judgement);
        return new ReviewedGame(positions, moves, info, placed, more);
    }

    /** This game with the judgements that another has of the same moves, in place of its own. */
    public ReviewedGame taking(ReviewedGame other) {
        Map<Integer, Judgement> theirs = new HashMap<>(other.judgements);
        int shared = sharedLength(other);
        theirs.keySet().removeIf(ply -> ply > shared);
        Map<Integer, Judgement> all = new HashMap<>(judgements);
        all.putAll(theirs);
        return new ReviewedGame(positions, moves, info, placed, all);
    }

    public boolean isBegun() {
        return !judgements.isEmpty();
    }

    public boolean isComplete() {
        return judgements.size() == length()
                && judgements.values().stream()
                        .noneMatch(judgement -> judgement.effort().provisional());
    }

    /** The plies that are faults, in order. */
    public List<Integer> faults() {
        return judgements.entrySet().stream()
                .filter(entry -> entry.getValue().isFault())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** For how many plies a chapter's main line is this game. */
    public int sharedLength(Chapter chapter) {
        return sharedLength(of(chapter));
    }

    private int sharedLength(ReviewedGame other) {
        return before(1).equals(other.before(1))
                ? (int) plies().takeWhile(
                                ply -> ply <= other.length() && move(ply).equals(other.move(ply)))
                        .count()
                : 0;
    }
}
