package fivefold.formats.moves;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.GameVariation;
import fivefold.formats.games.Wording;
import fivefold.game.Move;
import fivefold.game.Result;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays the lines of one game into it, with their notes and variations. */
final class LinePlayer {
    private static final Messages TEXT = MoveTextFormat.TEXT;

    private final GameDrafts games;
    private final GameDraft game;
    private final AssumedBoard board;

    /** The ways of counting that all numbers of the main line fit. */
    private boolean byStones = true;

    private boolean byPairs = true;

    /** The first line with a number that fits neither. */
    private @Nullable MoveLine miscounted;

    private LinePlayer(GameDrafts games, GameDraft game, AssumedBoard board) {
        this.games = games;
        this.game = game;
        this.board = board;
    }

    /** Plays up to the first fault, of which the sink is told. */
    static void play(List<MoveLine> lines, AssumedBoard board, GameDraft game, GameDrafts games)
            throws RecordException {
        new LinePlayer(games, game, board).play(lines);
    }

    private void play(List<MoveLine> lines) throws RecordException {
        checkNumbers(lines);
        MoveLine last = lines.get(0);
        for (MoveLine line : lines) {
            last = line.isAddition() ? last : line;
            if (!play(line, game.mainLine())) {
                return;
            }
            Result result = line.score().isEmpty() ? null : Wording.resultInWords(line.score());
            if (result != null) {
                game.result(result);
            }
        }
        if (last.dangles()) {
            games.sink().damaged(new RecordException(last.place(), TEXT.get("cut.number")));
        } else if (miscounted != null && game.start().stoneCount() == 0) {
            games.remark(TEXT, "doubt.numbers", miscounted::place);
        }
    }

    private void checkNumbers(List<MoveLine> lines) {
        int count = 0;
        for (MoveLine line : lines) {
            for (MoveLine.Numeral numeral :
                    count == 0 && line.isListItem() ? List.<MoveLine.Numeral>of() : line.numbers()) {
                byStones &= numeral.countsStonesAfter(count);
                byPairs &= numeral.countsPairsAfter(count);
                miscounted = miscounted == null && !numeral.fitsAfter(count) ? line : miscounted;
            }
            count += line.moves().size();
        }
    }

    /** False after a fault. */
    private boolean play(MoveLine line, GameVariation branch) throws RecordException {
        int played = 0;
        for (Note.At at : line.notes()) {
            for (; played < at.movesBefore(); played++) {
                branch.play(board.placed(line.moves().get(played)));
            }
            if (at.note() instanceof Note.Colour colour && colour.side() != branch.toMove() && !branch.isStopped()) {
                return damaged(line, TEXT.get("colour.outOfTurn", branch.ply() + 1, Words.of(colour.side())));
            }
            if (!branch.isStopped()) {
                add(at.note(), branch);
            }
        }
        for (Move move : line.moves().subList(played, line.moves().size())) {
            branch.play(board.placed(move));
        }
        line.remarks().forEach(key -> games.remark(TEXT, key, line::place));
        return line.fault().isEmpty() || damaged(line, line.fault());
    }

    private void add(Note note, GameVariation branch) throws RecordException {
        if (note instanceof Note.Comment comment) {
            branch.comment(comment.text());
        } else if (note instanceof Note.Verdict verdict) {
            branch.judge(verdict.glyph());
        } else if (note instanceof Note.TwoAdded) {
            game.openingRule("swap2");
            game.twoAdded();
        } else if (note instanceof Note.Swap) {
            if (branch.equals(game.mainLine())) {
                game.swap();
            } else {
                branch.comment(TEXT.get("swap"));
            }
        } else if (note instanceof Note.Variation variation) {
            MoveLine moves = variation.moves();
            GameVariation other = branch.variation(plyBefore(moves, branch), moves::place);
            other.comment(moves.label());
            play(moves, other);
            other.comment(moves.score());
        }
    }

    /** A variation replaces the move before it, unless its number says otherwise. */
    private int plyBefore(MoveLine variation, GameVariation branch) {
        int replacing = Math.max(branch.ply() - 1, branch.firstPly());
        List<Integer> plies = new ArrayList<>();
        if (variation.isNumbered()) {
            MoveLine.Numeral first = variation.numbers().get(0);
            if (byStones) {
                plies.add(first.value() - 1 - first.movesBefore());
            }
            if (byPairs) {
                plies.add(2 * (first.value() - 1) + (first.second() ? 1 : 0) - first.movesBefore());
            }
            plies.removeIf(ply -> ply < branch.firstPly() || ply > branch.ply());
        }
        if (plies.contains(replacing)) {
            return replacing;
        }
        if (plies.stream().distinct().count() == 1) {
            return plies.get(0);
        }
        games.remark(TEXT, "doubt.variation", variation::place);
        return replacing;
    }

    private boolean damaged(MoveLine line, String reason) {
        games.sink().damaged(new RecordException(line.place(), reason));
        return false;
    }
}
