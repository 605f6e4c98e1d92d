package fivefold.formats.moves;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The move text of one game in a cell of a sheet, and what the other cells of its row say about the start.
 *
 * @param size 0 if they name none
 * @param turn null if they do not say
 */
public record MoveCell(
        TextLine text,
        int size,
        List<Point> black,
        List<Point> white,
        @Nullable Side turn) {
    /** A game's start and main line, as such a cell holds them. */
    public static String textOf(Chapter game) {
        return MoveTextWriter.textOf(game);
    }

    /** Begins the game and plays the moves. A {@link GameException} says why the cells make no game. */
    public GameDraft play(GameDrafts games) throws IOException, RecordException {
        TextLines lines = new TextLines(Reader.nullReader());
        lines.putBack(text.text().isEmpty() ? List.of() : List.of(text));
        Passage passage = new Passages(lines).next(false);
        if (passage instanceof Passage.Text || passage instanceof Passage.Numbers) {
            throw new GameException(MoveTextFormat.TEXT.get("cell.noMoves", Messages.excerpt(text.text())));
        }
        SetUp setUp = passage instanceof Passage.Given given
                ? given.setUp().get()
                : new SetUp(0, black, white, turn, List.of(), null);
        MoveLine moves = passage instanceof MoveLine line ? line : MoveLine.of(List.of());
        AssumedBoard board = GameBuilder.boardFor(
                setUp.size() > 0 ? setUp.size() : size,
                Stream.concat(setUp.everyMove(), moves.moves().stream()),
                text::place,
                games);
        GameDraft game = GameBuilder.begin(setUp, board, text::place, games);
        game.introduce(moves.label());
        LinePlayer.play(List.of(moves), board, game, games);
        return game;
    }
}
