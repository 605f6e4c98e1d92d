package fivefold.game.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Foul;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.edit.ChapterEdit;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.MoveEdit;
import fivefold.game.edit.Snapshot;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static final String ALMOST_WON = "h8 h9 i8 i9 j8 j9 k8 k9";

    @ParameterizedTest
    @CsvSource({"1m, 0:47, 0:58", "1m+5s, 0:52, 1:03", "30s/move, 0:27, 0:30", "none, 0:13, 0:02"})
    void clocksCountEachPlayersOwnTurns(String clock, String first, String second) {
        Game game = Games.after(Games.under(OpeningRule.FREE, clock).spend(Duration.ofSeconds(10)), "h8");
        game = Games.after(game.spend(Duration.ofSeconds(2)), "h9").spend(Duration.ofSeconds(3));
        assertThat(List.of(PlayWords.clock(game, Seat.FIRST), PlayWords.clock(game, Seat.SECOND)))
                .containsExactly(first, second);
    }

    @Test
    void aClockStaysWithItsPlayerThroughASwapAndCanLoseTheGame() {
        Game game = Games.after(Games.under(OpeningRule.SWAP, "1m+5s").spend(Duration.ofSeconds(50)), "a1 b1 c3 black");
        assertThat(game.clockOf(Seat.FIRST)).hasSeconds(15);
        Game late = game.spend(Duration.ofHours(1));
        assertThat(late.ending()).isEqualTo(new Ending(Result.BLACK, Ending.Cause.TIME));
        assertThat(late.clockOf(Seat.FIRST)).isZero();
        assertThat(late.takenBack(Seat.FIRST)).isEqualTo(game);
    }

    @Test
    void aFiveEndsTheGameThoughTheOtherSideHasAFour() {
        Game won = Games.after(OpeningRule.FREE, ALMOST_WON + " l8");
        assertThat(PlayWords.state(won)).isEqualTo("Black wins with h8–l8. The winner is A.");
        assertThatThrownBy(() -> Games.after(won, "l9")).hasMessageContaining("over");
        assertThat(won.takenBack(Seat.SECOND)).isEqualTo(Games.after(OpeningRule.FREE, "h8 h9 i8 i9 j8 j9 k8"));
    }

    @Test
    void aForbiddenPointCanBeKnownBeforehandAndLoses() {
        Game game = Games.after(OpeningRule.FREE, "f8 a1 g8 a3 h9 a5 h10 a7");
        assertThat(game.foulAt(Notation.parseMove("h8"))).isEqualTo(Foul.DOUBLE_THREE);
        assertThat(Games.after(game, "h8").ending().result()).isEqualTo(Result.WHITE);
        assertThat(Games.after(game, "pass").foulAt(Notation.parseMove("h8"))).isNull();
        assertThat(Games.after(game, "pass pass").ending().result()).isEqualTo(Result.DRAW);
    }

    @Test
    void aDrawOfferOutlastsOnlyItsOwnMove() {
        Game offered = Games.after(OpeningRule.FREE, "h8 draw h9");
        assertThat(Games.after(offered, "accept").ending()).isEqualTo(new Ending(Result.DRAW, Ending.Cause.AGREEMENT));
        assertThat(Games.after(offered, "i9").proposal()).isNull();
        assertThatThrownBy(() -> offered.after(Seat.SECOND, Action.Saying.ACCEPT))
                .isInstanceOf(GameException.class);
    }

    @Test
    void aWithdrawnRequestCannotBeAcceptedAndNobodyMovesOutOfTurn() {
        Game game = Games.after(OpeningRule.FREE, "h8 h9 undo withdraw");
        assertThatThrownBy(() -> game.after(Seat.SECOND, Action.Saying.ACCEPT)).hasMessageContaining("no such request");
        assertThatThrownBy(() -> game.after(Seat.SECOND, Action.parse("a1"))).hasMessageContaining("turn");
    }

    @Test
    void aRematchExchangesThePlayers() {
        Game over = Games.after(OpeningRule.FREE, "h8 resign").after(Seat.FIRST, Action.Wish.REMATCH);
        assertThat(over.after(Seat.SECOND, Action.Wish.REMATCH))
                .isEqualTo(Game.of(over.terms().reversed()));
    }

    @Test
    void aTurnedRecordResumesTurnedAndAnEditedOneIsRefused() {
        Study study = ScoreSheet.of(Games.after(OpeningRule.RIF, "h8 h9 j10 black i9 g9"), LocalDate.EPOCH);
        Chapter turned = new ChapterEdit.Transform(Cursor.START, Symmetry.ROTATE_90)
                .applyTo(study)
                .chapter();
        assertThat(ScoreSheet.resume(turned)).isEqualTo(Games.after(OpeningRule.RIF, "h8 i8 j6 black i7 i9"));
        Chapter edited = new MoveEdit.Change(Cursor.START.withPath(NodePath.of(0)), Notation.parseMove("a1"))
                .applyTo(study)
                .chapter();
        assertThatThrownBy(() -> ScoreSheet.resume(edited)).isInstanceOf(GameException.class);
    }

    @Property(tries = 180, seed = "7")
    void anyActionsLeaveAGameThatItsRecordResumes(@ForAll long seed, @ForAll OpeningRule opening, @ForAll Rule rule) {
        Random random = new Random(seed);
        TimeControl clock =
                TimeControl.parse(List.of("", "2s/move", "20s", "5s+1s").get(random.nextInt(4)));
        Game game = Game.of(new Terms(
                Position.empty(rule, 9),
                List.of(),
                opening,
                clock,
                Player.human("A"),
                new Player("B", "casual"),
                false));
        Study record = ScoreSheet.of(game, LocalDate.EPOCH);
        for (int step = 0; step < 70; step++) {
            game = tryAtRandom(game.spend(Duration.ofMillis(random.nextInt(700))), random);
            record = ScoreSheet.entry(game, new Snapshot(record, Cursor.START))
                    .applyTo(record)
                    .study();
            Game resumed = ScoreSheet.resume(record.chapter(0));
            assertThat(resumed)
                    .isEqualTo(new Game(
                            game.terms(),
                            game.turns(),
                            game.position(),
                            game.openingPhase(),
                            game.thinking(),
                            null,
                            game.ending()));
            assertThat(record.moveCount()).isEqualTo(game.moves().size());
            assertThat(game.clockOf(game.due()).isNegative()).isFalse();
            assertThat(game.isOver() || !turnsOf(game).isEmpty())
                    .as("somebody can go on")
                    .isTrue();
            assertThat(PlayWords.state(game) + PlayWords.lastTurn(game) + PlayWords.proposal(game))
                    .doesNotContain("{");
            Position board = game.position();
            assertThat(
                            game.openingPhase().awaits(Stage.Kind.PICK)
                                    ? game.openingPhase().offers()
                                    : List.<Point>of())
                    .map(offer -> board.play(offer).key())
                    .doesNotHaveDuplicates();
        }
    }

    private static Game tryAtRandom(Game game, Random random) {
        List<Action> turns = turnsOf(game);
        if (!turns.isEmpty() && random.nextInt(4) > 0) {
            Game next = game.after(game.due(), turns.get(random.nextInt(turns.size())));
            if (!next.isOver()) {
                assertThat(next.takenBack(game.due()).turns()).isEqualTo(game.turns());
            }
            return next;
        }
        String[] words =
                "undo undo draw rematch accept accept decline withdraw resign pass e5 a1 j1 black add-two offer-ten 0 3 99"
                        .split(" ", -1);
        try {
            return game.after(Seat.values()[random.nextInt(2)], Action.parse(words[random.nextInt(words.length)]));
        } catch (GameException refused) {
            return game;
        }
    }

    private static List<Action> turnsOf(Game game) {
        return game.isOver()
                ? List.of()
                : Stream.<Stream<? extends Action>>of(
                                game.position().freePoints().stream()
                                        .filter(game::takes)
                                        .map(Action.Place::new),
                                game.stage().options().stream(),
                                IntStream.rangeClosed(1, game.stage().most()).mapToObj(Action.Announce::new))
                        .<Action>flatMap(actions -> actions)
                        .toList();
    }
}
