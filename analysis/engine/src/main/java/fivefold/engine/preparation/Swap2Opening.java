package fivefold.engine.preparation;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Glyph;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Three stones that leave the game even, and the best line from there.
 *
 * @param stones Black's, White's and Black's
 * @param turns White's first
 */
public record Swap2Opening(List<Point> stones, List<Turn> turns) {
    /** How many moves are ranked at each turn. A turn at which they all hold counts as having so many. */
    static final int RANKED = 6;

    /** The opponent chooses the colour, so the easier one decides. */
    static final Comparator<Swap2Opening> NARROWEST_FIRST = Comparator.comparingInt(
                    (Swap2Opening opening) -> Math.max(opening.paths(Side.WHITE), opening.paths(Side.BLACK)))
            .thenComparingInt(opening -> Math.min(opening.paths(Side.WHITE), opening.paths(Side.BLACK)));

    private static final Messages TEXT = Messages.of(Swap2Opening.class);

    /** A move holds if it loses less of the win rate than this. */
    private static final double HOLDS = 0.1;

    private static final double MISTAKE = 0.25;

    /** A position of the best line with its best moves, of which no two are mirror images. */
    public record Turn(Position position, Evaluation ranking) {
        Candidate best() {
            return ranking.lines().get(0);
        }

        int width() {
            int holding = (int)
                    ranking.lines().stream().filter(line -> loss(line) < HOLDS).count();
            return holding == ranking.lines().size() ? RANKED : holding;
        }

        private double loss(Candidate line) {
            return best().score().winRate() - line.score().winRate();
        }
    }

    public double blackWinRate() {
        return 1 - turns.get(0).best().score().winRate();
    }

    public List<Point> line() {
        return turns.stream().map(turn -> turn.best().move()).toList();
    }

    /** How many moves hold at each of a side's turns. */
    public List<Integer> widths(Side side) {
        return turns.stream()
                .filter(turn -> turn.position.toMove() == side)
                .map(Turn::width)
                .toList();
    }

    /** Such as "1/2/6+". */
    public String widthsInWords(Side side) {
        return widths(side).stream()
                .map(width -> width + (width == RANKED ? "+" : ""))
                .collect(Collectors.joining("/"));
    }

    /** It starts from the three stones, so that a drill does not ask for them. */
    Chapter chapter(int rank) {
        List<Node> below = List.of();
        Notes notes = Notes.NONE;
        for (int ply = turns.size() - 1; ply >= 0; ply--) {
            Turn turn = turns.get(ply);
            List<Node> moves = new ArrayList<>(List.of(Node.of(turn.best().move(), notes, below)));
            turn.ranking.lines().stream().skip(1).forEach(line -> moves.add(alternative(turn, line)));
            below = moves;
            notes = Notes.NONE.withAnalysis(turn.ranking);
        }
        String white = widthsInWords(Side.WHITE);
        String black = widthsInWords(Side.BLACK);
        return Chapter.of(turns.get(0).position)
                .withTitle(TEXT.get("title", rank, Notation.spaced(stones), white, black))
                .withRoot(Node.of(
                        Move.PASS, notes.withComment(TEXT.get("comment", blackWinRate(), white, black)), below));
    }

    /** Each comes with its answer, so that a drill can ask for that. */
    private static Node alternative(Turn turn, Candidate line) {
        double loss = turn.loss(line);
        Notes notes = loss < HOLDS
                ? Notes.NONE
                : Notes.NONE
                        .withGlyph(loss < MISTAKE ? Glyph.DUBIOUS : Glyph.MISTAKE)
                        .withComment(TEXT.get(
                                "fails",
                                Words.of(turn.position.toMove()),
                                line.score().winRate()));
        return Node.of(
                line.move(),
                notes,
                Node.chain(line.pv().stream().skip(1).limit(1).toList()));
    }

    private int paths(Side side) {
        return widths(side).stream().reduce(1, (one, other) -> one * other);
    }
}
