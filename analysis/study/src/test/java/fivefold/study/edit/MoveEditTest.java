package fivefold.study.edit;

import static fivefold.game.notation.Notation.parseMove;
import static fivefold.game.notation.Notation.parseMoves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.notation.Notation;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import org.junit.jupiter.api.Test;

class MoveEditTest {
    private static final String LINES = "h8 a1 a2 | h8 b1 b2 | h8 b1 c2 c3 | h8 d1";

    private final Study study = Sketch.study(LINES);

    @Test
    void playingAStoredMoveFollowsIt() {
        assertGives(new MoveEdit.Play(at("h8"), parseMoves("b1 c2")), LINES, "h8 b1 c2");
    }

    @Test
    void playingOffTheLineMakesTheLastVariation() {
        assertGives(new MoveEdit.Play(at(""), parseMoves("h8 e1 pass")), LINES + " | h8 e1 pass", "h8 e1 pass");
    }

    @Test
    void aTakenPointCannotBePlayedInsertedOrChangedTo() {
        assertRefused(new MoveEdit.Play(at("h8"), parseMoves("e1 h8")), "h8 is already taken");
        assertRefused(new MoveEdit.Insert(at("h8 a1"), parseMove("a1")), "a1 is already taken");
        assertRefused(new MoveEdit.Change(at("h8 a1"), parseMove("h8")), "h8 is already taken");
    }

    @Test
    void deletingTakesAllThatFollowsAndStepsBack() {
        assertGives(new MoveEdit.Delete(at("h8 b1")), "h8 a1 a2 | h8 d1", "h8");
    }

    @Test
    void theStartHasNoMoveToDeleteOrChange() {
        assertRefused(new MoveEdit.Delete(at("")), "the starting position has no move");
        assertRefused(new MoveEdit.Change(at(""), parseMove("e1")), "the starting position has no move");
    }

    @Test
    void reorderingMovesALineAtTheNearestBranchingWithRoom() {
        assertGives(
                new MoveEdit.Reorder(at("h8 b1 c2 c3"), -1),
                "h8 a1 a2 | h8 b1 c2 c3 | h8 b1 b2 | h8 d1",
                "h8 b1 c2 c3");
        assertGives(
                new MoveEdit.Reorder(at("h8 b1 c2 c3"), 1), "h8 a1 a2 | h8 d1 | h8 b1 b2 | h8 b1 c2 c3", "h8 b1 c2 c3");
        assertGives(
                new MoveEdit.Reorder(at("h8 a1"), Integer.MAX_VALUE),
                "h8 b1 b2 | h8 b1 c2 c3 | h8 d1 | h8 a1 a2",
                "h8 a1");
        assertGives(new MoveEdit.Reorder(at("h8 a1"), -1), LINES, "h8 a1");
    }

    @Test
    void promotingRaisesOnlyTheInnermostVariation() {
        assertGives(
                new MoveEdit.Promote(at("h8 b1 c2 c3")), "h8 a1 a2 | h8 b1 c2 c3 | h8 b1 b2 | h8 d1", "h8 b1 c2 c3");
        assertGives(new MoveEdit.Promote(at("h8 d1")), "h8 d1 | h8 a1 a2 | h8 b1 b2 | h8 b1 c2 c3", "h8 d1");
        assertGives(new MoveEdit.Promote(at("h8 a1")), LINES, "h8 a1");
    }

    @Test
    void makingAMainLineRaisesThemAll() {
        assertGives(new MoveEdit.MakeMainLine(at("h8 b1 c2")), "h8 b1 c2 c3 | h8 b1 b2 | h8 a1 a2 | h8 d1", "h8 b1 c2");
    }

    @Test
    void anInsertedMoveComesBeforeEveryContinuation() {
        assertGives(
                new MoveEdit.Insert(at("h8 b1"), parseMove("a2")),
                "h8 a1 a2 | h8 b1 a2 b2 | h8 b1 a2 c2 c3 | h8 d1",
                "h8 b1 a2");
    }

    @Test
    void aChangedMoveKeepsItsCommentAndWhatFollows() {
        assertGives(new MoveEdit.Change(at("h8 a1"), parseMove("e1")), LINES.replace("a1", "e1"), "h8 e1");
        Study noted =
                new NoteEdit.SetComment(at("h8 a1"), "Slow.").applyTo(study).study();
        assertThat(new MoveEdit.Change(at("h8 a1"), parseMove("e1"))
                        .applyTo(noted)
                        .node()
                        .notes()
                        .comment())
                .isEqualTo("Slow.");
    }

    @Test
    void aMoveThatClashesWithALaterOneOrASiblingIsRefused() {
        String later = "c3 is played later on; change or delete that move first";
        assertRefused(new MoveEdit.Insert(at("h8"), parseMove("c3")), later);
        assertRefused(new MoveEdit.Change(at("h8 b1"), parseMove("c3")), later);
        assertRefused(new MoveEdit.Change(at("h8 b1"), parseMove("d1")), "d1 is already a variation here");
    }

    @Test
    void anEditSharesAllThatItDoesNotChange() {
        Node untouched = new Snapshot(study, at("h8 b1")).node();
        Study edited = new MoveEdit.Delete(at("h8 a1 a2")).applyTo(study).study();
        assertThat(new Snapshot(edited, at("h8 b1")).node()).isSameAs(untouched);
        assertThat(Sketch.lines(study)).isEqualTo(LINES);
    }

    private Cursor at(String moves) {
        return Sketch.cursor(study, moves);
    }

    private void assertGives(Edit edit, String lines, String cursor) {
        Snapshot after = edit.applyTo(study);
        assertThat(Sketch.lines(after.study())).isEqualTo(lines);
        assertThat(Notation.spaced(after.moves())).isEqualTo(cursor);
    }

    private void assertRefused(Edit edit, String message) {
        assertThatThrownBy(() -> edit.applyTo(study))
                .isInstanceOf(GameException.class)
                .hasMessage(message);
    }
}
