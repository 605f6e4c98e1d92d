package fivefold.scene;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.ShownBoard;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.study.library.Continuation;
import fivefold.study.library.Place;
import fivefold.study.library.Surroundings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a picture of the board can show.
 *
 * @param moves those that led to the position, the last one last
 * @param node the tree's node for the position, with its marks and its own continuations
 * @param continuations the node's own and those stored elsewhere
 * @param layers the overlays that are drawn, so that each keeps clear only of what is there
 * @param wood the colour of the board, for patches that hide the grid
 */
public record BoardState(
        Position position,
        List<Move> moves,
        Node node,
        Scores scores,
        List<Continuation> continuations,
        List<? extends BoardOverlay> layers,
        Ink wood,
        ProofMarks proofs)
        implements ShownBoard {
    /** A board that shows nothing of proofs. */
    public BoardState(
            Position position,
            List<Move> moves,
            Node node,
            Scores scores,
            List<Continuation> continuations,
            List<? extends BoardOverlay> layers,
            Ink wood) {
        this(position, moves, node, scores, continuations, layers, wood, ProofMarks.NONE);
    }

    /** All that is known of a board. Fivefold's own boards know more than a {@link ShownBoard} tells. */
    public static BoardState of(ShownBoard board) {
        return board instanceof BoardState state
                ? state
                : new BoardState(
                        board.position(),
                        board.moves(),
                        board.node(),
                        Scores.none(board.position().toMove()));
    }
    /** A node that is seen by itself. */
    public BoardState(Position position, List<Move> moves, Node node, Scores scores) {
        this(
                position,
                moves,
                node,
                scores,
                Surroundings.own(new Place(NodePath.ROOT, node, Symmetry.IDENTITY), position.size())
                        .continuations(),
                List.of(),
                BoardScene.WOOD);
    }

    @Override
    public @Nullable Evaluation evaluation() {
        return scores.main();
    }

    public @Nullable Point lastStone() {
        return !moves.isEmpty() && moves.get(moves.size() - 1) instanceof Point point ? point : null;
    }

    /** Whether the author drew a symbol or a label on the point, which other figures then keep clear of. */
    public boolean isMarked(Point point) {
        Marks marks = node.notes().marks();
        return marks.symbols().containsKey(point) || marks.labels().containsKey(point);
    }

    /** Whether the point shows its part in a proof, in place of its board text and its score. */
    boolean hasProofMark(Point point) {
        return proofs.marks().containsKey(point) && !isMarked(point);
    }

    BoardState under(List<? extends BoardOverlay> overlays) {
        ProofMarks shown = overlays.contains(Layer.PROOFS) ? proofs : ProofMarks.NONE;
        return new BoardState(position, moves, node, scores, continuations, overlays, wood, shown);
    }

    /** Without what the record says of the position and its continuations. */
    BoardState withoutNotes() {
        return new BoardState(position, moves, Node.EMPTY_ROOT, scores, List.of(), layers, wood, proofs);
    }

    /** Only the stones. */
    BoardState bare() {
        return new BoardState(position, moves, Node.EMPTY_ROOT, Scores.none(position.toMove()));
    }

    /** Without scores and proofs. */
    public BoardState unanalysed() {
        return new BoardState(position, moves, node, Scores.none(position.toMove()), continuations, layers, wood);
    }

    public BoardState on(Ink surface) {
        return new BoardState(position, moves, node, scores, continuations, layers, surface, proofs);
    }
}
