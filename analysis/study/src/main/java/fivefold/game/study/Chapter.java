package fivefold.game.study;

import fivefold.game.Move;
import fivefold.game.Position;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game, a position or an opening tree. Whoever builds the tree sees to it that no move lands on a taken point or off
 * the board; it may hold forbidden moves, and moves after the end.
 *
 * @param title may be empty
 * @param start the rule, the size, the set-up stones and who moves first
 * @param ruleAssumed whether the rule is a guess, because the source named none
 * @param info the players, the event and the recorded result
 * @param root stands for the start; its notes are about that position, and its move is never played
 * @param extras the chapter's fields that its format did not understand
 */
public record Chapter(String title, Position start, boolean ruleAssumed, GameInfo info, Node root, Extras extras) {
    /** Judges the start again as a set-up, so a foul that led to it is forgotten. */
    public Chapter {
        // A start has no past: only its stones are saved, so only they may decide it.
        start = start.withTurn(start.toMove());
    }

    /** A chapter with no moves. */
    public static Chapter of(Position start) {
        return new Chapter("", start, false, GameInfo.NONE, Node.EMPTY_ROOT, Extras.NONE);
    }

    /** A chapter of one line. A {@link fivefold.game.GameException} names a move that cannot be played. */
    public static Chapter ofLine(Position start, List<? extends Move> moves) {
        start.play(moves);
        return of(start).withRoot(Node.EMPTY_ROOT.withChildren(Node.chain(moves)));
    }

    /** The title, or else the players; may be empty. */
    public String heading() {
        return !title.isEmpty()
                ? title
                : Stream.of(info.get(GameInfo.Tag.BLACK), info.get(GameInfo.Tag.WHITE))
                        .filter(name -> !name.isEmpty())
                        .collect(Collectors.joining(" – "));
    }

    /** Replays the moves from the start. A path that the tree lacks is an {@link IndexOutOfBoundsException}. */
    public Position positionAt(NodePath path) {
        return start.play(root.movesAlong(path));
    }

    /** The path to the last move of the main line. */
    public NodePath mainLineEnd() {
        return root.endOfLine(NodePath.ROOT);
    }

    /** The moves of the main line. */
    public List<Move> mainLine() {
        return root.movesAlong(mainLineEnd());
    }

    /** A copy with another title; "" for none. */
    public Chapter withTitle(String other) {
        return new Chapter(other, start, ruleAssumed, info, root, extras);
    }

    /** A copy with another start. Nothing checks that the tree's moves can still be played. */
    public Chapter withStart(Position other) {
        return new Chapter(title, other, ruleAssumed, info, root, extras);
    }

    /** A copy that says whether its rule is a guess. The rule itself stays. */
    public Chapter withRuleAssumed(boolean assumed) {
        return new Chapter(title, start, assumed, info, root, extras);
    }

    /** A copy with all of the game's information replaced. */
    public Chapter withInfo(GameInfo other) {
        return new Chapter(title, start, ruleAssumed, other, root, extras);
    }

    /** A copy with another tree. Nothing checks that its moves can be played. */
    public Chapter withRoot(Node other) {
        return new Chapter(title, start, ruleAssumed, info, other, extras);
    }
}
