package fivefold.database.games;

import fivefold.game.Move;
import fivefold.game.PositionKey;
import fivefold.game.Result;
import fivefold.game.notation.Dates;
import fivefold.game.opening.Opening;
import fivefold.game.rules.Zobrist;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.symmetry.RunningKey;
import fivefold.game.text.Folding;
import fivefold.study.edit.AssumedRule;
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

    /** In order of the alphabet, since sources disagree on which name comes first. */
    String words(GameInfo.Tag tag) {
        String text = tag(tag);
        return text.isEmpty()
                ? ""
                : Folding.wordsOf(text).stream()
                        .filter(word -> !word.equals("?"))
                        .sorted()
                        .collect(Collectors.joining(" "));
    }

    String date() {
        return Dates.normalize(tag(GameInfo.Tag.DATE));
    }
}
