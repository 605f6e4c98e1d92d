package fivefold.workbench.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.edit.MoveEdit;
import fivefold.game.edit.NoteEdit;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Figure;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.study.NodePath;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Step;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.sound.Cue;
import fivefold.workbench.tasks.Cores;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PlayingTest {
    private final Desk desk = new Desk(Position.empty(Rule.RENJU, 15));
    private final Settings settings = new Settings(Map.of());
    private final Queue<Runnable> ui = new ArrayDeque<>();
    private final List<Cue> sounds = new ArrayList<>();
    private final AtomicLong nanos = new AtomicLong();
    private Runnable timer = () -> {};
    private final Playing playing = new Playing(
            desk,
            new Stagehand(settings, sounds::add, nanos::get),
            new Playing.Means(
                    id -> null, ui::add, (millis, task) -> timer = task, nanos::get, new Cores(), failure -> {}));

    @Test
    void theRecordFollowsTheGameKeepsNotesAndRefusesOtherEdits() {
        Party party = begin("h8 h9");
        Document document = party.document();
        document.apply(new NoteEdit.SetComment(document.cursor(), "Hm."));
        assertThatThrownBy(() -> document.apply(new MoveEdit.Delete(document.cursor())))
                .hasMessageContaining("during a game");
        enter(party, "i9 g7");
        document.undo();
        assertThat(Notation.spaced(document.now().moves())).isEqualTo("h8 h9 i9");
        assertThat(document.now().at(NodePath.of(0, 0)).node().notes().comment())
                .isEqualTo("Hm.");
        assertThat(document.hidesScores()).isTrue();
        party.perform(Deed.SCORES);
        assertThat(document.hidesScores()).isFalse();
    }

    @Test
    void aClickInAnEarlierPositionOrOnAForbiddenPointPlaysNothingYet() {
        Party party = begin("f8 a1 g8 a3 h9 a5 h10 a7");
        party.document().go(Step.BACK);
        assertThatThrownBy(() -> enter(party, "o1")).isInstanceOf(GameException.class);
        enter(party, "h8 h8");
        assertThat(party.words()).contains("h8 is forbidden");
        assertThat(party.game().moves()).hasSize(8);
        party.perform(Deed.INSIST);
        assertThat(party.document().kept().chapter().info().result()).isEqualTo(Result.WHITE);
        assertThat(party.document().mode().ownsMoves()).isFalse();
    }

    @Test
    void aSavedGameComesBackPausedWithItsClocks() {
        Party party = begin("h8");
        pass(Duration.ofSeconds(20));
        party.settle();
        Document reopened = Document.untitled("again", party.document().kept().study());
        desk.open(reopened);
        ui.remove().run();
        pass(Duration.ofHours(1));
        assertThat(playing.of(reopened).can(Deed.RESUME)).isTrue();
        assertThat(playing.of(reopened).game().clockOf(Seat.SECOND)).hasSeconds(40);
        assertThat(party.can(Deed.RESUME)).as("the game behind it is paused").isTrue();
        desk.close(reopened);
        assertThat(playing.of(reopened)).isNull();
    }

    @Test
    void soundsComeOnceEachAndCanBeSwitchedOff() {
        Party party = begin("h8");
        pass(Duration.ofSeconds(55));
        pass(Duration.ofSeconds(1));
        party.perform(Deed.RESIGN);
        assertThat(sounds).containsExactly(Cue.STONE, Cue.LOW_TIME, Cue.END);
        settings.set(Setting.SOUNDS, false);
        begin("h8");
        assertThat(sounds).hasSize(3);
    }

    @Test
    void aStoneRipplesBrieflyUnlessMotionIsOff() {
        Party party = begin("h8");
        assertThat(figuresOf(party)).hasSize(1);
        pass(Duration.ofSeconds(1));
        assertThat(figuresOf(party)).isEmpty();
        settings.set(Setting.ANIMATIONS, false);
        enter(party, "h9");
        assertThat(figuresOf(party)).isEmpty();
    }

    @Test
    void neitherALateClickNorKeepingTriedMovesSpoilsAGameThatHasEnded() {
        Party party = begin("h8 h9");
        Document document = party.document();
        document.go(Step.BACK);
        document.beginScratch();
        document.apply(new MoveEdit.Play(document.cursor(), Notation.parseMoves("a1")));
        assertThat(document.canKeepTried()).isFalse();
        pass(Duration.ofHours(1));
        document.keepTried();
        assertThat(document.kept().chapter().info().result()).isEqualTo(Result.WHITE);
        assertThat(document.kept().study().moveCount()).isEqualTo(3);
        document.moveTo(document.kept().chapter().mainLineEnd());
        assertThat(party.takesClicks()).isTrue();
        enter(party, "o15");
        assertThat(playing.of(document)).isSameAs(party);
    }

    @Test
    void undoTakesBackInAReopenedGame() {
        Document reopened =
                Document.untitled("again", begin("h8 h9").document().kept().study());
        desk.open(reopened);
        ui.remove().run();
        reopened.undo();
        assertThat(Notation.spaced(reopened.now().moves())).isEqualTo("h8");
    }

    private static List<Figure> figuresOf(Party party) {
        List<Figure> figures = new ArrayList<>();
        party.draw(figures::add);
        return figures;
    }

    private void pass(Duration time) {
        nanos.addAndGet(time.toNanos());
        timer.run();
    }

    private Party begin(String moves) {
        playing.begin(new Terms(
                Position.empty(Rule.RENJU, 15),
                List.of(),
                OpeningRule.FREE,
                TimeControl.parse("1m"),
                Player.human("A"),
                Player.human("B"),
                false));
        Party party = playing.of(desk.active());
        enter(party, moves);
        return party;
    }

    private static void enter(Party party, String moves) {
        Notation.parseMoves(moves).forEach(party::enter);
    }
}
