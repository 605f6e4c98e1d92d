package fivefold.study.atlas;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The move with which a game left the atlas's playable lines.
 *
 * @param verdict on the position after it; null for a fifth move that the atlas does not list
 * @param better what the atlas has in its place
 */
public record AtlasDeparture(
        int ply, Side mover, Point move, @Nullable AtlasVerdict verdict, List<Point> better) {
    private static final Messages TEXT = Messages.of(AtlasDeparture.class);

    /** A move that only just crosses the line between two verdicts is not blamed. */
    static final int LEAST_LOSS = 1_500;

    /** Null if the game stays playable for both sides as long as the atlas knows it. */
    public static @Nullable AtlasDeparture of(AtlasSource source, Chapter game) {
        boolean mayHold = Atlas.mayHold(game.positionAt(game.mainLineEnd()));
        return mayHold ? source.<AtlasDeparture>ask(atlas -> find(atlas, game)) : null;
    }

    public String sentence() {
        String instead = AdviceWords.points(better);
        return verdict == null
                ? TEXT.get("left.unlisted", Words.of(mover), ply, move, instead)
                : TEXT.get("left", Words.of(mover), ply, move, instead, AtlasWords.sentence(verdict));
    }

    private static @Nullable AtlasDeparture find(Atlas atlas, Chapter game) {
        OpeningTerms terms = OpeningTerms.of(game.info().opening());
        List<Move> moves = game.mainLine();
        Position position = game.start();
        for (int ply = 1; ply <= moves.size() && moves.get(ply - 1) instanceof Point move; ply++) {
            // Two stones that were added under Swap2 are no moves of either side.
            boolean added =
                    game.info().opening().twoAdded() && position.stoneCount() <= AtlasPosition.STONES_BEFORE_OFFERS;
            OpeningAdvice advice = Atlas.mayHold(position) && !added ? OpeningAdvice.at(atlas, position, terms) : null;
            position = position.play(move);
            if (advice != null && !advice.moves().isEmpty() && advice.isPlayable(advice.verdict())) {
                AtlasVerdict verdict = verdictOn(atlas, advice, move);
                if (verdict == null
                        ? advice.position().stoneCount() == AtlasPosition.STONES_BEFORE_OFFERS
                        : !advice.isPlayable(verdict) && advice.lossBy(verdict) >= LEAST_LOSS) {
                    return new AtlasDeparture(ply, advice.position().toMove(), move, verdict, advice.recommended());
                }
            }
        }
        return null;
    }

    private static @Nullable AtlasVerdict verdictOn(Atlas atlas, OpeningAdvice advice, Point move) {
        AdvisedMove listed = advice.on(move);
        if (listed != null) {
            return listed.verdict();
        }
        AtlasPosition transposed = atlas.at(advice.position().play(move));
        return transposed == null ? null : transposed.verdict();
    }
}
