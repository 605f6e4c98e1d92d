package fivefold.coach.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.opponents.Ladder;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.play.Action;
import fivefold.game.play.Ending;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.study.atlas.AtlasSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class GameRunnerTest {
    private static final Player PERSON = Player.human("A");
    private static final Player CASUAL = new Player("Casual", "casual");

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final AtomicLong nanos = new AtomicLong();
    private final List<RuntimeException> failures = new ArrayList<>();
    private GameRunner runner;

    @AfterEach
    void close() {
        runner.close();
    }

    @Test
    void takingBackWhileTheComputerThinksOrAfterItsReplyRestoresTheClock() throws InterruptedException {
        sit("", "1m", PERSON, CASUAL, false);
        Game start = runner.game();
        nanos.addAndGet(Duration.ofSeconds(7).toNanos());
        play("h8");
        assertThat(runner.game().clockOf(Seat.FIRST)).hasSeconds(53);
        assertThatThrownBy(() -> play("a1")).hasMessageContaining("turn");
        runner.takeBack();
        play("a1");
        settle();
        assertThat(runner.game().moves()).hasSize(2).startsWith(Point.of(0, 0));
        runner.takeBack();
        assertThat(runner.game()).isEqualTo(start);
    }

    @Test
    void aPausedClockStandsAndARunningOneFalls() {
        sit("", "10s", PERSON, CASUAL, false);
        runner.pause();
        nanos.addAndGet(Duration.ofHours(1).toNanos());
        assertThatThrownBy(() -> play("h8")).hasMessageContaining("paused");
        runner.resume();
        runner.tick();
        assertThat(runner.game().clockOf(Seat.FIRST)).hasSeconds(10);
        nanos.addAndGet(Duration.ofSeconds(10).toNanos());
        assertThatThrownBy(() -> play("h8")).hasMessageContaining("over");
        assertThat(runner.game().ending()).isEqualTo(new Ending(Result.WHITE, Ending.Cause.TIME));
    }

    @Test
    void theTeacherStopsAfterABadMoveOnly() throws InterruptedException {
        sit("h8 d4 h9 e4 i8 f4 c4 g4", "", PERSON, CASUAL, true);
        play("a1");
        settle();
        assertThat(runner.state()).isEqualTo(GameRunner.State.STOPPED);
        assertThat(runner.remark()).contains("a1", "h4");
        runner.takeBack();
        play("h4");
        settle();
        assertThat(runner.awaitsHuman()).as(runner.remark()).isTrue();
    }

    @Test
    void theComputerTakesADrawWhenLostAndDeclinesWhenWinning() throws InterruptedException {
        sit("h8 a1 i8 a3 j8 a5", "", PERSON, CASUAL, false);
        play("draw");
        settle();
        assertThat(runner.game().ending().result()).isEqualTo(Result.DRAW);
        runner.replace(Game.of(terms("a1 h8 a3 i8 a5 j8 a7 k8", "", PERSON, CASUAL, false)));
        play("draw");
        settle();
        assertThat(runner.remark()).isEqualTo("Casual declines the draw.");
    }

    @Test
    void aHintIsTheBestMoveAndAMissingEnginePausesTheGame() throws InterruptedException {
        sit("h8 d4 h9 e4 k12 f4 c4 g4", "", PERSON, new Player("Gone", "/bin/true"), false);
        runner.askHint();
        settle();
        assertThat(runner.hint().word()).isEqualTo("h4");
        play("h4");
        settle();
        assertThat(runner.state()).isEqualTo(GameRunner.State.PAUSED);
        assertThat(failures).singleElement().isInstanceOf(EngineException.class);
    }

    @ParameterizedTest
    @EnumSource
    void twoComputersPlayAWholeGameUnderEveryOpeningRule(OpeningRule opening) throws InterruptedException {
        sit("", "", PERSON, PERSON, false);
        // The clock never moves, but makes the computers quick.
        runner.replace(Game.of(new Terms(
                Position.empty(Rule.RENJU, 15),
                List.of(),
                opening,
                TimeControl.parse("60ms/move"),
                CASUAL,
                CASUAL,
                false)));
        settle();
        assertThat(failures).isEmpty();
        assertThat(runner.game().isOver()).isTrue();
        assertThat(
                        runner.game().position().outcome() == null
                                ? null
                                : runner.game().position().outcome().foul())
                .isNull();
    }

    @Test
    void theComputerTakesTheBetterColourAndKeepsTheWorstOffer() throws InterruptedException {
        sit("", "", PERSON, CASUAL, false);
        runner.replace(Game.of(new Terms(
                Position.empty(Rule.RENJU, 15), List.of(), OpeningRule.SWAP, TimeControl.NONE, PERSON, CASUAL, false)));
        play("h8 a1 i9");
        settle();
        assertThat(runner.game().holderOf(Side.BLACK)).isEqualTo(Seat.SECOND);

        Game game = Game.of(new Terms(
                Position.empty(Rule.RENJU, 15), List.of(), OpeningRule.RIF, TimeControl.NONE, PERSON, CASUAL, false));
        for (String word : List.of("h8", "h9", "i9", "white", "g7", "i10", "a15")) {
            game = game.after(game.due(), Action.parse(word));
        }
        runner.replace(game);
        settle();
        assertThat(runner.game().moves().get(4)).hasToString("a15");
    }

    @ParameterizedTest
    @CsvSource({
        "none, 0, 2000",
        "none, 500, 500",
        "none, 30000, 30000",
        "10m, 0, 10000",
        "10m, 20000, 20000",
        "20s, 5000, 1000"
    })
    void theComputerKeepsToItsThinkingTimeUnlessItsClockIsShorter(String clock, long chosen, long taken) {
        sit("", clock, PERSON, CASUAL, false);

        try (GameEngines engines = new GameEngines(id -> null, AtlasSource.NONE, Duration.ofMillis(chosen))) {
            assertThat(engines.timeFor(runner.game())).hasMillis(taken);
        }
    }

    private void sit(String moves, String clock, Player first, Player second, boolean teaching) {
        Map<String, Engine> engines = Ladder.rungs().stream().collect(Collectors.toMap(Engine::id, engine -> engine));
        runner = new GameRunner(
                Game.of(terms(moves, clock, first, second, teaching)),
                new GameRunner.Dependencies(
                        engines::get,
                        AtlasSource.NONE,
                        events::add,
                        nanos::get,
                        Duration.ZERO,
                        Duration.ZERO,
                        () -> {},
                        failures::add));
        runner.resume();
    }

    private static Terms terms(String moves, String clock, Player first, Player second, boolean teaching) {
        return new Terms(
                Position.empty(Rule.RENJU, 15),
                Notation.parseMoves(moves),
                OpeningRule.FREE,
                TimeControl.parse(clock),
                first,
                second,
                teaching);
    }

    private void play(String words) {
        Stream.of(words.split(" ", -1)).forEach(word -> runner.act(Seat.FIRST, Action.parse(word)));
    }

    private void settle() throws InterruptedException {
        while (runner.isThinking()) {
            events.take().run();
        }
    }
}
