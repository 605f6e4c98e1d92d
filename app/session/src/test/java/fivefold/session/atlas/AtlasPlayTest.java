package fivefold.session.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.play.GameRunner;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.Verdict;
import fivefold.coach.puzzles.WonPositionExercise;
import fivefold.coach.review.Judge;
import fivefold.database.atlas.InstalledAtlas;
import fivefold.engine.Engine;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Stage;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.study.Node;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasProofs;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.AtlasSwap2Opening;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The computer's play from the shipped atlas: in a game's opening, and in defending a proven position. */
@Timeout(120)
class AtlasPlayTest {
    private static final AtlasSource ATLAS = InstalledAtlas.only(AtlasServiceTest.SHIPPED);
    private static final Duration TIME = Duration.ofMillis(200);

    @ParameterizedTest
    @EnumSource(names = {"RIF", "YAMAGUCHI", "SOOSYRV_8", "TARAGUCHI_10"})
    void theStrongestLevelTakesEveryTurnAfterTheThirdStoneWithoutASearch(OpeningRule rule) throws InterruptedException {
        Player strongest = new Player("", Engine.DEFAULT_ID);
        Game game = Game.of(new Terms(Opening.board(), List.of(), rule, TimeControl.NONE, strongest, strongest, false));
        for (Move move : Opening.SOSEI.moves()) {
            if (game.stage().kind() == Stage.Kind.CHOICE) {
                game = game.after(game.due(), Action.Option.BLACK);
            }
            game = game.after(game.due(), new Action.Place(move));
        }

        assertThat(openingPlayedOut(game).position().stoneCount()).isEqualTo(5);
    }

    @Test
    void underSwap2ItPlacesABalancedOpeningAndChoosesAColour() throws InterruptedException {
        Player strongest = new Player("", Engine.DEFAULT_ID);
        Game game = Game.of(new Terms(
                Atlas.SWAP2_BOARD, List.of(), OpeningRule.SWAP2, TimeControl.NONE, strongest, strongest, false));

        assertThat(ATLAS.ask(AtlasSwap2Opening::allIn))
                .map(opening -> opening.position().key())
                .contains(openingPlayedOut(game).position().key());
    }

    @Test
    void eachRoundHasAnotherDefenceAndItsAnswersEndInFive() {
        List<List<Move>> games = new ArrayList<>();
        try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> false)) {
            for (Exercise round : provenForBlack().exercises()) {
                Exercise last = round;
                for (Exercise next = round; next != null; ) {
                    last = next;
                    Verdict verdict = verdictOn(last, last.task().answer(), judge);
                    assertThat(verdict.kind()).as(verdict.words()).isEqualTo(Verdict.Kind.RIGHT);
                    next = verdict.sequel();
                }
                assertThat(last.task()
                                .position()
                                .play(last.task().answer())
                                .outcome()
                                .result())
                        .isEqualTo(Result.BLACK);
                games.add(last.task().moves());
            }
        }
        assertThat(games).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void aLearnerWhoGivesUpIsShownTheWinDownToTheFive() {
        assertThat(provenForBlack().exercises()).isNotEmpty().allSatisfy(round -> {
            Position end = round.task().position().play(round.task().answer()).play(round.afterAnswer());
            assertThat(end.outcome().result()).isEqualTo(Result.BLACK);
        });
    }

    @Test
    void oneWhoLeavesTheProofForAnotherWinIsShownTheEnginesLine() {
        Position start = Position.empty(Rule.FREESTYLE, 15);
        List<Move> moves = Notation.parseMoves("h8 a1 i8 a3 h9 a5 i10 o1 j10 o3");
        Node proof = Node.EMPTY_ROOT.withChildren(Node.chain(Notation.parsePoints("j8")));
        Exercise round = WonPositionExercise.courseOf(start, moves, Side.BLACK, proof, 0)
                .exercises()
                .get(0);

        try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> false)) {
            Exercise next = verdictOn(round, Notation.parsePoint("h10"), judge).sequel();

            Position end = next.task().position().play(next.task().answer()).play(next.afterAnswer());
            assertThat(end.outcome().result()).isEqualTo(Result.BLACK);
        }
    }

    @Test
    void idleMovesAreSoonToldThatTheWinIsGone() {
        Exercise exercise = provenForBlack().exercises().get(0);
        try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> false)) {
            Verdict verdict = verdictOn(exercise, Notation.parsePoint("o1"), judge);
            if (verdict.sequel() != null) {
                verdict = verdictOn(verdict.sequel(), Notation.parsePoint("o15"), judge);
            }

            assertThat(verdict.kind()).as(verdict.words()).isEqualTo(Verdict.Kind.WRONG);
        }
    }

    /** With no engine to fall back on. */
    private static Game openingPlayedOut(Game game) throws InterruptedException {
        BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
        List<RuntimeException> failures = new ArrayList<>();
        try (GameRunner runner = new GameRunner(
                game,
                new GameRunner.Dependencies(
                        id -> null, ATLAS, events::add, () -> 0, Duration.ZERO, TIME, () -> {}, failures::add))) {
            runner.resume();
            while (!runner.game().openingPhase().isOver() && failures.isEmpty()) {
                events.take().run();
                runner.tick();
            }

            assertThat(failures).isEmpty();
            return runner.game();
        }
    }

    private static Verdict verdictOn(Exercise exercise, Point move, Judge judge) {
        Verdict known = exercise.known(move);
        return known != null ? known : exercise.judge(move, judge, TIME);
    }

    private static Course provenForBlack() {
        return ATLAS.ask(atlas -> Stream.of(Opening.values())
                .flatMap(opening -> atlas.at(Opening.board().play(opening.moves())).moves().stream()
                        .filter(fourth ->
                                fourth.verdict().isProven() && fourth.verdict().winner() == Side.BLACK)
                        .map(fourth -> Stream.<Move>concat(opening.moves().stream(), Stream.of(fourth.move()))
                                .toList()))
                .findFirst()
                .map(moves -> WonPositionExercise.courseOf(
                        Opening.board(),
                        moves,
                        Side.BLACK,
                        AtlasProofs.in(atlas).of(atlas.at(Opening.board().play(moves))),
                        0))
                .orElseThrow());
    }
}
