package fivefold.engine.match;

import fivefold.game.Move;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.text.Messages;
import java.util.ArrayList;
import java.util.List;

/**
 * A finished game.
 *
 * @param searches the search behind each move after the opening
 * @param remark why the game ended, in words, if the board does not show it; otherwise ""
 */
public record MatchGame(
        MatchOpening opening,
        String black,
        String white,
        List<Evaluation> searches,
        Result result,
        MatchEnding ending,
        String remark) {
    private static final Messages TEXT = Messages.of(MatchGame.class);

    public MatchGame {
        searches = List.copyOf(searches);
    }

    /** The game as a record, with each search stored at the position that it was for. */
    public Chapter asChapter(int round) {
        List<Move> moves = new ArrayList<>(opening.moves());
        searches.forEach(search -> moves.add(search.lines().get(0).move()));
        List<Node> rest = List.of();
        for (int ply = moves.size(); ply >= 0; ply--) {
            Notes notes = notesAt(ply - opening.moves().size());
            rest = List.of(Node.of(ply == 0 ? Move.PASS : moves.get(ply - 1), notes, rest));
        }
        GameInfo info = GameInfo.NONE
                .with(GameInfo.Tag.BLACK, black)
                .with(GameInfo.Tag.WHITE, white)
                .with(GameInfo.Tag.ROUND, Integer.toString(round))
                .withResult(result);
        return Chapter.of(opening.start()).withInfo(info).withRoot(rest.get(0));
    }

    /** 2 for a win, 1 for a draw. */
    int halfPointsOf(Side side) {
        return result == Result.DRAW ? 1 : result == Result.wonBy(side) ? 2 : 0;
    }

    EngineTotals effortOf(Side side) {
        EngineTotals effort = EngineTotals.NONE;
        for (int index = opening.position().toMove() == side ? 0 : 1; index < searches.size(); index += 2) {
            effort = effort.plus(EngineTotals.of(searches.get(index)));
        }
        return effort;
    }

    private Notes notesAt(int played) {
        if (played == searches.size()) {
            return Notes.NONE.withComment(remark);
        }
        Notes notes = played == 0 ? Notes.NONE.withComment(TEXT.get("opening.end")) : Notes.NONE;
        return played >= 0 && searches.get(played).lines().get(0).isScored()
                ? notes.withAnalysis(searches.get(played))
                : notes;
    }
}
