package fivefold.study.edit;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Glyph;
import fivefold.game.study.Grade;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.study.library.TreeWalk;
import fivefold.study.review.Judgements;
import fivefold.study.review.ReviewedGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewEditTest {
    private static final Study PLAIN = new NoteEdit.SetComment(new Cursor(0, NodePath.of(0, 0)), "Mine.")
            .applyTo(Study.of(Judgements.game("h8 i9 j10 g7")))
            .study();
    private static final ReviewedGame GAME = ReviewedGame.of(PLAIN.chapter(0))
            .with(2, Judgements.of(Grade.MISTAKE, 0.5, "h9 i8", 0.35, "j10 k11 l12"))
            .with(4, Judgements.of(Grade.BLUNDER, 0.5, "g9", 0, "f6 e5"));
    private static final Study REVIEWED = store(PLAIN, GAME);

    @Test
    void addsBetterLinesAndRefutationsWithoutLengtheningTheGame() {
        assertThat(linesOf(REVIEWED))
                .containsExactly("h8 i9 j10 g7", "h8 i9 j10 k11 l12", "h8 i9 j10 g9", "h8 i9 j10 g7 f6 e5", "h8 h9 i8");
        assertThat(REVIEWED.chapter(0).root().at(NodePath.of(0, 0)).notes().comment())
                .isEqualTo("Mine.");
    }

    @Test
    void doesNotPileUpAndCanBeRemoved() {
        Study again = store(REVIEWED, GAME.with(2, Judgements.of(Grade.GOOD, 0.5, "h9", 0.48, "")));

        assertThat(store(REVIEWED, GAME)).isEqualTo(REVIEWED);
        assertThat(linesOf(again)).containsExactly("h8 i9 j10 g7", "h8 i9 j10 g9", "h8 i9 j10 g7 f6 e5");
        assertThat(removed(again)).isEqualTo(PLAIN);
    }

    @Test
    void aSuggestionThatTheUserHasTakenUpStays() {
        Cursor h9 = new Cursor(0, NodePath.of(0, 1));

        assertThat(linesOf(removed(
                        new NoteEdit.SetGlyph(h9, Glyph.GOOD).applyTo(REVIEWED).study())))
                .containsExactly("h8 i9 j10 g7", "h8 h9");
        assertThat(linesOf(removed(new MoveEdit.Play(h9, Notation.parseMoves("a1"))
                        .applyTo(REVIEWED)
                        .study())))
                .containsExactly("h8 i9 j10 g7", "h8 h9 a1");
        assertThat(linesOf(removed(new MoveEdit.Promote(h9).applyTo(REVIEWED).study())))
                .containsExactly("h8 h9 i8", "h8 i9 j10 g7");
    }

    @Test
    void theCursorLeavesASuggestionThatGoes() {
        Cursor inside = new Cursor(0, NodePath.of(0, 1, 0));

        assertThat(new LibraryEdit.RemoveReview(inside).applyTo(REVIEWED).moves())
                .hasToString("[h8]");
        assertThat(new ChapterEdit.SetRule(inside, Rule.RENJU).applyTo(REVIEWED).moves())
                .hasToString("[h8]");
    }

    @Test
    void anEditThatChangesThePositionsDropsTheReviewAndIsNotHinderedByIt() {
        Study changed = new MoveEdit.Change(new Cursor(0, NodePath.of(0)), Notation.parseMove("k11"))
                .applyTo(REVIEWED)
                .study();

        assertThat(linesOf(changed)).containsExactly("k11 i9 j10 g7");
        assertThat(ReviewedGame.of(changed.chapter(0)).isBegun()).isFalse();
    }

    @Test
    void aGameThatChangedMeanwhileGetsOnlyWhatStillHolds() {
        Study changed = new MoveEdit.Change(new Cursor(0, NodePath.of(0, 0, 0)), Notation.parseMove("a1"))
                .applyTo(PLAIN)
                .study();

        assertThat(ReviewedGame.of(store(changed, GAME).chapter(0)).faults()).containsExactly(2);
    }

    @Test
    void turnsWithTheBoard() {
        Chapter mirrored = new ChapterEdit.Transform(Cursor.START, Symmetry.MIRROR_LEFT_RIGHT)
                .applyTo(REVIEWED)
                .chapter();

        assertThat(ReviewedGame.of(mirrored).judgement(4).points()).hasToString("[i9, j6, k5]");
    }

    private static Study store(Study study, ReviewedGame game) {
        return new LibraryEdit.StoreReview(Cursor.START, 0, game).applyTo(study).study();
    }

    private static Study removed(Study study) {
        return new LibraryEdit.RemoveReview(Cursor.START).applyTo(study).study();
    }

    private static List<String> linesOf(Study study) {
        Node root = study.chapter(0).root();
        List<String> lines = new ArrayList<>();
        TreeWalk.below(
                root,
                (node, walk) -> node.childCount() > 0 || !lines.add(Notation.spaced(root.movesAlong(walk.path()))));
        return lines;
    }
}
