package fivefold.training.tuning;

import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.search.SearchParameter;
import fivefold.engine.builtin.search.Selectivity;
import fivefold.engine.match.PairStatistics;
import fivefold.engine.match.Sprt;
import fivefold.training.games.GameLog;
import fivefold.training.selfplay.Contender;
import fivefold.training.selfplay.Duel;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Pairs of games from even openings, to tune by or to test by. All the games are kept. */
public final class Trials {
    private static final int EVEN_WITHIN = 220;
    private static final int PAIRS_A_REPORT = 100;

    private final GameLog games;
    private final PrintWriter log;
    private final long seed;
    private final Duel duel;

    public Trials(GameLog games, PrintWriter log) {
        this.games = games;
        this.log = log;
        this.seed = games.seed();
        this.duel = new Duel(seed, EVEN_WITHIN);
    }

    /** The usual settings, but for those that are named. */
    public static Selectivity with(Map<SearchParameter, Integer> changed) {
        return new Selectivity(setting -> changed.getOrDefault(setting, setting.value));
    }

    /** Reports the settings as they move. */
    public void tune(int nodes, int pairs, double rate) throws IOException {
        Spsa spsa = new Spsa(seed, rate);
        for (int played = 1; played <= pairs; played++) {
            Spsa.Trial trial = spsa.nextTrial();
            double points = play(
                    new Contender(Network::of, with(trial.first()), nodes),
                    new Contender(Network::of, with(trial.second()), nodes));
            spsa.learn(trial, 2 * points - 2);
            if (played % PAIRS_A_REPORT == 0 || played == pairs) {
                log.println(played + " pairs: " + spsa);
            }
        }
    }

    /** Reports the first contender's lead, until the sequential test decides or so many pairs are played. */
    public void test(Contender first, Contender second, Sprt sprt, int mostPairs) throws IOException {
        List<Integer> counts = new ArrayList<>(Collections.nCopies(5, 0));
        Sprt.Verdict verdict = Sprt.Verdict.UNDECIDED;
        for (int played = 1; played <= mostPairs && verdict == Sprt.Verdict.UNDECIDED; played++) {
            int halves = (int) (2 * play(first, second));
            counts.set(halves, counts.get(halves) + 1);
            PairStatistics results = new PairStatistics(counts);
            verdict = sprt.verdict(results);
            if (played % PAIRS_A_REPORT == 0 || played == mostPairs || verdict != Sprt.Verdict.UNDECIDED) {
                log.printf(
                        Locale.ROOT,
                        "%d pairs: %+.0f +- %.0f Elo, %s%n",
                        played,
                        results.elo(),
                        results.eloError(),
                        verdict);
            }
        }
    }

    private double play(Contender first, Contender second) throws IOException {
        Duel.Pair pair = duel.playPair(first, second);
        games.add(pair.first());
        games.add(pair.second());
        return pair.points();
    }
}
