package fivefold.session.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Figure;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.study.NodePath;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import fivefold.session.records.TemporaryMode;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.sound.Cue;
import fivefold.session.tasks.Cores;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.NoteEdit;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PlayServiceTest {
    private final OpenRecords openRecords = new OpenRecords(Position.empty(Rule.RENJU, 15));
    private final Settings settings = new Settings(Map.of());
    private final Queue<Runnable> ui = new ArrayDeque<>();
    private final List<Cue> sounds = new ArrayList<>();
    private final AtomicLong nanos = new AtomicLong();
    private Runnable timer = () -> {};
    private final PlayService playService = new PlayService(
            openRecords,
            new GameEffects(settings, sounds::add, nanos::get),
            new PlayService.Dependencies(
                    id -> null,
                    AtlasSource.NONE,
                    ui::add,
                    (millis, task) -> timer = task,
                    nanos::get,
                    () -> Duration.ZERO,
                    new Cores(),
                    failure -> {}));

    @Test
    void theRecordFollowsTheGameKeepsNotesAndRefusesOtherEdits() {
        BoardGame boardGame = begin("h8 h9");
        Document document = boardGame.document();
        document.apply(new NoteEdit.SetComment(document.cursor(), "Hm."));
        assertThatThrownBy(() -> document.apply(new MoveEdit.Delete(document.cursor())))
                .hasMessageContaining("during a game");
        enter(boardGame, "i9 g7");
        document.undo();
        assertThat(Notation.spaced(document.now().moves())).isEqualTo("h8 h9 i9");
        assertThat(document.now().at(NodePath.of(0, 0)).node().notes().comment())
                .isEqualTo("Hm.");
        assertThat(document.hidesScores()).isTrue();
        boardGame.perform(GameCommand.SCORES);
        assertThat(document.hidesScores()).isFalse();
    }

    @Test
    void aClickInAnEarlierPositionOrOnAForbiddenPointPlaysNothingYet() {
        BoardGame boardGame = begin("f8 a1 g8 a3 h9 a5 h10 a7");
        boardGame.document().go(Step.BACK);
        assertThatThrownBy(() -> enter(boardGame, "o1")).isInstanceOf(GameException.class);
        enter(boardGame, "h8 h8");
        assertThat(boardGame.words()).contains("h8 is forbidden");
        assertThat(boardGame.game().moves()).hasSize(8);
        boardGame.perform(GameCommand.INSIST);
        assertThat(boardGame.document().kept().chapter().info().result()).isEqualTo(Result.WHITE);
        assertThat(boardGame.document().mode().ownsMoves()).isFalse();
    }

    @Test
    void aSavedGameComesBackPausedWithItsClocks() {
        BoardGame boardGame = begin("h8");
        pass(Duration.ofSeconds(20));
        boardGame.settle();
        Document reopened =
                Document.untitled("again", boardGame.document().kept().study());
        openRecords.open(reopened);
        ui.remove().run();
        pass(Duration.ofHours(1));
        assertThat(playService.of(reopened).can(GameCommand.RESUME)).isTrue();
        assertThat(playService.of(reopened).game().clockOf(Seat.SECOND)).hasSeconds(40);
        assertThat(boardGame.can(GameCommand.RESUME))
                .as("the game behind it is paused")
                .isTrue();
        openRecords.close(reopened);
        assertThat(playService.of(reopened)).isNull();
    }

    @Test
    void soundsComeOnceEachAndCanBeSwitchedOff() {
        BoardGame boardGame = begin("h8");
        pass(Duration.ofSeconds(55));
        pass(Duration.ofSeconds(1));
        boardGame.perform(GameCommand.RESIGN);
        assertThat(sounds).containsExactly(Cue.STONE, Cue.LOW_TIME, Cue.END);
        settings.set(Setting.SOUNDS, false);
        begin("h8");
        assertThat(sounds).hasSize(3);
    }

    @Test
    void aStoneRipplesBrieflyUnlessMotionIsOff() {
        BoardGame boardGame = begin("h8");
        assertThat(figuresOf(boardGame)).hasSize(1);
        pass(Duration.ofSeconds(1));
        assertThat(figuresOf(boardGame)).isEmpty();
        settings.set(Setting.ANIMATIONS, false);
        enter(boardGame, "h9");
        assertThat(figuresOf(boardGame)).isEmpty();
    }

    @Test
    void neitherALateClickNorKeepingTriedMovesSpoilsAGameThatHasEnded() {
        BoardGame boardGame = begin("h8 h9");
        Document document = boardGame.document();
        document.go(Step.BACK);
        TemporaryMode.Scratch.begin(document);
        document.apply(new MoveEdit.Play(document.cursor(), Notation.parseMoves("a1")));
        assertThat(document.mode().canKeepTried()).isFalse();
        pass(Duration.ofHours(1));
        document.keepTried();
        assertThat(document.kept().chapter().info().result()).isEqualTo(Result.WHITE);
        assertThat(document.kept().study().moveCount()).isEqualTo(3);
        document.moveTo(document.kept().chapter().mainLineEnd());
        assertThat(boardGame.takesClicks()).isTrue();
        enter(boardGame, "o15");
        assertThat(playService.of(document)).isSameAs(boardGame);
    }

    @Test
    void undoTakesBackInAReopenedGame() {
        Document reopened =
                Document.untitled("again", begin("h8 h9").document().kept().study());
        openRecords.open(reopened);
        ui.remove().run();
        reopened.undo();
        assertThat(Notation.spaced(reopened.now().moves())).isEqualTo("h8");
    }

    private static List<Figure> figuresOf(BoardGame boardGame) {
        List<Figure> figures = new ArrayList<>();
        boardGame.draw(figures::add);
        return figures;
    }

    private void pass(Duration time) {
        nanos.addAndGet(time.toNanos());
        timer.run();
    }

    private BoardGame begin(String moves) {
        playService.begin(new Terms(
                Position.empty(Rule.RENJU, 15),
                List.of(),
                OpeningRule.FREE,
                TimeControl.parse("1m"),
                Player.human("A"),
                Player.human("B"),
                false));
        BoardGame boardGame = playService.of(openRecords.active());
        enter(boardGame, moves);
        return boardGame;
    }

    private static void enter(BoardGame boardGame, String moves) {
        Notation.parseMoves(moves).forEach(boardGame::enter);
    }
}
