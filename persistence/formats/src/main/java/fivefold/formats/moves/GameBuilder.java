package fivefold.formats.moves;

import fivefold.formats.games.Game;
import fivefold.formats.games.Games;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses the board for a game of move text, and begins the game on it. */
final class GameBuilder {
    private static final Messages TEXT = MoveTextFormat.TEXT;

    private GameBuilder() {}

    /** {@code statedSize} is 0 if the text names none. */
    static Board boardFor(int statedSize, Stream<Move> moves, Supplier<String> place, Games games) {
        if (statedSize > 0) {
            return new Board(statedSize, false);
        }
        int preferred = games.sink().preferredSize();
        Board board = Board.holding(moves, preferred);
        if (board.skipsI()) {
            games.remark(TEXT, "doubt.columnI", place);
        } else if (board.size() != preferred) {
            games.sink().warn(TEXT.get("size.grown", preferred, place.get(), board.size()));
        }
        return board;
    }

    /** A game with the set-up and its moves. A {@link GameException} says why the stones cannot stand. */
    static Game begin(SetUp setUp, Board board, Supplier<String> place, Games games) throws RecordException {
        if (setUp.equals(SetUp.EMPTY)) {
            return games.begin(board.size(), place);
        }
        Game game = games.begin(setUp.start(games.sink().preferredRule(), board), place);
        if (setUp.turn() == null && !setUp.isBalanced()) {
            games.remark(TEXT, "doubt.turn", place);
        }
        if (setUp.rule() != null) {
            game.rule(setUp.rule());
        }
        for (Move move : setUp.moves()) {
            game.play(board.placed(move));
        }
        return game;
    }
}
