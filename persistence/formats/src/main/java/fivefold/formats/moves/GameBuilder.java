package fivefold.formats.moves;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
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
    static AssumedBoard boardFor(int statedSize, Stream<Move> moves, Supplier<String> place, GameDrafts games) {
        if (statedSize > 0) {
            return new AssumedBoard(statedSize, false);
        }
        int preferred = games.sink().preferredSize();
        AssumedBoard board = AssumedBoard.holding(moves, preferred);
        if (board.skipsI()) {
            games.remark(TEXT, "doubt.columnI", place);
        } else if (board.size() != preferred) {
            games.sink().warn(TEXT.get("size.grown", preferred, place.get(), board.size()));
        }
        return board;
    }

    /** A game with the set-up and its moves. A {@link GameException} says why the stones cannot stand. */
    static GameDraft begin(SetUp setUp, AssumedBoard board, Supplier<String> place, GameDrafts games)
            throws RecordException {
        if (setUp.equals(SetUp.EMPTY)) {
            return games.begin(board.size(), place);
        }
        GameDraft game = games.begin(setUp.start(games.sink().preferredRule(), board), place);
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
