package fivefold.session.proof;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import fivefold.scene.BoardText;
import fivefold.scene.ProofMark;
import fivefold.scene.ProofMarks;
import fivefold.session.records.Document;
import fivefold.session.records.Step;
import fivefold.session.records.TemporaryMode;
import fivefold.session.records.TestRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.solver.SolverQuestion;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Snapshot;
import fivefold.study.proof.Distances;
import fivefold.study.proof.ProofStorage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ProofQueueTest {
    private static final String HARD = "h8 i9";

    private final Settings settings = new Settings(Map.of());
    private final ProofSession session = new ProofSession(settings, new ProofSession.Memory());
    private final ProofQueue queue = session.queue;

    @AfterEach
    void close() {
        session.close();
    }

    @Test
    void aProofIsOneEditAtItsPositionAlthoughTheRecordWasTurnedMeanwhile() throws InterruptedException {
        Document game = session.open(ProofSession.WON);
        queue.prove(game);
        game.apply(new ChapterEdit.Transform(game.cursor(), Symmetry.values()[1]));
        game.go(Step.START);
        game.apply(new MoveEdit.Play(game.cursor(), Notation.parseMoves("a1")));
        Snapshot before = game.kept();
        session.untilAdded();

        assertThat(TestRecords.moves(game)).isEqualTo("a1");
        Chapter chapter = game.kept().chapter();
        assertThat(chapter.root().childCount()).isEqualTo(2);
        assertThat(chapter.positionAt(chapter.mainLineEnd()).outcome().result()).isEqualTo(Result.BLACK);
        game.undo();
        assertThat(game.kept()).isEqualTo(before);
    }

    @Test
    void theBoardTheFileAndTheAnalysisAgreeOnWhoWinsAndHowSoon() throws InterruptedException {
        Document game = session.openProven();
        Node first = game.now().node().child(0);
        ProofMarks shown = session.proofs.board().marksOf(game);
        int plies = ((ProofMark.Proven) shown.marks().get(first.move())).plies();

        assertThat(shown.marks()).isEqualTo(Map.of(first.move(), new ProofMark.Proven(Side.BLACK, plies)));
        assertThat(shown.sizes()).isEqualTo(Map.of(first.move(), first.movesBelow()));
        assertThat(shown.legend()).contains("Black is proven to win");
        assertThat(BoardText.claimOf(first.notes().signpost())).isEqualTo(new Score.Claimed("", true, plies));
        session.until(() -> session.analysisService.scores(game).best() != null);
        assertThat(session.analysisService.scores(game).best().score()).isEqualTo(new Score.Proven(plies));
        game.go(Step.FORWARD);
        assertThat(session.analysisService.scores(game).best().score()).isEqualTo(new Score.Proven(1 - plies));
    }

    @Test
    void aProofThatIsReadFromAFileIsAClaim() throws InterruptedException {
        Study saved = session.openProven().kept().study();
        try (ProofSession later = new ProofSession()) {
            Document game = Document.untitled("saved", saved);
            later.openRecords.open(game);
            TestRecords.at(game, ProofSession.WON);

            assertThat(later.proofs.board().marksOf(game).marks()).isEmpty();
            assertThat(later.proofs.board().marksOf(game).legend()).contains("not verified");
            assertThat(later.proofs
                            .verdicts()
                            .wordsOf(game, game.position(), game.now().node().child(0)))
                    .matches("Black wins in \\d+\\?");
        }
    }

    @Test
    void aDefenceThatTheProofLeavesOutIsAnswered() throws InterruptedException {
        Document game = session.openProven();
        game.go(Step.FORWARD);
        game.apply(new MoveEdit.Play(game.cursor(), Notation.parseMoves("a1")));
        session.untilIdle();

        assertThat(session.solverService.answerFor(game).text()).startsWith("Black wins");
    }

    @Test
    void theProofOfAClosedRecordOpensInANewOne() throws InterruptedException {
        Document game = session.open(ProofSession.WON);
        queue.prove(game);
        session.openRecords.close(game);
        session.untilIdle();
        assertThat(session.openRecords.active().isBlank()).isTrue();

        queue.show(queue.jobs().get(0));
        Document opened = session.openRecords.active();
        assertThat(TestRecords.moves(opened)).isEqualTo(ProofSession.WON);
        assertThat(opened.now().node().movesBelow()).isPositive();
        assertThat(opened.isDirty()).isTrue();
    }

    @Test
    void theEditWaitsForTriedMovesAndBringsThoseThatLeadToIt() throws InterruptedException {
        Document game = session.open("h8 i9 g8 i7 h7 h9");
        TemporaryMode.Scratch.begin(game);
        game.apply(new MoveEdit.Play(game.cursor(), Notation.parseMoves("i6 f9")));
        queue.prove(game);
        session.untilIdle();
        assertThat(game.isDirty()).isFalse();

        game.endTemporaryMode();
        session.untilAdded();
        assertThat(Notation.spaced(game.kept().chapter().mainLine())).startsWith(ProofSession.WON + " ");
    }

    @Test
    void aRunningSearchIsShownBelowItsRootAsUnprovenAndCanBeSteeredThere() throws InterruptedException {
        Document game = session.open(HARD);
        queue.prove(game);
        game.apply(new MoveEdit.Play(game.cursor(), Notation.parseMoves("b3")));
        assertThat(queue.canSteer(game)).isTrue();
        queue.steer(game);
        session.until(() -> session.proofs.board().showsSearch(game));

        ProofMarks shown = session.proofs.board().marksOf(game);
        assertThat(shown.legend()).contains("not proven");
        assertThat(shown.marks().values()).isNotEmpty().noneMatch(ProofMark.Proven.class::isInstance);
        game.go(Step.START);
        assertThat(queue.canSteer(game)).isFalse();
    }

    @Test
    void aQueueComesBackStoppedAndItsProofFindsItsRecord() throws InterruptedException {
        queue.prove(session.open(HARD));
        queue.prove(session.open(ProofSession.WON));
        assertThat(queue.jobs()).map(ProofJob::state).containsExactly(ProofJob.State.RUNNING, ProofJob.State.WAITING);
        Settings atTheKill = new Settings(settings.values());
        queue.stop();
        session.untilIdle();
        assertThat(queue.isRunning()).isFalse();

        try (ProofSession later = new ProofSession(atTheKill, new ProofSession.Memory())) {
            Document other = later.open("h8 h9");
            Document game = later.open(ProofSession.WON);
            assertThat(later.queue.jobs())
                    .map(ProofJob::title)
                    .containsExactly("test: " + HARD, "test: " + ProofSession.WON);
            later.queue.resume();
            later.queue.removeSelected();
            later.untilAdded();

            assertThat(game.isDirty()).isTrue();
            assertThat(other.isDirty()).isFalse();
            assertThat(atTheKill.list("prover")).isEmpty();
        }
    }

    @Test
    void aStoredQueueKeepsASetUpAndLeavesALaterReleasesAlone() {
        Position start = Position.setUp(Rule.CARO, 9, Notation.parsePoints("a1 b2"), List.of(), Side.WHITE);
        ProofJob job = new ProofJob(new RecordLine(start, List.of(), 1, 3), new ProofJob.RecordName("a b", ""));
        new StoredQueue(settings).write(List.of(job));
        assertThat(new StoredQueue(settings).read()).map(ProofJob::line).containsExactly(job.line());

        settings.set(Setting.text("prover.0.black"), "z99");
        assertThat(new StoredQueue(settings).read()).isEmpty();
        Settings later = new Settings(Map.of("prover.version", "2", "prover.0", "unknown"));
        new StoredQueue(later).write(List.of(job));
        assertThat(later.values()).hasSize(2);
    }

    @Test
    void aStorageThatFailsStopsTheJobWithItsMessage() throws InterruptedException {
        ProofStorage broken = new ProofStorage() {
            @Override
            public Map<Long, byte[]> read(Table table, long... keys) {
                throw new Failure("proofs.sqlite is locked", new IOException());
            }

            @Override
            public void write(Table table, Map<Long, byte[]> entries) {}
        };
        try (ProofSession failing = new ProofSession(new Settings(Map.of()), broken)) {
            failing.queue.prove(failing.open(HARD));
            failing.untilIdle();

            assertThat(failing.queue.summary()).contains("proofs.sqlite is locked");
            assertThat(failing.queue.canResume()).isTrue();
        }
    }

    @Test
    void theSolversProofIsVerifiedAndLeavesDistances() throws InterruptedException {
        Document game = session.open("h8 g8 j9 i7 i10 h7 g7 i6");
        session.solverService.ask(game, SolverQuestion.THREAT);
        session.untilIdle();
        session.proofs.solverProofs().addProof(game);
        session.until(game::isDirty);

        game.go(Step.FORWARD);
        Node attack = game.now().node().child(0);
        assertThat(game.now().node().move()).isEqualTo(Move.PASS);
        assertThat(Distances.claimOf(attack.notes().signpost()).isWin()).isTrue();
        assertThat(session.proofs.verdicts().wordsOf(game, game.position(), attack))
                .startsWith("✓ White wins in");
        assertThat(session.notices.text()).contains("Proven: White wins");
    }
}
