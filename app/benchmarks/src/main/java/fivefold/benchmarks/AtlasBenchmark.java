package fivefold.benchmarks;

import fivefold.database.atlas.InstalledAtlas;
import fivefold.engine.builtin.SharedPositions;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.text.Ids;
import fivefold.game.words.Words;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.AtlasWords;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Sets an atlas against theory, and times its look-ups. The arguments are the atlas and the folder of test positions. */
public final class AtlasBenchmark {
    private static final List<String> VERDICTS = List.of("black", "even", "white");

    private AtlasBenchmark() {}

    public static void main(String[] arguments) {
        AtlasSource source = InstalledAtlas.only(Path.of(arguments[0]));
        SharedPositions tables = new SharedPositions(Path.of(arguments[1]));
        VERDICTS.forEach(theory -> compare(source, theory, tables.fifthMoves(theory)));

        for (Opening opening : Opening.values()) {
            OpeningAdvice advice =
                    source.<OpeningAdvice>ask(atlas -> OpeningAdvice.at(atlas, positionOf(opening), OpeningTerms.RIF));
            System.out.printf(
                    "%-10s theory: %-22s atlas: %s%n",
                    opening.english(),
                    Words.of(opening.verdict()),
                    advice == null ? "none" : AtlasWords.sentence(advice.verdict()));
        }

        List<Position> fifths = VERDICTS.stream()
                .flatMap(theory -> tables.fifthMoves(theory).stream())
                .toList();
        List<Position> openings =
                Stream.of(Opening.values()).map(AtlasBenchmark::positionOf).toList();
        time("a fifth move", fifths, position -> source.ask(atlas -> atlas.at(position)));
        time("an opening", openings, position -> source.ask(atlas -> atlas.at(position)));
        time(
                "an opening under a rule",
                openings,
                position -> source.ask(atlas -> OpeningAdvice.at(atlas, position, OpeningTerms.RIF)));
    }

    private static void compare(AtlasSource source, String theory, List<Position> positions) {
        List<AtlasVerdict> held = positions.stream()
                .flatMap(position -> Stream.ofNullable(source.<AtlasPosition>ask(atlas -> atlas.at(position))))
                .map(AtlasPosition::verdict)
                .toList();
        System.out.printf("theory %s: %d positions, %d in the atlas%n", theory, positions.size(), held.size());
        for (String ours : VERDICTS) {
            List<AtlasVerdict> same = held.stream()
                    .filter(verdict -> nameOf(verdict).equals(ours))
                    .toList();
            System.out.printf(
                    "  atlas %s: %d, of which %d proven%n",
                    ours,
                    same.size(),
                    same.stream().filter(AtlasVerdict::isProven).count());
        }
    }

    /** With opening the file each time, as the window does. */
    private static void time(String what, List<Position> positions, Consumer<Position> lookUp) {
        positions.forEach(lookUp);
        double[] millis = positions.stream()
                .mapToDouble(position -> {
                    long start = System.nanoTime();
                    lookUp.accept(position);
                    return (System.nanoTime() - start) / 1e6;
                })
                .sorted()
                .toArray();
        System.out.printf(
                "%s: median %.1f ms, slowest %.1f ms%n", what, millis[millis.length / 2], millis[millis.length - 1]);
    }

    private static Position positionOf(Opening opening) {
        return Opening.board().play(opening.moves());
    }

    private static String nameOf(AtlasVerdict verdict) {
        Side winner = verdict.winner();
        return winner == null ? "even" : Ids.of(winner);
    }
}
