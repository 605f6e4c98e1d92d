package fivefold.study.review;

import fivefold.game.Foul;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.rules.Formation;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Reason;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.text.ScoreWords;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a review's findings into the user's language. */
public final class ReviewWords {
    static final Messages TEXT = Messages.of(ReviewWords.class);

    private static final int MOVES_QUOTED = 9;

    private static final Set<Reason.Kind> WINS = EnumSet.of(
            Reason.Kind.ALLOWS_FOURS,
            Reason.Kind.ALLOWS_THREATS,
            Reason.Kind.ALLOWS_WIN,
            Reason.Kind.MISSES_FOURS,
            Reason.Kind.MISSES_THREATS,
            Reason.Kind.MISSES_WIN);

    /**
     * One sentence.
     *
     * @param instead whether the moves that it names are played in place of the judged one, and not after it
     */
    public record Sentence(String text, boolean instead) {}

    private ReviewWords() {}

    public static String name(Grade grade) {
        return TEXT.nameOf(grade);
    }

    /** The sign after a move; only faults have one. */
    public static String symbol(@Nullable Grade grade) {
        return grade == null || !grade.isFault() ? "" : TEXT.get("symbol." + Ids.of(grade));
    }

    /** Such as "12. l7 ??". */
    public static String move(int ply, Move move, @Nullable Judgement judgement) {
        return TEXT.get("move", ply, move, symbol(judgement == null ? null : judgement.grade()))
                .strip();
    }

    public static String move(ReviewedGame game, int ply) {
        return move(ply, game.move(ply), game.judgement(ply));
    }

    /** Such as "Blunder, the losing move", or "Blunder, if Rapfi is right" for a fault that rests on a claim. */
    public static String verdict(Judgement judgement) {
        Grade grade = judgement.grade();
        if (grade == null) {
            return TEXT.get("ungraded");
        }
        if (judgement.losing()) {
            return TEXT.get("losing", name(grade));
        }
        if (grade == Grade.LOST) {
            return judgement.best().score() instanceof Score.Claimed claimed
                    ? TEXT.get("claimed", TEXT.get("lost"), ScoreWords.claimant(claimed))
                    : TEXT.get(judgement.best().isLost() ? "lost" : "lost.likely");
        }
        Score.Claimed claim = claimedLoss(judgement) != null ? claimedLoss(judgement) : claimedWin(judgement);
        return claim == null ? name(grade) : TEXT.get("claimed", name(grade), ScoreWords.claimant(claim));
    }

    /** Why a move is a fault, and what to play instead; nothing for another move. */
    public static List<Sentence> explain(Position before, Move move, Judgement judgement) {
        List<Sentence> sentences = new ArrayList<>();
        Reason reason = judgement.reason();
        if (reason != null) {
            sentences.add(
                    new Sentence(cause(before, move, reason), reason.kind().isAlternative()));
        }
        Score.Claimed loss = claimedLoss(judgement);
        if (loss != null) {
            List<Point> line = judgement.played().moves();
            String claim = ScoreWords.claim(new Score.Claimed(loss.engine(), false, 0), before.toMove());
            sentences.add(new Sentence(
                    line.isEmpty() ? Words.sentence(claim) : TEXT.get("claim.line", claim, quoted(line)), false));
        }
        Point better = judgement.best().first();
        boolean named = reason != null
                && reason.kind().isAlternative()
                && judgement.best().isWon();
        if (judgement.isFault() && better != null && !named) {
            sentences.add(new Sentence(advice(before.toMove(), better, judgement), true));
        }
        return sentences;
    }

    /** The sentences of {@link #explain} as one text. */
    public static String explanation(Position before, Move move, Judgement judgement) {
        return explain(before, move, judgement).stream().map(Sentence::text).collect(Words.sentences());
    }

    public static String cause(Position before, Move move, Reason reason) {
        List<Point> points = reason.points();
        Point last = points.get(points.size() - 1);
        boolean blocked = reason.kind() == Reason.Kind.BLOCK_FORBIDDEN;
        List<Point> line = blocked ? points.subList(0, points.size() - 1) : points;
        ReasonShapes shapes = ReasonShapes.of(before, move, reason);
        String key = "reason." + Ids.of(reason.kind());
        String cause = TEXT.get(
                shapes.clause().isEmpty() && TEXT.has(key + ".plain") ? key + ".plain" : key,
                Words.of(before.toMove().opponent()),
                quoted(line),
                points.get(0),
                last,
                foul(blocked ? after(before.play(move), line) : before, last),
                shapes.clause(),
                ReasonShapes.named(shapes.wasted()));
        List<Formation> threats =
                shapes.made().stream().filter(Formation::isThreat).toList();
        return WINS.contains(reason.kind()) && !threats.isEmpty()
                ? Words.sentences(cause, TEXT.get("reason.begins", ReasonShapes.named(threats)))
                : cause;
    }

