package fivefold.engine.training;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.model.Evaluator;
import fivefold.engine.builtin.model.Model;
import fivefold.engine.builtin.model.Policy;
import fivefold.engine.builtin.model.Terms;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fits the engine's weights to the samples of {@link SelfPlay}: first to all rules together, then to each on its own.
 * The arguments are the folder to write the weights to, and the files of samples. One game in ten is held out.
 */
public final class Trainer {
    /** The score at which the odds are e to 1 in the fit, which sets the engine's units. */
    private static final double LOG_ODDS_SCORE = 250;
    /** The share of a target that is the game's result; the rest is the search's score, which is less noisy. */
    private static final double RESULT_SHARE = 0.3;
    /** How firmly the common weights are held to zero, and each rule's to the common ones. */
    private static final double COMMON_PULL = 10;

    private static final double RULE_PULL = 40;
    private static final int HELD_OUT_EVERY = 10;
    private static final int NUMBERS_A_LINE = 16;

    private final Map<Kind, List<Lesson>> lessons = new EnumMap<>(Kind.class);
    private final Random random = new Random(1);

    private enum Kind {
        VALUE(Terms.OF_VALUE, LOG_ODDS_SCORE * Evaluator.WEIGHTS_A_POINT, 40, 0.004),
        CALM(Terms.OF_PROMISE, Policy.LOG_ODDS, 5, 0.02),
        THREATENED(Terms.OF_PROMISE, Policy.LOG_ODDS, 20, 0.02);

        private final int terms;
        private final double unit;
        private final int epochs;
        private final double rate;

        Kind(int terms, double unit, int epochs, double rate) {
            this.terms = terms;
            this.unit = unit;
            this.epochs = epochs;
            this.rate = rate;
        }
    }

    private record Lesson(Rule rule, Side toMove, boolean heldOut, Example example) {}

    public static void main(String[] arguments) throws IOException {
        List<List<Sample>> games = new ArrayList<>();
        for (int index = 1; index < arguments.length; index++) {
            games.addAll(Sample.readGames(Path.of(arguments[index])));
        }
        for (Map.Entry<Rule, String> file :
                new Trainer().fit(games, System.out::println).entrySet()) {
            Files.writeString(Path.of(arguments[0], Ids.of(file.getKey()) + ".weights"), file.getValue());
        }
    }

    /** The text of each rule's file of weights. */
    Map<Rule, String> fit(List<List<Sample>> games, Consumer<String> report) {
        for (int game = 0; game < games.size(); game++) {
            boolean heldOut = random.nextInt(HELD_OUT_EVERY) == 0;
            for (Sample sample : games.get(game)) {
                learnFrom(sample, heldOut);
            }
        }
        Map<Rule, String> files = new EnumMap<>(Rule.class);
        for (Rule rule : Rule.values()) {
            List<Sample> samples = games.stream()
                    .flatMap(List::stream)
                    .filter(sample -> sample.rule() == rule)
                    .toList();
            files.put(
                    rule,
                    "# Written by the trainer, in the order of Terms.\nwinRateScale=%d\n"
                            .formatted(Calibration.bestScale(samples)));
        }
        lessons.forEach((kind, all) -> {
            float[] common = Fit.of(
                    examples(all, lesson -> !lesson.heldOut()),
                    new float[kind.terms],
                    COMMON_PULL,
                    kind.epochs,
                    kind.rate);
            for (Rule rule : Rule.values()) {
                for (Side side : rule == Rule.RENJU ? List.of(Side.values()) : List.of(Side.BLACK)) {
                    Predicate<Lesson> own =
                            lesson -> lesson.rule() == rule && (rule != Rule.RENJU || lesson.toMove() == side);
                    List<Example> taught = examples(all, own.and(lesson -> !lesson.heldOut()));
                    List<Example> unseen = examples(all, own.and(Lesson::heldOut));
                    float[] weights = Fit.of(taught, common, RULE_PULL, kind.epochs, kind.rate / 2);
                    String key = Model.key(Ids.of(kind), rule, side);
                    report.accept("%s %s: %d examples, held-out loss %.4f (common weights %.4f)"
                            .formatted(
                                    Ids.of(rule),
                                    key,
                                    taught.size(),
                                    Fit.meanLoss(unseen, weights),
                                    Fit.meanLoss(unseen, common)));
                    files.merge(rule, key + "=" + written(weights, kind.unit) + "\n", String::concat);
                }
            }
        });
        return files;
    }

    private void learnFrom(Sample sample, boolean heldOut) {
        // The policy looks at the last two moves, which a board knows only if they were played on it.
        int known = sample.moves().size() - 2;
        Position start =
                Position.empty(sample.rule(), Sample.SIZE).play(sample.moves().subList(0, known));
        Board board = new Board(start);
        sample.moves().subList(known, known + 2).forEach(move -> board.play(Cells.of((Point) move)));
        int mover = board.mover();
        if (board.canMake(mover ^ 1, Threat.FIVE) || sample.score() >= Score.WIN - 5) {
            return;
        }
        BiConsumer<Kind, Example> add = (kind, example) -> lessons.computeIfAbsent(kind, any -> new ArrayList<>())
                .add(new Lesson(sample.rule(), Side.values()[mover], heldOut, example));
        double expected = 1 / (1 + Math.exp(-sample.score() / LOG_ODDS_SCORE));
        add.accept(
                Kind.VALUE,
                Example.Value.of(
                        board,
                        Double.isNaN(sample.result())
                                ? expected
                                : expected + RESULT_SHARE * (sample.result() - expected)));
        // Where every move loses, the choice only puts the end off.
        if (sample.score() > -Score.WIN / 2) {
            boolean threatened = Defences.againstThree(board, new int[Defences.MAX_COUNT]) != Defences.UNTHREATENED;
            add.accept(
                    threatened ? Kind.THREATENED : Kind.CALM,
                    Example.Choice.of(board, Cells.of(sample.best()), random));
        }
    }

    private static List<Example> examples(List<Lesson> lessons, Predicate<Lesson> wanted) {
        return lessons.stream().filter(wanted).map(Lesson::example).toList();
    }

    private static String written(float[] weights, double unit) {
        return IntStream.range(0, weights.length)
                .mapToObj(term -> (term % NUMBERS_A_LINE == 0 ? "\\\n  " : "") + Math.round(weights[term] * unit))
                .collect(Collectors.joining(" "));
    }
}
