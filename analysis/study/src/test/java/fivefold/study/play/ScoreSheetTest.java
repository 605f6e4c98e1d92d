package fivefold.study.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Stage;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Snapshot;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ScoreSheetTest {
    @Test
    void aTurnedRecordResumesTurnedAndAnEditedOneIsRefused() {
        Study study = ScoreSheet.of(underRif("h8 h9 j10 black i9 g9"), LocalDate.EPOCH);
        Chapter turned = new ChapterEdit.Transform(Cursor.START, Symmetry.ROTATE_90)
                .applyTo(study)
                .chapter();
        assertThat(ScoreSheet.resume(turned)).isEqualTo(underRif("h8 i8 j6 black i7 i9"));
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

    private static Game underRif(String turns) {
        Game game = Game.of(new Terms(
                Position.empty(Rule.RENJU, 15),
                List.of(),
                OpeningRule.RIF,
                TimeControl.parse(""),
                Player.human("A"),
                Player.human("B"),
                false));
        for (String turn : turns.split(" ", -1)) {
            game = game.after(game.due(), Action.parse(turn));
        }
        return game;
    }
}