    /** Such as "9. m3 from Good to Mistake", for each move that the later review grades otherwise. */
    public static String changes(ReviewedGame earlier, ReviewedGame later) {
        return later.plies()
                .filter(ply -> earlier.judged(ply).grade() != later.judged(ply).grade()
                        || earlier.judged(ply).losing() != later.judged(ply).losing())
                .mapToObj(ply -> TEXT.get(
                        "change", ply, later.move(ply), verdict(earlier.judged(ply)), verdict(later.judged(ply))))
                .collect(Words.listing());
    }

    /** Such as "Ann (Black)", or the colour alone if the record has no name. */
    public static String player(GameInfo info, Side side) {
        String name = nameOf(info, side);
        return name.isEmpty() ? Words.of(side) : TEXT.get("player", name, Words.of(side));
    }

    /** On one line and of a length that fits a sentence; empty if there is none. */
    static String nameOf(GameInfo info, Side side) {
        String name = info.get(side == Side.BLACK ? GameInfo.Tag.BLACK : GameInfo.Tag.WHITE);
        return Messages.excerpt(name.replaceAll("[\\s\\p{Cc}]+", " ").strip());
    }

    public static String accuracy(Summary summary, Side side) {
        OptionalDouble accuracy = summary.accuracy(side);
        return accuracy.isPresent() ? TEXT.get("percent", Math.round(100 * accuracy.getAsDouble())) : "–";
    }

    /** Such as "Fivefold, 0.35 s a move". */
    public static String effort(Judgement.Effort effort) {
        return TEXT.get("effort", effort.engine(), effort.timeAMove().toMillis() / 1000.0);
    }

    /** How the game was decided, and whether some of its scores are claims. */
    public static String headline(Summary summary) {
        List<Score.Claimed> claims = summary.claims();
        return claims.isEmpty()
                ? decision(summary)
                : Words.sentences(
                        decision(summary),
                        TEXT.get("headline.claims", ScoreWords.claimant(claims.get(0)), claims.size()));
    }

    private static String decision(Summary summary) {
        ReviewedGame game = summary.game();
        Defeat defeat = Defeat.of(game);
        if (defeat != null) {
            return wordsOf(defeat, game);
        }
        Result result = game.info().result();
        Judgement last = game.judgement(game.length());
        if (result != null && result != Result.DRAW && last != null) {
            Side loser = result == Result.wonBy(Side.BLACK) ? Side.WHITE : Side.BLACK;
            Score score = game.scoreAfter(game.length(), loser);
            return TEXT.get(
                    score instanceof Score.Proven ? "headline.early.won" : "headline.early",
                    player(game.info(), loser),
                    ScoreWords.winRate(score));
        }
        return game.faults().isEmpty() ? TEXT.get("headline.clean") : TEXT.get("headline.open");
    }

    private static String wordsOf(Defeat defeat, ReviewedGame game) {
        int ply = defeat.ply();
        String where = ply == 0
                ? "start"
                : !game.isGraded(ply) ? "opening" : game.judged(ply).isFault() ? "lost" : "slipped";
        String lost = TEXT.get(
                "headline." + where + (defeat.isProven() ? "" : ".likely"),
                player(game.info(), defeat.loser()),
                ply,
                ply == 0 ? "" : game.move(ply));
        return defeat.provenFrom() > ply
                ? Words.sentences(
                        lost, TEXT.get("headline.provenFrom", defeat.provenFrom(), game.move(defeat.provenFrom())))
                : lost;
    }

    private static Score.@Nullable Claimed claimedLoss(Judgement judgement) {
        return judgement.isFault() && judgement.played().score() instanceof Score.Claimed claim && !claim.isWin()
                ? claim
                : null;
    }

    private static Score.@Nullable Claimed claimedWin(Judgement judgement) {
        return judgement.isFault() && judgement.best().score() instanceof Score.Claimed claim && claim.isWin()
                ? claim
                : null;
    }

    private static String advice(Side mover, Point better, Judgement judgement) {
        Score.Claimed win = claimedWin(judgement);
        if (win != null) {
            return TEXT.get("advice.claimed", better, Words.of(mover), ScoreWords.claimant(win));
        }
        if (Thresholds.isHopeless(judgement.best().score())) {
            return TEXT.get(judgement.best().isLost() ? "advice.resists" : "advice.resists.likely", better);
        }
        String key = judgement.best().isWon() ? "wins" : judgement.played().isLost() ? "holds" : "better";
        return TEXT.get(
                "advice." + key,
                better,
                Words.of(mover),
                ScoreWords.winRate(judgement.best().score()),
                ScoreWords.winRate(judgement.played().score()));
    }

    private static String quoted(List<Point> line) {
        return line.size() <= MOVES_QUOTED
                ? TEXT.get("line.whole", Notation.spaced(line))
                : TEXT.get("line.begun", Notation.spaced(line.subList(0, MOVES_QUOTED - 2)));
    }

    private static String foul(Position position, Point point) {
        Foul foul = position.foulAt(point);
        return foul == null ? TEXT.get("Foul.any") : TEXT.nameOf(foul);
    }

    /** A record that was edited by hand may name points that are taken. */
    private static Position after(Position start, List<Point> line) {
        Position position = start;
        for (Point point : line) {
            position = position.isFree(point) ? position.play(point) : position;
        }
        return position;
    }
}
