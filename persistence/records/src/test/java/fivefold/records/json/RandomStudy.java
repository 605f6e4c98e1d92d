package fivefold.records.json;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Glyph;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Question;
import fivefold.game.study.Rating;
import fivefold.game.study.Reason;
import fivefold.game.study.Review;
import fivefold.game.study.Score;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A small study that may use anything the model has. */
public final class RandomStudy {
    private static final List<String> PIECES = List.of(
            "word", " ", "\n", "\r", "\t", "\0", "\"", "'", "\\", "//", "五", "😀", "\uD83D", "\uDE00", "\uFEFF",
            "\u2028");

    private static final int DEPTH = 9;

    private final Random random;

    private RandomStudy(long seed) {
        random = new Random(seed);
    }

    public static Study of(long seed) {
        RandomStudy source = new RandomStudy(seed);
        return new Study(source.several(1, 2, source::chapter), source.rarely(), source.extras());
    }

    private Chapter chapter() {
        Position start = Position.empty(oneOf(Rule.values()), random.nextInt(5, 23));
        for (Point stone : freePoints(start, random.nextInt(3) * 4)) {
            start = start.withStone(stone, oneOf(Side.values())).withTurn(oneOf(Side.values()));
        }
        return new Chapter(text(), start, random.nextBoolean(), info(start), node(Move.PASS, start, DEPTH), extras());
    }

    private GameInfo info(Position start) {
        if (random.nextBoolean()) {
            return GameInfo.NONE;
        }
        OpeningPlay opening = new OpeningPlay(
                text(), several(0, 2, () -> random.nextInt(1, 6)), freePoints(start, random.nextInt(3)));
        return new GameInfo(
                Map.of(oneOf(GameInfo.Tag.values()), text()), rarely() ? null : oneOf(Result.values()), opening);
    }

    private Node node(Move move, Position position, int depth) {
        int branches = depth == 0 ? 0 : rarely() ? random.nextInt(4) : 1;
        List<Node> children = several(branches, branches, () -> {
            Move next = rarely() ? Move.PASS : freePoints(position, 1).get(0);
            return node(next, position.play(next), depth - 1);
        });
        Notes notes = rarely() ? notes(position) : Notes.NONE;
        notes = rarely() ? notes.withQuestion(question(position)) : notes;
        notes = rarely() ? notes.withPageTitle(text()) : notes;
        boolean reviewed = depth < DEPTH && rarely();
        return Node.of(move, reviewed ? notes.withReview(review(position)) : notes, children);
    }

    private Notes notes(Position position) {
        return new Notes(
                text(),
                rarely() ? oneOf(Glyph.values()) : null,
                marks(position.size()),
                rarely() ? analysis(position) : null,
                rarely() ? signpost() : Signpost.NONE,
                extras());
    }

    private Question question(Position position) {
        return new Question(
                text(),
                freePoints(position, random.nextInt(3)),
                several(0, 2, this::text),
                rarely() ? Map.of() : Map.of(freePoints(position, 1).get(0), text()));
    }

    private Review review(Position position) {
        Supplier<Judgement.Line> line =
                () -> new Judgement.Line(line(position).score(), freePoints(position, random.nextInt(3)));
        Judgement judgement = new Judgement(
                rarely() ? null : oneOf(Grade.values()),
                rarely(),
                line.get(),
                line.get(),
                rarely() ? null : new Reason(oneOf(Reason.Kind.values()), freePoints(position, 2)),
                new Judgement.Effort(
                        text(),
                        Duration.ofMillis(random.nextInt(900)),
                        Duration.ofNanos(87_500_000),
                        random.nextInt(30),
                        rarely()),
                rarely() ? several(1, 3, line) : List.of());
        return rarely() ? Review.SUGGESTED : new Review(judgement, false);
    }

    private Signpost signpost() {
        Rating rating = new Rating(
                oneOf(Rating.Verdict.values()), random.nextInt(5) - 2, random.nextInt(3), oneOf(Rating.Bound.values()));
        return new Signpost(text(), random.nextBoolean(), random.nextBoolean() ? rating : null);
    }

    private Marks marks(int size) {
        Supplier<Point> point = () -> Point.of(random.nextInt(size), random.nextInt(size));
        Marks marks = Marks.NONE;
        while (random.nextBoolean()) {
            marks = switch (random.nextInt(3)) {
                case 0 -> marks.toggle(point.get(), oneOf(Marks.Symbol.values()));
                case 1 -> marks.withLabel(point.get(), text());
                default -> marks.toggle(new Marks.Arrow(point.get(), point.get()));
            };
        }
        return marks;
    }

    private Evaluation analysis(Position position) {
        Duration time = Duration.ofNanos(random.nextLong(100_000_000_000_000L));
        return new Evaluation(
                text(), random.nextInt(40), random.nextLong(Long.MAX_VALUE), time, several(0, 3, () -> line(position)));
    }

    private Candidate line(Position position) {
        Score score = rarely()
                ? new Score.Proven(random.nextInt(1, 30))
                : new Score.Estimate(random.nextInt(900), random.nextDouble());
        return new Candidate(
                freePoints(position, random.nextInt(1, 4)),
                random.nextBoolean() ? score : score.negated(),
                random.nextInt(40),
                rarely() ? OptionalLong.of(random.nextLong(Long.MAX_VALUE)) : OptionalLong.empty(),
                rarely() ? OptionalDouble.of(random.nextDouble() / 1e9) : OptionalDouble.empty());
    }

    private Extras extras() {
        return rarely() ? new Extras(Map.of("other:五" + random.nextInt(9), text())) : Extras.NONE;
    }

    private String text() {
        return String.join("", several(0, 4, () -> PIECES.get(random.nextInt(PIECES.size()))));
    }

    private List<Point> freePoints(Position position, int count) {
        List<Point> free = new ArrayList<>(position.freePoints());
        Collections.shuffle(free, random);
        return free.subList(0, count);
    }

    private <T> List<T> several(int least, int most, Supplier<T> one) {
        return Stream.generate(one).limit(random.nextInt(least, most + 1)).toList();
    }

    private <T> T oneOf(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private boolean rarely() {
        return random.nextInt(4) == 0;
    }
}
