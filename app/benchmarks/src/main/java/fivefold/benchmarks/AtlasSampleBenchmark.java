package fivefold.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import fivefold.database.atlas.InstalledAtlas;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.text.Ids;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Searches fifth moves anew that are drawn at random from an atlas, to see how often a verdict of each certainty stands. The
 * arguments are the atlas, the nodes of a search, and how many to draw of each kind.
 */
public final class AtlasSampleBenchmark {
    private static final int FOURTH_MOVES = 8;
    private static final long SEED = 1;

    private AtlasSampleBenchmark() {}

    public static void main(String[] arguments) {
        long nodes = Long.parseLong(arguments[1]);
        int count = Integer.parseInt(arguments[2]);
        List<AtlasPosition> fifths =
                requireNonNull(InstalledAtlas.only(Path.of(arguments[0])).ask(AtlasSampleBenchmark::fifthMoves));
        Map<String, List<AtlasPosition>> byKind = fifths.stream()
                .filter(fifth -> fifth.verdict().support() < AtlasVerdict.supportOf(nodes))
                .collect(groupingBy(fifth -> kindOf(fifth.verdict()), TreeMap::new, toCollection(ArrayList::new)));
        byKind.forEach((kind, all) -> {
            Collections.shuffle(all, new Random(SEED));
            List<AtlasPosition> drawn = all.subList(0, Math.min(all.size(), count));
            long standing = drawn.stream().filter(fifth -> stands(fifth, nodes)).count();
            System.out.printf("%s: %d in all; %d of %d stand%n", kind, all.size(), standing, drawn.size());
        });
    }

    /** Those after the best fourth moves of each opening, which are the ones that players meet. */
    private static List<AtlasPosition> fifthMoves(Atlas atlas) {
        Set<Long> seen = new HashSet<>();
        return Stream.of(Opening.values())
                .flatMap(opening -> Stream.ofNullable(
                        OpeningAdvice.at(atlas, Opening.board().play(opening.moves()), OpeningTerms.RIF)))
                .flatMap(advice -> advice.moves().stream()
                        .limit(FOURTH_MOVES)
                        .map(fourth -> atlas.after(advice.found(), fourth.move())))
                .flatMap(fourth -> fourth.moves().stream().map(fifth -> atlas.after(fourth, fifth.move())))
                .filter(fifth -> !fifth.verdict().isProven()
                        && seen.add(fifth.position().key().value()))
                .toList();
    }

    private static String kindOf(AtlasVerdict verdict) {
        return (verdict.winner() == null ? "even, " : "won, ") + Ids.of(verdict.certainty());
    }

    private static boolean stands(AtlasPosition fifth, long nodes) {
        Position position = fifth.position();
        try (EngineSession session = new BuiltInEngine().open()) {
            double rate = session.analyze(position, Request.UNLIMITED.withNodes(nodes), sofar -> {}, () -> false)
                    .evaluation()
                    .lines()
                    .get(0)
                    .score()
                    .winRate();
            double black = position.toMove() == Side.BLACK ? rate : 1 - rate;
            System.out.printf(
                    "  %s: Black had %.2f, and has %.2f%n",
                    position, fifth.verdict().blackWinRate(), black);
            return new AtlasVerdict((int) Math.round(black * AtlasVerdict.WHOLE), 0).winner()
                    == fifth.verdict().winner();
        }
    }
}
