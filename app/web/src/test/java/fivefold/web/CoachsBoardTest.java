package fivefold.web;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.study.NodePath;
import fivefold.lan.TurnHolder;
import fivefold.lan.classroom.ClassOverview;
import fivefold.lan.classroom.ClassQuestion;
import fivefold.lan.wire.Message;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoachsBoardTest extends InClass {
    @Test
    void answersStayHiddenUntilTheyAreShownAndTheCoachSeesWhoIsRight() throws Exception {
        Phone ann = pupil("Ann");
        Phone ben = pupil("Ben");
        askFirstQuestion();
        assertThat(ann.untilSays("Make five.").text("words")).isEqualTo("Five in a row win.");
        ben.untilSays("Make five.");

        assertThat(ann.play("h8").text("error")).contains("h8");
        ann.play("a1");
        assertThat(ann.play("j8").text("tone")).isEqualTo("plain");
        ben.play("k9");

        ClassOverview seen = overview(any -> any.answers().size() == 2);
        assertThat(seen.answered()).isEqualTo("2 of 2 have answered.");
        assertThat(seen.pupils()).map(seen::stateOf).containsExactly("✓ j8", "✗ k9");
        assertThat(ben.until(any -> true).text("feedback")).contains("k9");
        assertThat(ben.received()).doesNotContain("j8", "secret", "Ann", "Stop the five");

        coach.showAnswers();
        assertThat(ben.untilSays("The right move is j8").text("tone")).isEqualTo("wrong");
        assertThat(ann.untilSays("Yes, j8").text("task")).contains("j8 × 1", "k9 × 1");
        assertThat(ben.play("j8").text("error")).isNotEmpty();
        assertThat(roster()).containsExactly("Ann Five unaided", "Ben Five failed k9");
    }

    @Test
    void whoeverHasAnsweredCountsAlthoughTheyAreAway() {
        ClassOverview.Row asleep = new ClassOverview.Row("Ann", false, false, "", Point.of(0, 0));
        ClassOverview.Row thinking = new ClassOverview.Row("Ben", true, false, "", null);
        ClassOverview.Row playing = new ClassOverview.Row("Cy", true, true, "", null);
        ClassOverview overview = new ClassOverview(
                TurnHolder.QUESTION,
                "",
                null,
                List.of(),
                List.of(asleep, thinking, playing),
                List.of(),
                List.of(),
                false);

        assertThat(overview.answered()).isEqualTo("1 of 2 has answered.");
    }

    @Test
    void anAnswerToAnEarlierQuestionIsRefused() {
        Phone ann = pupil("Ann");
        askFirstQuestion();
        long seen = ann.untilSays("Make five.").count("seen");
        Snapshot second = new Snapshot(LESSON, new Cursor(1, NodePath.ROOT));
        coach.show(second);
        coach.ask(ClassQuestion.at(second, "Basics"));
        ann.untilSays("Stop the five.");

        assertThat(ann.post("act", Message.part().with("action", "j8").with("seen", seen))
                        .text("error"))
                .contains("too late");
    }

    @Test
    void aConfirmedAnswerOutlastsAKill() throws Exception {
        Phone ann = pupil("Ann");
        askFirstQuestion();
        ann.untilSays("Make five.");
        ann.play("k9");

        killAndResume();

        assertThat(ann.untilSays("Your answer: k9").text("name")).isEqualTo("Ann");
        coach.showAnswers();
        ann.untilSays("The right move is j8");
        killAndResume();
        assertThat(ann.until(any -> true).text("feedback")).isEmpty();
        assertThat(roster()).containsExactly("Ann Five failed k9");
    }

    @Test
    void eachPupilIsSpokenToInTheirOwnLanguage() {
        Phone mei = new Phone(link, "zh").join("美", CODE);
        Phone ann = pupil("Ann");
        coach.show(new Snapshot(LESSON, Cursor.START));
        coach.ask(ClassQuestion.OPEN);

        assertThat(mei.untilSays("老师提问").text("task")).contains("黑");
        assertThat(ann.untilSays("The coach asks").text("task")).contains("Black");
    }
}
