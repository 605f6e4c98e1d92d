package fivefold.session.proof;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.prover.verify.Hole;
import fivefold.scene.ProofMark;
import fivefold.session.records.Document;
import fivefold.session.records.TestRecords;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class VerifyServiceTest {
    private final ProofSession session = new ProofSession();
    private final VerifyService service = session.verifyService;
    private Document game;
    private Cursor branch;

    @BeforeEach
    void verifyAProof() throws InterruptedException {
        // With the key move given, every proof needs the same defence, whichever way its threads go.
        game = session.open(ProofSession.WON + " g9");
        session.queue.prove(game);
        session.untilAdded();
        branch = TestRecords.at(game, ProofSession.WON).cursor();
        service.verify(game, Side.BLACK);
        session.untilIdle();
        assertThat(service.summary()).contains("Proven: Black wins");
    }

    @AfterEach
    void close() {
        session.close();
    }

    @Test
    void aDefenceThatIsCutOutBecomesAHoleWhichIsShownWithoutAnEdit() throws InterruptedException {
        Move defence = cutOutTheHardestDefence();
        assertThat(service.summary()).contains("checked again");
        assertThat(service.canPrune()).isFalse();
        session.untilIdle();

        assertThat(service.holes()).map(Hole::kind).containsExactly(Hole.Kind.UNANSWERED);
        assertThat(session.proofs.board().marksOf(game).marks()).containsEntry((Point) defence, new ProofMark.Holes());
        Study before = game.kept().study();
        service.showNext();
        service.showNext();
        assertThat(game.now().node().move()).isEqualTo(defence);
        assertThat(game.kept().study()).isSameAs(before);
        assertThat(service.current()).isZero();
    }

    @Test
    void completeIsOneEditThatKeepsWhatWasEditedMeanwhile() throws InterruptedException {
        Move defence = cutOutTheHardestDefence();
        session.untilIdle();
        service.complete();
        game.apply(new NoteEdit.SetComment(branch, "Meanwhile"));
        Study before = game.kept().study();
        service.showNext();
        session.until(service::canPrune);

        assertThat(game.mode().triesMoves()).isFalse();
        assertThat(game.now().node().move()).isEqualTo(defence);
        assertThat(game.kept().at(branch.path()).node().notes().comment()).isEqualTo("Meanwhile");
        game.undo();
        assertThat(game.kept().study()).isSameAs(before);
    }

    @Test
    void pruneIsOneEditThatKeepsAComment() throws InterruptedException {
        game.apply(new MoveEdit.Play(branch, Notation.parseMoves("a1 a2")));
        session.untilIdle();
        game.apply(new NoteEdit.SetComment(branch.withPath(branch.path().child(0)), "Key move"));
        assertThat(service.isRunning()).isFalse();
        Study before = game.kept().study();
        service.prune();
        session.until(() -> session.notices.text().contains("cut to its proof"));

        assertThat(game.kept().at(branch.path()).node().children())
                .map(node -> node.notes().comment())
                .containsExactly("Key move");
        game.undo();
        assertThat(game.kept().study()).isSameAs(before);
    }

    @Test
    void aBranchThatIsDeletedOrClosedTakesItsVerdictAlong() throws InterruptedException {
        game.apply(new MoveEdit.Delete(branch));
        session.untilIdle();
        assertThat(service.summary()).contains("not in the record").doesNotContain("Proven");

        session.openRecords.close(game);
        assertThat(service.canResume()).isFalse();
    }

    @Test
    void theLoserIsRefutedAndNothingIsShownAsItsWin() throws InterruptedException {
        service.verify(game, Side.WHITE);
        session.untilIdle();

        assertThat(service.summary()).contains("Refuted");
        assertThat(service.canComplete()).isFalse();
        assertThat(session.proofs.board().marksOf(game).legend()).doesNotContain("White");
    }

    private Move cutOutTheHardestDefence() {
        NodePath key = branch.path().child(0);
        Snapshot defence = game.kept().at(key.child(game.kept().at(key).node().indexOf(Notation.parsePoint("i8"))));
        game.apply(new MoveEdit.Delete(defence.cursor()));
        return defence.node().move();
    }
}
