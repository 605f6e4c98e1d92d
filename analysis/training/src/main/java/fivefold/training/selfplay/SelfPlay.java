package fivefold.training.selfplay;

import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Score;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.SearchLabel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays the engine against itself. The same weights, nodes and seed give the same games. */
public final class SelfPlay {
    /** This share of the moves, and the first of a game, get so many times the nodes, and scores for other moves. */
    private static final double DEEP_SHARE = 0.04;

    private static final int DEEP_TIMES = 8;
    private static final int ALTERNATIVES = 3;

    /** A search mostly judges positions that good play would avoid, so this share of the moves get a side line. */
    private static final double SIDE_LINES = 0.3;

    /** Openings matter most and games are long, so this share of them is broken off after so many moves. */
    private static final double BROKEN_OFF = 0.55;

    private static final int BROKEN_OFF_AFTER = 14;

    /** A game is played on past its proof, as the policy has to learn how wins are carried out. */
    private static final int WON_IN = Score.WIN - 7;

    /** A search that moves the win rate this far from what the last one of that side expected is a surprise. */
    private static final double SURPRISE = 0.35;

    private static final double SURPRISES_REPLAYED = 0.3;

    private final Labeller labeller;
    private final Openings openings;
    private final Random random;
    private final int nodes;
    private final Queue<PlayedLine> surprises = new ArrayDeque<>();
    private final List<PlayedGame> played = new ArrayList<>();

    private SelfPlay(Function<Rule, Network> networks, RuleShares rules, int nodes, long seed) {
        this.labeller = new Labeller(networks);
        this.random = new Random(new SplittableRandom(seed).nextLong());
        this.openings = new Openings(labeller, rules, random);
        this.nodes = nodes;
    }

    /** So many games, each after its side lines. */
    public static List<PlayedGame> games(
            Function<Rule, Network> networks, RuleShares rules, int nodes, long seed, int count) {
        SelfPlay play = new SelfPlay(networks, rules, nodes, seed);
        for (int game = 0; game < count; game++) {
            play.playFrom(play.surprises.isEmpty() ? play.openings.next() : play.surprises.remove());
        }
        return play.played;
    }

    private void playFrom(PlayedLine opening) {
        PlayedLine line = opening;
        List<SearchLabel> labels = new ArrayList<>();
        Result result = null;
        int most = random.nextDouble() < BROKEN_OFF ? BROKEN_OFF_AFTER : Integer.MAX_VALUE;
        while (!QuietDraws.isDrawn(line, labels) && (labels.size() < most || result != null)) {
            SearchLabel label =
                    labels.isEmpty() || random.nextDouble() < DEEP_SHARE ? deep(line) : labeller.label(line, nodes);
            if (label == null) {
                break;
            }
            labels.add(label);
            if (label.isProven()) {
                Side mover = line.position().toMove();
                result = Result.wonBy(label.value() > 0 ? mover : mover.opponent());
            } else if (random.nextDouble() < SIDE_LINES) {
                playSideLine(line, label);
            }
            noteSurprise(line, labels);
            line = line.then(label.best());
            if (Math.abs(label.value()) >= WON_IN) {
                break;
            }
        }
        // Results from games that were to be broken off would be those of quick wins alone.
        keep(line, labels, most == BROKEN_OFF_AFTER ? null : QuietDraws.isDrawn(line, labels) ? Result.DRAW : result);
    }

    private @Nullable SearchLabel deep(PlayedLine line) {
        SearchLabel label = labeller.label(line, DEEP_TIMES * nodes);
        return label == null || label.isProven() ? label : labeller.withAlternatives(line, label, ALTERNATIVES);
    }

    /** A move that a search would try and reject, and one or two answers. */
    private void playSideLine(PlayedLine from, SearchLabel rejecting) {
        PlayedLine line = openings.thenPlausible(from, 2.5);
        if (line.lastMove().equals(rejecting.best())) {
            return;
        }
        List<SearchLabel> labels = new ArrayList<>();
        for (int left = 1 + random.nextInt(PlayedGame.LONGEST_SIDE_LINE); left > 0; left--) {
            SearchLabel label = labeller.label(line, nodes);
            if (label == null || Math.abs(label.value()) >= WON_IN) {
                break;
            }
            labels.add(label);
            line = line.then(label.best());
        }
        keep(line, labels, null);
    }

    /** The side that was surprised gets to choose again a little earlier, with a deep search. */
    private void noteSurprise(PlayedLine line, List<SearchLabel> labels) {
        int now = labels.size() - 1;
        if (now < 6 || !surprises.isEmpty()) {
            return;
        }
        double change = Evaluator.winRate(labels.get(now).value())
                - Evaluator.winRate(labels.get(now - 2).value());
        if (Math.abs(change) > SURPRISE && random.nextDouble() < SURPRISES_REPLAYED) {
            PlayedLine earlier = change < 0 ? line : line.previous();
            for (int back = 1 + random.nextInt(2); back > 0; back--) {
                earlier = earlier.previous().previous();
            }
            surprises.add(earlier);
        }
    }

    private void keep(PlayedLine line, List<SearchLabel> labels, @Nullable Result result) {
        if (!labels.isEmpty()) {
            played.add(line.asGame(labels, result));
        }
    }
}
