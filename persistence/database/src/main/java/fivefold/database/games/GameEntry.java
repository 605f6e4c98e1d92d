package fivefold.database.games;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.notation.Dates;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.rules.Zobrist;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.symmetry.RunningKey;
import fivefold.game.text.Folding;
import fivefold.study.edit.AssumedRule;
import fivefold.study.play.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A game that is ready to be stored.
 *
 * @param keys of its start and of each position of its main line
 * @param moves the canonical name of each move
 * @param line the same for games whose main lines differ only in orientation
 */
record GameEntry(
        Chapter game,
        List<PositionKey> keys,
        List<Move> moves,
        long line,
        @Nullable Result result,
        @Nullable Opening opening) {
    private static final int FIRST_MOVES = 3;

    static GameEntry of(Chapter game) {
        List<Move> played = game.mainLine();
        RunningKey running = RunningKey.of(game.start());
        List<PositionKey> keys = new ArrayList<>(List.of(running.key()));
        List<Move> moves = new ArrayList<>();
        long line = running.key().value();
        for (Move move : played) {
            moves.add(running.canonical(move));
            running = running.after(move);
            keys.add(running.key());
            line = Zobrist.scramble(line) ^ running.key().value();
        }
        Result result = game.info().result();
        return new GameEntry(
                game,
                keys,
                moves,
                line,
                result != null ? result : AssumedRule.resultOnTheBoard(game),
                Opening.of(game.start(), played));
    }

    String tag(GameInfo.Tag tag) {
        return game.info().get(tag).strip();
    }

    String words(GameInfo.Tag tag) {
        return wordsOf(tag(tag));
    }

    /** In order of the alphabet, since sources disagree on which name comes first. */
    static String wordsOf(String text) {
        return text.isEmpty()
                ? ""
                : Folding.wordsOf(text).stream()
                        .filter(word -> !word.equals("?"))
                        .sorted()
                        .collect(Collectors.joining(" "));
    }

    GameRow row(int id) {
        Position start = game.start();
        boolean setUp = start.stoneCount() > 0 || start.toMove() != Side.BLACK;
        return new GameRow(
                id,
                GameRow.Name.of(tag(GameInfo.Tag.BLACK)),
                GameRow.Name.of(tag(GameInfo.Tag.WHITE)),
                Players.ratingOf(game, Side.BLACK),
                Players.ratingOf(game, Side.WHITE),
                tag(GameInfo.Tag.EVENT),
                words(GameInfo.Tag.EVENT),
                date(),
                result,
                start.rule(),
                start.size(),
                opening,
                Players.openerOf(game),
                setUp ? "" : Notation.spaced(game.mainLine().subList(0, Math.min(FIRST_MOVES, moves.size()))),
                moves.size());
    }

    String date() {
        return Dates.normalize(tag(GameInfo.Tag.DATE));
    }
}
