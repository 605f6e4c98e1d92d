package fivefold.scene;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Score;
import fivefold.game.words.Words;
import fivefold.study.review.ReviewWords;
import fivefold.study.text.ScoreWords;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Black's prospects along a line, from its start. */
public record Curve(List<Sample> samples) {
    /** More than any board has points; only a line padded with passes is cut short. */
    private static final int LONGEST = 500;

    /**
     * The position after so many plies.
     *
     * @param score for Black; null while nothing is known
     */
    public record Sample(
            int ply,
            Move move,
            Position position,
            @Nullable Score score,
            @Nullable Judgement judgement) {
        /** The move, its value and its grade, in one line. */
        public String describe() {
            List<String> parts = new ArrayList<>();
            parts.add(ply == 0 ? BoardScene.TEXT.get("graph.start") : ReviewWords.move(ply, move, null));
            if (position.outcome() != null) {
                parts.add(Words.state(position));
            } else if (score instanceof Score.Proven) {
                parts.add(ScoreWords.score(score, Side.BLACK));
            } else if (score instanceof Score.Claimed claim) {
                parts.add(ScoreWords.claim(claim, Side.BLACK));
            } else if (score != null) {
                parts.add(Words.of(Side.BLACK) + " " + ScoreWords.winRate(score));
            }
            if (judgement != null && judgement.isFault()) {
                parts.add(BoardScene.TEXT.get(
                        "graph.fault", ReviewWords.verdict(judgement), Math.round(100 * judgement.loss())));
            }
            return String.join(" · ", parts);
        }
    }

    /** Where the figures come from. By default, they are those that the record holds. */
    public interface Source {
        Source RECORD = new Source() {};

        default @Nullable Judgement judgement(NodePath path, Node node) {
            return node.notes().review().judgement();
        }

        /** The best line that an analysis has found in a node's position. */
        default @Nullable Candidate analysis(Position position, Node node) {
            Evaluation stored = node.notes().analysis();
            return stored == null ? null : stored.best();
        }
    }

    public static Curve along(Chapter chapter, NodePath end, Source source) {
        List<Sample> samples = new ArrayList<>();
        Position position = chapter.start();
        Node node = chapter.root();
        NodePath path = NodePath.ROOT;
        Judgement opening = end.isRoot() ? null : source.judgement(end.prefix(1), node.at(end.prefix(1)));
        Candidate analysed = source.analysis(position, node);
        Score first = opening == null || isDeeper(analysed, opening)
                ? scoreOf(analysed)
                : opening.best().score();
        samples.add(new Sample(0, Move.PASS, position, forBlack(position, first), null));
        for (int index : end.prefix(LONGEST).indices()) {
            node = node.child(index);
            path = path.child(index);
            position = position.play(node.move());
            Judgement judgement = source.judgement(path, node);
            Score value = valueAfter(judgement, source.analysis(position, node));
            samples.add(new Sample(path.depth(), node.move(), position, forBlack(position, value), judgement));
        }
        return new Curve(samples);
    }

    /**
     * The value after a move for the side then to move: the review's, unless an analysis has looked deeper. Of two proofs
     * it is the shorter, as a review is content with any.
     */
    public static @Nullable Score valueAfter(@Nullable Judgement judgement, @Nullable Candidate analysed) {
        Score found = scoreOf(analysed);
        if (judgement == null) {
            return found;
        }
        Score reviewed = forOpponent(judgement.played().score());
        if (reviewed instanceof Score.Proven proof) {
            boolean shorter = found instanceof Score.Proven other && Math.abs(other.plies()) < Math.abs(proof.plies());
            return shorter ? found : proof;
        }
        return isDeeper(analysed, judgement) ? found : reviewed;
    }

    /** A move's score as the side that answers it has it. */
    private static Score forOpponent(Score score) {
        if (score instanceof Score.Claimed claim && claim.plies() > 1) {
            return new Score.Claimed(claim.engine(), !claim.isWin(), claim.plies() - 1);
        }
        return score instanceof Score.Proven proven && Math.abs(proven.plies()) > 1
                ? new Score.Proven(Integer.signum(proven.plies()) - proven.plies())
                : score.negated();
    }

    private static boolean isDeeper(@Nullable Candidate analysed, Judgement judgement) {
        return analysed != null
                && (analysed.score() instanceof Score.Proven
                        || analysed.depth() > judgement.effort().depth());
    }

    private static @Nullable Score scoreOf(@Nullable Candidate line) {
        return line == null || !line.isScored() ? null : line.score();
    }

    private static @Nullable Score forBlack(Position position, @Nullable Score value) {
        Outcome outcome = position.outcome();
        if (outcome == null) {
            return value == null ? null : Perspective.BLACK.view(value, position.toMove());
        }
        return switch (outcome.result()) {
            case BLACK -> new Score.Proven(1);
            case WHITE -> new Score.Proven(-1);
            case DRAW -> new Score.Estimate(0, 0.5);
        };
    }
}
