package fivefold.product;

import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Solution;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.rules.Direction;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Shapes;
import fivefold.game.rules.Threats;
import fivefold.game.text.Ids;
import fivefold.game.words.Words;
import fivefold.study.lessons.Page;
import fivefold.study.mentions.Mentions;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks what the course says of a position, with the rules and the solver. Wording that it does not know fails. */
final class Claims {
    private static final String POINT = "([a-o]\\d+)";
    private static final String SIDE = "(Black|White)";
    private static final long NODES = 300_000;

    private final Solver solver = new Solver();
    private final Position position;
    private final List<Move> moves;
    private final Map<Pattern, Predicate<MatchResult>> known = new LinkedHashMap<>();

    Claims(Page page) {
        position = page.position();
        moves = page.moves();
        know(
                SIDE + " at " + POINT + " makes (?:only )?(.+)",
                said -> makes(position.withTurn(side(said, 1)), point(said, 2)).equals(said.group(3)));
        know(
                POINT + " is forbidden: it makes an? (.+)",
                said -> position.foulAt(point(said, 1)) != null
                        && Words.of(position.foulAt(point(said, 1))).equals(said.group(2)));
        know(POINT + " is allowed", said -> position.isFree(point(said, 1)) && position.foulAt(point(said, 1)) == null);
        know("After " + POINT + ", " + SIDE + " (wins|has no win) by (fours|threats)", said -> {
            Position after = position.play(point(said, 1)).withTurn(side(said, 2));
            return solve(after, said.group(4))
                    == (said.group(3).equals("wins") ? Solution.Status.WIN : Solution.Status.NONE);
        });
        know(
                SIDE + " (?:now )?(?:threatens|has) a win by (fours|threats)",
                said -> solve(position.withTurn(side(said, 1)), said.group(2)) == Solution.Status.WIN);
        know(
                SIDE + " has won",
                said -> position.outcome() != null && position.outcome().result() == Result.wonBy(side(said, 1)));
        know(SIDE + " cannot stop it", said -> position.toMove() == side(said, 1) && isLost(position, "threats"));
    }

    /** A sentence is a claim if it names a point, or says that a side wins or cannot help losing. */
    Stream<String> falseOnesIn(String text) {
        return Pattern.compile("(?<=[.!?])\\s+")
                .splitAsStream(text)
                .filter(sentence -> !Mentions.runsIn(sentence, position.size()).isEmpty()
                        || sentence.matches(SIDE + " (now )?(wins|threatens|has|cannot).*"))
                .filter(sentence -> known.entrySet().stream().noneMatch(claim -> {
                    Matcher said = claim.getKey().matcher(sentence);
                    return said.matches() && claim.getValue().test(said);
                }));
    }

    /** Every move that does what a prompt asks. */
    List<Point> answersTo(String prompt) {
        Predicate<Point> right = switch (prompt) {
            case "Make five.", "Make an open four.", "Make an open three.", "Make a four-three." ->
                move -> ("Make " + makes(position, move) + ".").equals(prompt);
            case "Win by fours." ->
                move -> Threats.madeAt(position, move).compareTo(Shape.FOUR) >= 0
                        && isLost(position.play(move), "fours");
            case "Win by threats, beginning with a three or a four." ->
                move -> Threats.madeAt(position, move).compareTo(Shape.OPEN_THREE) >= 0
                        && isLost(position.play(move), "threats");
            case "Stop the five." -> Threats.blocks(position)::contains;
            case "Stop the open four." ->
                move -> Threats.openThree(position.play(move), position.toMove().opponent())
                        .isEmpty();
            case "Leave no win by fours." -> move -> solve(position.play(move), "fours") == Solution.Status.NONE;
            default -> move -> prompt.equals("Complete " + opening(move) + ".");
        };
        return position.freePoints().stream()
                .filter(move -> Threats.isAllowed(position, position.toMove(), move))
                .filter(right)
                .toList();
    }

    private String opening(Point third) {
        Opening opening = Opening.of(
                Position.empty(Rule.RENJU, 15),
                Stream.concat(moves.stream(), Stream.of(third)).toList());
        return opening == null ? "" : opening.english();
    }

    /** Whether the solver wins against every allowed reply. */
    private boolean isLost(Position defending, String kind) {
        if (defending.outcome() != null) {
            return defending.outcome().result()
                    == Result.wonBy(defending.toMove().opponent());
        }
        return defending.freePoints().stream()
                .filter(reply -> Threats.isAllowed(defending, defending.toMove(), reply))
                .sorted(Comparator.comparing((Point reply) -> Threats.madeAt(
                                defending.withTurn(defending.toMove().opponent()), reply))
                        .reversed())
                .allMatch(reply -> solve(defending.play(reply), kind) == Solution.Status.WIN);
    }

    private Solution.Status solve(Position attacking, String kind) {
        return solver.solve(attacking, kind.equals("fours") ? Attack.VCF : Attack.VCT, NODES, () -> false)
                .status();
    }

    private static String makes(Position before, Point move) {
        List<Shape> shapes = Stream.of(Direction.values())
                .map(line -> Shapes.madeBy(before, before.toMove(), move, line))
                .toList();
        if (Collections.max(shapes) == Shape.FOUR && shapes.contains(Shape.OPEN_THREE)) {
            return "a four-three";
        }
        String name = Words.of(Collections.max(shapes));
        return name.equals("five") ? name : (name.startsWith("o") ? "an " : "a ") + name;
    }

    private void know(String wording, Predicate<MatchResult> check) {
        known.put(Pattern.compile(wording + "\\."), check);
    }

    private static Side side(MatchResult said, int group) {
        return Ids.find(Side.class, said.group(group));
    }

    private static Point point(MatchResult said, int group) {
        return Notation.parsePoint(said.group(group));
    }
}
