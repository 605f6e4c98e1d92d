package fivefold.scene;

import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.words.Words;
import fivefold.study.text.ScoreWords;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Figures for what an engine thinks. */
public final class ScoreFigures {
    public static final Ink WORST = Ink.of(0xC8501A);

    /** Blue to vermilion by way of yellow, which stay apart under the common kinds of colour blindness. */
    private static final List<Ink> SCALE =
            List.of(Ink.of(0x1467B8), Ink.of(0x7CC0EA), Ink.of(0xF3E97A), Ink.of(0xF0A030), WORST);

    /** The loss in win rate from one colour of the scale to the next. */
    private static final double LOSS_PER_COLOUR = 0.07;

    private static final double DISC = 0.43;

    /** A point that loses more than about 25 % leaves the wood bare. */
    private static final double FAINTEST = 0.08;

    private static final Ink LIKELY = Ink.of(0x7A3FC0);

    private ScoreFigures() {}

    /** The colour of a line, by what it loses against the best one. */
    public static Ink inkOf(Candidate line, Candidate best) {
        double place = Math.min(SCALE.size() - 1, loss(line, best) / LOSS_PER_COLOUR);
        int below = Math.min(SCALE.size() - 2, (int) place);
        return SCALE.get(below).mix(SCALE.get(below + 1), place - below);
    }

    static void bestMoves(BoardState state, Consumer<Figure> scene) {
        Scores scores = state.scores();
        List<Candidate> few = scores.bestFew();
        for (Candidate line : few) {
            if (state.hasProofMark(line.move())) {
                continue;
            }
            Spot centre = Spot.of(line.move());
            Ink ink = inkOf(line, few.get(0));
            boolean first = line.equals(few.get(0));
            scene.accept(new Figure.Disc(centre, DISC, first ? Ink.WHITE : Ink.BLACK.withOpacity(0.3)));
            scene.accept(new Figure.Disc(centre, DISC - (first ? 0.05 : 0.025), ink));
            ScoreLabel.draw(scores, line, 2 * DISC, true, ink.contrast(), scene);
        }
        legend(state, scene);
    }

    /** Proofs with a legend of their own add this one to it. */
    static void legend(BoardState state, Consumer<Figure> scene) {
        if (state.proofs().legend().isEmpty()) {
            BoardScene.legend(state, legendOf(state), scene);
        }
    }

    /** Says who is proven to win, and whose the win rates are; empty if there are none. */
    static String legendOf(BoardState state) {
        Scores scores = state.scores();
        Candidate best = scores.best();
        if (best == null) {
            return "";
        }
        String rates = Stream.of(
                        best.score() instanceof Score.Proven ? ScoreWords.score(best.score(), scores.toMove()) : "",
                        scores.listed().stream().allMatch(line -> line.score() instanceof Score.Proven)
                                ? ""
                                : BoardScene.TEXT.get("legend", Words.of(scores.side())))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        return scores.listed().stream()
                .map(Candidate::score)
                .filter(Score.Claimed.class::isInstance)
                .findFirst()
                .map(claim -> rates + " · " + ScoreWords.claimKey((Score.Claimed) claim))
                .orElse(rates);
    }

    /** Each point in the colour of its loss, fading as that grows, so that only playable points draw the eye. */
    static void heatMap(BoardState state, Consumer<Figure> scene) {
        Scores scores = state.scores();
        Evaluation survey = scores.survey();
        if (survey == null) {
            return;
        }
        Set<Point> discs = scores.bestPoints();
        for (Candidate line : survey.lines()) {
            Candidate best = survey.lines().get(0);
            Spot centre = Spot.of(line.move());
            Ink ink = inkOf(line, best);
            double strength = Math.exp(-loss(line, best) / 0.1);
            if (scores.everyPoint() && !discs.contains(line.move()) && !state.isMarked(line.move())) {
                Ink figure = Ink.BLACK.withOpacity(0.6 + 0.4 * strength);
                scene.accept(new Figure.Disc(centre, 0.36, state.wood().mix(ink, 0.1 + 0.45 * strength)));
                ScoreLabel.draw(scores, line, 0.72, false, figure, scene);
            } else if (strength > FAINTEST) {
                scene.accept(new Figure.Disc(centre, 0.14 + 0.12 * strength, ink.withOpacity(0.1 + 0.33 * strength)));
            }
        }
    }

    /** Squares, which show around the discs, as deep as the engine's policy is sure of each point. */
    static void likelyMoves(BoardState state, Consumer<Figure> scene) {
        Evaluation survey = state.scores().survey();
        List<Candidate> lines = survey == null ? List.of() : survey.lines();
        double most = lines.stream()
                .mapToDouble(line -> line.policy().orElse(0))
                .max()
                .orElse(0);
        for (Candidate line : lines) {
            double share = line.policy().orElse(0);
            if (share > 0) {
                Spot centre = Spot.of(line.move());
                scene.accept(new Figure.Box(
                        centre.plus(-0.5, -0.5),
                        centre.plus(0.5, 0.5),
                        LIKELY.withOpacity(0.7 * Math.sqrt(share / most))));
            }
        }
    }

    /** Black's share rises from the bottom. */
    static void bar(BoardState state, Consumer<Figure> scene) {
        Spot bottomLeft = BoardScene.bottomLeft();
        double width = BoardScene.GUTTER * 0.6;
        double height = BoardScene.topRight(state.position().size()).y() - bottomLeft.y();
        Spot topRight = bottomLeft.plus(width, height);
        OptionalDouble share = blackShare(state);
        scene.accept(new Figure.Box(bottomLeft, topRight, Ink.of(share.isPresent() ? 0x9AA0A6 : 0xD9DBDE)));
        if (share.isPresent()) {
            double edge = 0.035;
            Spot middle = bottomLeft.plus(0, height / 2);
            scene.accept(new Figure.Box(bottomLeft.plus(edge, edge), topRight.plus(-edge, -edge), Ink.WHITE));
            scene.accept(new Figure.Box(bottomLeft, bottomLeft.plus(width, height * share.getAsDouble()), Ink.BLACK));
            scene.accept(new Figure.Box(middle.plus(0, -edge), middle.plus(width, edge), SCALE.get(3)));
        }
    }

    private static OptionalDouble blackShare(BoardState state) {
        Outcome outcome = state.position().outcome();
        if (outcome != null) {
            return OptionalDouble.of(
                    switch (outcome.result()) {
                        case BLACK -> 1;
                        case WHITE -> 0;
                        case DRAW -> 0.5;
                    });
        }
        Candidate best = state.scores().best();
        return best == null || !best.isScored()
                ? OptionalDouble.empty()
                : OptionalDouble.of(Perspective.BLACK
                        .view(best.score(), state.scores().toMove())
                        .winRate());
    }

    /** A proven loss takes the far end of the scale, unless no move holds out longer. */
    private static double loss(Candidate line, Candidate best) {
        if (isLost(line)) {
            return isLost(best) && line.score().equals(best.score()) ? 0 : 1;
        }
        return Math.max(0, best.score().winRate() - line.score().winRate());
    }

    private static boolean isLost(Candidate line) {
        return line.score() instanceof Score.Proven proven && !proven.isWin();
    }
}
