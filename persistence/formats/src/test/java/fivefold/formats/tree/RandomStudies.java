package fivefold.formats.tree;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Rating;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Small random studies that may use anything the model has, for a test to cut down to what its format holds. */
public final class RandomStudies {
    private static final List<String> PIECES =
            List.of("word", " ", "\n", "\\", "]", "[", ":", ";", "(", "五子棋", "黑棋必胜", "é", "😀", "a");

    private final Random random;

    private RandomStudies(long seed) {
        random = new Random(seed);
    }

    public static Study any(long seed) {
        RandomStudies source = new RandomStudies(seed);
        return new Study(source.several(1, 3, source::chapter), Extras.NONE);
    }

    /** One tree from the start. */
    public static Chapter from(Position start, long seed) {
        return Chapter.of(start).withRoot(new RandomStudies(seed).node(Move.PASS, start, 8));
    }

    /** The same moves with other notes. */
    public static Node annotated(Node node, UnaryOperator<Notes> change) {
        return Node.of(
                node.move(),
                change.apply(node.notes()),
                node.children().stream().map(child -> annotated(child, change)).toList());
    }

    private Chapter chapter() {
        Position start = Position.empty(oneOf(Rule.values()), random.nextInt(5, 23));
        for (Point stone : freePoints(start, random.nextInt(3) * 3)) {
            start = start.withStone(stone, oneOf(Side.values()));
        }
        start = start.withTurn(oneOf(Side.values()));
        OpeningPlay opening = new OpeningPlay(
                oneOf(new String[] {"", "swap2", "soosyrv-8", "my own"}),
                several(0, 2, () -> random.nextInt(1, 6)),
                freePoints(start, random.nextInt(3)),
                start.stoneCount() % 2 == 1);
        GameInfo info = new GameInfo(
                Map.of(oneOf(GameInfo.Tag.values()), "x" + text() + "x"),
                rarely() ? null : oneOf(Result.values()),
                opening);
        return new Chapter(
                rarely() ? "x" + text() + "x" : "",
                start,
                false,
                rarely() ? GameInfo.NONE : info,
                node(Move.PASS, start, 8),
                Extras.NONE);
    }

    private Node node(Move move, Position position, int depth) {
        int branches = depth == 0 ? 0 : rarely() ? random.nextInt(4) : 1;
        List<Node> children = several(branches, branches, () -> {
            Move next = random.nextInt(12) == 0
                    ? Move.PASS
                    : freePoints(position, 1).get(0);
            return node(next, position.play(next), depth - 1);
        });
        return Node.of(move, random.nextBoolean() ? notes(position.size(), children) : Notes.NONE, children);
    }

    private Notes notes(int size, List<Node> children) {
        Supplier<Point> point =
                () -> rarely() && !children.isEmpty() && children.get(0).move() instanceof Point next
                        ? next
                        : Point.of(random.nextInt(size), random.nextInt(size));
        Marks marks = Marks.NONE;
        while (random.nextBoolean()) {
            marks = switch (random.nextInt(3)) {
                case 0 -> marks.toggle(point.get(), oneOf(Marks.Symbol.values()));
                case 1 -> marks.withLabel(point.get(), text());
                default -> marks.toggle(new Marks.Arrow(point.get(), point.get()));
            };
        }
        Rating rating = new Rating(
                oneOf(Rating.Verdict.values()),
                random.nextInt(-300, 300),
                random.nextInt(30),
                oneOf(Rating.Bound.values()));
        Signpost signpost = new Signpost(text(), rarely(), rarely() ? rating : null);
        return new Notes(text(), rarely() ? oneOf(Glyph.values()) : null, marks, null, signpost, Extras.NONE);
    }

    private String text() {
        return String.join("", several(0, 3, () -> PIECES.get(random.nextInt(PIECES.size()))));
    }

    private List<Point> freePoints(Position position, int count) {
        List<Point> free = new ArrayList<>(position.freePoints());
        return several(count, count, () -> free.remove(random.nextInt(free.size())));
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
