package fivefold.study.review;

import fivefold.game.Side;
import fivefold.game.play.Action;
import fivefold.game.play.OpeningHistory;
import fivefold.game.play.Seat;
import fivefold.game.play.Stage;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.review.OpeningDecision.Kind;
import fivefold.study.text.ScoreWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades the decisions of a reviewed game's opening, from the scores that the review left on its first moves. */
public final class OpeningDecisions {
    private static final Messages TEXT = ReviewWords.TEXT;
    private static final int FIFTH = OpeningRules.UP_TO_THE_FIFTH;

    /** The first is wider than that for moves, since an opening's win rate is less sure. */
    private static final double INACCURACY = 0.15;

    private static final double MISTAKE = 0.25;
    private static final double BLUNDER = 0.4;

    private final ReviewedGame game;
    private final OpeningStory story;
    private final OpeningHistory history;
    private final List<OpeningDecision> decisions = new ArrayList<>();

    private OpeningDecisions(ReviewedGame game) {
        this.game = game;
        this.story = game.opening();
        this.history = story.history();
    }

    public static List<OpeningDecision> of(ReviewedGame game) {
        OpeningDecisions grader = new OpeningDecisions(game);
        weighedChoices(grader.history).forEach(grader::addChoice);
        grader.addOffers();
        return List.copyOf(grader.decisions);
    }

    /** The choices that settle something. A colour that can be swapped again is worth no more than the other. */
    public static List<OpeningHistory.Turn> weighedChoices(OpeningHistory history) {
        List<OpeningHistory.Turn> choices = history.turnsOf(Stage.Kind.CHOICE);
        return choices.stream()
                .filter(turn -> history.isComplete() && turn.option() != Action.Option.OFFER_TEN)
                .filter(turn -> turn.option() == Action.Option.ADD_TWO || turn.equals(choices.get(choices.size() - 1)))
                .toList();
    }

    private void addChoice(OpeningHistory.Turn turn) {
        Score black = blackAfter(turn.stones());
        if (black == null) {
            return;
        }
        Side ahead = black.winRate() >= 0.5 ? Side.BLACK : Side.WHITE;
        double lead = Math.abs(black.winRate() - 0.5);
        Object[] facts = {Words.of(ahead), ScoreWords.chance(0.5 + lead), Words.of(ahead.opponent())};
        boolean even = lead < INACCURACY;
        add(Kind.BALANCE, turn.stones(), turn.seat().other(), gradeOf(lead), lead, even ? "even" : "uneven", facts);
        boolean adds = turn.option() == Action.Option.ADD_TWO;
        if (!adds && history.sideOf(turn.seat()) == ahead) {
            add(Kind.COLOUR, turn.stones(), turn.seat(), Grade.BEST, 0, even ? "rightEven" : "right", facts);
        } else {
            String key = (adds ? "adds" : "wrong") + (even ? "Even" : "");
            add(Kind.COLOUR, turn.stones(), turn.seat(), gradeOf(lead), lead, key, facts);
        }
    }

    /** Black's score at a choice of colours. Where offers are to come, White keeps the worst of Black's best. */
    private @Nullable Score blackAfter(int stones) {
        if (history.turnsOf(Stage.Kind.OFFER).isEmpty()) {
            return game.judgement(stones) == null ? null : game.scoreAfter(stones, Side.BLACK);
        }
        List<Judgement.Line> options = optionsAt(stones + 1);
        if (stones + 1 < FIFTH) {
            return options.isEmpty() ? null : options.get(0).score().negated();
        }
        int count = story.offers().size();
        return count == 0 || options.size() < count
                ? null
                : options.get(count - 1).score();
    }

    private void addOffers() {
        List<Judgement.Line> fifths = optionsAt(FIFTH);
        List<Judgement.Line> offered = fifths.stream()
                .filter(line -> story.offers().contains(line.first()))
                .toList();
        List<OpeningHistory.Turn> offering = history.turnsOf(Stage.Kind.OFFER);
        if (offering.isEmpty()
                || offered.isEmpty()
                || offered.size() != story.offers().size()) {
            return;
        }
        Seat black = offering.get(0).seat();
        Judgement.Line weakest = offered.get(offered.size() - 1);
        addOffer(black, fifths, offered);
        offered.stream()
                .filter(line -> game.move(FIFTH).equals(line.first()) && offered.size() > 1)
                .forEach(kept -> addPick(black.other(), kept, weakest, offered.get(0)));
    }

    private void addOffer(Seat black, List<Judgement.Line> fifths, List<Judgement.Line> offered) {
        Judgement.Line weakest = offered.get(offered.size() - 1);
        Judgement.Line attainable = fifths.get(offered.size() - 1);
        double loss = rateOf(attainable) - rateOf(weakest);
        Judgement.Line best = fifths.get(0);
        Judgement.Line leftOut = fifths.stream()
                .filter(line -> !offered.contains(line))
                .findFirst()
                .orElse(best);
        Grade grade = rateOf(attainable) < Thresholds.HOPELESS ? Grade.LOST : loss == 0 ? Grade.BEST : gradeOf(loss);
        add(
                Kind.OFFERS,
                FIFTH,
                black,
                grade,
                loss,
                (offered.contains(best) ? "withBest" : "withoutBest") + (grade.isFault() ? ".weak" : ""),
                named(best),
                named(weakest),
                named(leftOut));
    }

    private void addPick(Seat white, Judgement.Line kept, Judgement.Line weakest, Judgement.Line strongest) {
        double loss = rateOf(kept) - rateOf(weakest);
        Grade grade = 1 - rateOf(weakest) < Thresholds.HOPELESS ? Grade.LOST : loss == 0 ? Grade.BEST : gradeOf(loss);
        String key = loss == 0 ? "weakest" : kept.equals(strongest) ? "strongest" : "other";
        add(Kind.PICK, FIFTH, white, grade, loss, key, named(kept), named(weakest), named(strongest));
    }

    private void add(Kind kind, int ply, Seat seat, Grade grade, double loss, String key, Object... facts) {
        String words = TEXT.get(
                "decision." + Ids.of(kind) + "." + key,
                Stream.concat(Stream.of(story.nameOf(seat), ply), Stream.of(facts))
                        .toArray());
        decisions.add(new OpeningDecision(kind, ply, history.sideOf(seat), grade, loss, words));
    }

    /** The best first. */
    private List<Judgement.Line> optionsAt(int ply) {
        Judgement judgement = game.judgement(ply);
        return judgement == null
                ? List.of()
                : judgement.options().stream()
                        .filter(line -> line.first() != null)
                        .sorted(Comparator.comparingDouble(line -> -rateOf(line)))
                        .toList();
    }

    private static String named(Judgement.Line fifth) {
        return TEXT.get("decision.fifth", fifth.first(), ScoreWords.chance(rateOf(fifth)));
    }

    private static double rateOf(Judgement.Line line) {
        return line.score().winRate();
    }

    private static Grade gradeOf(double loss) {
        if (loss >= MISTAKE) {
            return loss >= BLUNDER ? Grade.BLUNDER : Grade.MISTAKE;
        }
        return loss >= INACCURACY ? Grade.INACCURACY : Grade.GOOD;
    }
}
