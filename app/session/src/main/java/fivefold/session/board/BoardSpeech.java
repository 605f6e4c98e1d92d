package fivefold.session.board;

import fivefold.game.Foul;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.List;

/** The board in words, for those who do not see it. */
public final class BoardSpeech {
    private static final Messages TEXT = Messages.of(BoardSpeech.class);

    private BoardSpeech() {}

    /** What a step has brought: the move, and whose turn it is. */
    public static String ofMove(Position position, List<Move> moves) {
        return moves.isEmpty()
                ? TEXT.get("spoken.start", Words.state(position))
                : TEXT.get(
                        "spoken.move",
                        moves.size(),
                        Words.of(position.toMove().opponent()),
                        moves.get(moves.size() - 1),
                        Words.state(position));
    }

    public static String ofPoint(Position position, Point point) {
        Side stone = position.stoneAt(point);
        Foul foul = position.foulAt(point);
        return stone != null
                ? TEXT.get("spoken.stone", point, Words.of(stone))
                : foul != null ? TEXT.get("spoken.forbidden", point, Words.of(foul)) : TEXT.get("spoken.free", point);
    }

    public static String ofStones(Position position) {
        String stones = TEXT.get(
                "spoken.stones",
                Words.board(position),
                listed(position.stones(Side.BLACK)),
                listed(position.stones(Side.WHITE)));
        List<Point> forbidden = position.forbiddenPoints();
        return forbidden.isEmpty() ? stones : TEXT.get("spoken.bans", stones, listed(forbidden));
    }

    private static String listed(List<Point> points) {
        return points.isEmpty()
                ? TEXT.get("spoken.none")
                : points.stream().map(Point::toString).collect(Words.listing());
    }
}
