package fivefold.study.atlas;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.Glyph;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.game.words.Words;
import fivefold.study.edit.Branch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an ordinary study of a part of the atlas. Bad moves are marked, so that a drill does not teach them. */
public final class AtlasStudy {
    private static final int FOURTH_MOVES = 8;

    private final Atlas atlas;
    private final OpeningTerms terms;

    /** Whether proofs are given whole, and not by their main lines. */
    private final boolean wholeProofs;

    private AtlasStudy(Atlas atlas, OpeningTerms terms, boolean wholeProofs) {
        this.atlas = atlas;
        this.terms = terms;
        this.wholeProofs = wholeProofs;
    }

    /** The position that some moves lead to, with all that follows it. Null outside the atlas. */
    public static @Nullable Study of(Atlas atlas, Position start, List<Move> moves, OpeningTerms terms) {
        OpeningAdvice advice = OpeningAdvice.at(atlas, start.play(moves), terms);
        if (advice == null) {
            return null;
        }
        Opening opening = Opening.of(start, moves);
        boolean ofOpening = advice.position().stoneCount() <= AtlasPosition.OPENING_STONES;
        // The number that Yamaguchi's rule has declared for an opening holds for all its fourth moves.
        OpeningTerms below = !ofOpening
                ? terms
                : terms.declaring(terms.swapsAfterFourth() ? OpeningTerms.UNDECLARED : advice.offers());
        AtlasStudy study = new AtlasStudy(
                atlas, below, !ofOpening && advice.found().verdict().isProven());
        boolean provenOpening =
                ofOpening && advice.offers() == 0 && advice.verdict().isProven();
        Node tree = (provenOpening
                        ? AtlasProofs.in(atlas).of(advice.found())
                        : Node.EMPTY_ROOT.withChildren(study.allMoves(advice)))
                .withNotes(commentOn(advice, opening));
        Chapter chapter = Branch.behind(start, moves, tree);
        return Study.of(opening == null ? chapter : chapter.withTitle(Words.opening(opening)));
    }

    private List<Node> allMoves(OpeningAdvice advice) {
        if (advice.moves().isEmpty()) {
            return lineFrom(advice.found());
        }
        boolean fourths = advice.position().stoneCount() == AtlasPosition.OPENING_STONES;
        return advice.moves().stream()
                .limit(fourths ? FOURTH_MOVES : Long.MAX_VALUE)
                .map(listed -> {
                    AtlasPosition after = atlas.after(advice.found(), listed.move());
                    OpeningAdvice next = OpeningAdvice.of(atlas, after, fourths ? terms : OpeningTerms.FREE);
                    return Node.of(
                            listed.move(),
                            commentOn(next, null).withGlyph(glyphOf(advice, listed)),
                            fourths ? allMoves(next) : lineFrom(after));
                })
                .toList();
    }

    private List<Node> lineFrom(AtlasPosition found) {
        return wholeProofs && found.verdict().isProven()
                ? AtlasProofs.in(atlas).of(found).children()
                : Node.chain(atlas.bestLine(found));
    }

    private static Notes commentOn(OpeningAdvice advice, @Nullable Opening opening) {
        return Notes.NONE.withComment(AdviceWords.all(advice, opening).stream().collect(Words.sentences()));
    }

    private static @Nullable Glyph glyphOf(OpeningAdvice advice, AdvisedMove listed) {
        int loss = advice.lossBy(listed.verdict());
        if (listed.recommended() || loss <= OpeningAdvice.AS_GOOD) {
            return null;
        }
        boolean changesVerdict = listed.verdict().winner() != advice.verdict().winner();
        return changesVerdict && loss >= AtlasDeparture.LEAST_LOSS ? Glyph.MISTAKE : Glyph.DUBIOUS;
    }
}
