package fivefold.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.study.Study;
import fivefold.lan.classroom.Assignment;
import fivefold.lan.wire.Message;
import fivefold.records.results.RosterFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class SetWorkTest extends InClass {
    private static final Study PUZZLE = study("""
            {"title": "Three", "rule": "freestyle", "moves": "f8 e8 j8",
             "setup": {"black": ["g8", "h8", "i8"], "white": ["a1", "a3", "a5"], "turn": "black"}}""");

    @Test
    void aLessonGivesNothingAwayAndKeepsEachFirstAttempt() throws Exception {
        set(Assignment.Kind.LESSON, "Basics", LESSON);
        Phone ann = pupil("Ann");
        assertThat(ann.page().text("words")).isEqualTo("Five in a row win.");
        assertThat(ann.page().text("task")).endsWith("Make five.");
        assertThat(ann.received()).doesNotContain("j8", "secret", "Stop the five");

        assertThat(ann.play("a1").text("feedback")).contains("secret reply");
        assertThat(ann.choose("next").text("error")).isNotEmpty();
        assertThat(ann.play("j8").text("tone")).isEqualTo("right");
        long seen = ann.page().count("seen");
        assertThat(ann.choose("next").text("words")).isEqualTo("secret page");
        assertThat(ann.post("choose", Message.part().with("choice", "next").with("seen", seen))
                        .text("words"))
                .as("a double tap turns one page")
                .isEqualTo("secret page");
        ann.choose("next");
        ann.play("h8");

        assertThat(roster()).containsExactly("Ann Five solved a1", "Ann Block unaided");
        assertThat(detailOf(ann.choose("leave"))).contains("all done");
        assertThat(detailOf(pupil("Ben").choose("leave"))).contains("2 questions");
    }

    @Test
    void aKillForgetsNeitherAWrongTryNorThePupilsPlace() throws Exception {
        set(Assignment.Kind.LESSON, "Basics", LESSON);
        Phone ann = pupil("Ann");
        Phone ben = pupil("Ben");
        ann.play("a2");
        ben.play("j8");

        killAndResume();
        killAndResume();

        ben.untilSays("Stop the five.");
        ann.untilSays("Make five.");
        ann.play("j8");
        assertThat(roster()).containsExactly("Ben Five unaided", "Ann Five failed a2", "Ann Five unaided");
        assertThat(new RosterFile(home).read().roster().questions())
                .singleElement()
                .satisfies(question -> assertThat(question.failed()).containsExactly("Ann"));
    }

    @Test
    void aLaterClassGivesResultsBackToTheSameBrowserAndNotToTheSameName() throws Exception {
        set(Assignment.Kind.LESSON, "Basics", LESSON);
        Phone ann = pupil("Ann");
        ann.play("j8");
        closeClass();

        open(0);
        set(Assignment.Kind.LESSON, "Basics", LESSON);

        assertThat(ann.at(link).post("page", Message.part()).text("refused")).isEqualTo("code");
        assertThat(detailOf(pupil("Ann").choose("leave"))).contains("2 questions");
        assertThat(detailOf(ann.at(link).join("Ann", CODE).choose("leave"))).contains("1 of 2 done");
    }

    @Test
    void aQuestionCallsAPupilFromTheirWorkWhichThenGoesOn() throws Exception {
        set(Assignment.Kind.LESSON, "Basics", LESSON);
        Phone ann = pupil("Ann");
        ann.choose("hint");

        askFirstQuestion();
        assertThat(ann.until(page -> page.text("view").equals("coach")).parts("choices"))
                .isEmpty();
        coach.carryOn();

        assertThat(ann.untilSays("secret hint").text("view")).isEqualTo("work");
    }

    @Test
    void theEngineTakesAnyWinInAPuzzleAndRefutesTheRest() throws Exception {
        assertThat(List.of(PUZZLE, LESSON))
                .map(Assignment.Kind::suiting)
                .containsExactly(Assignment.Kind.PUZZLES, Assignment.Kind.LESSON);
        Study threatened = study("""
                {"title": "Race", "rule": "freestyle", "moves": "f8 e8 j8",
                 "setup": {"black": ["g8", "h8", "i8"], "white": ["c2", "d2", "e2"], "turn": "black"}}""");
        set(Assignment.Kind.PUZZLES, "Set", threatened);
        Phone ann = pupil("Ann");
        Phone ben = pupil("Ben");

        ann.play("j8");
        ben.play("o15");

        assertThat(ann.until(page -> !page.text("tone").equals("plain")).text("tone"))
                .isEqualTo("right");
        assertThat(ben.until(page -> !page.text("tone").equals("plain")).text("tone"))
                .isEqualTo("wrong");
        assertThat(ben.page().part("board").text("stones"))
                .as("the refutation is played out")
                .contains("o15");
        assertThat(ben.choose("again").part("board").text("stones")).doesNotContain("o15");
    }

    @Test
    void aDrillShowsALineAndThenAsksForIt() throws Exception {
        set(Assignment.Kind.DRILL_BLACK, "Line", study("{\"rule\": \"renju\", \"moves\": \"h8 h9 i9 j10 g7\"}"));
        Phone ann = pupil("Ann");
        for (int step = 0; step < 12 && !ann.choices().contains("more"); step++) {
            if (ann.choices().contains("next")) {
                ann.choose("next");
            } else {
                ann.play(ann.page().part("board").text("stones").contains("j10") ? "g7" : "i9");
            }
        }

        assertThat(roster()).hasSize(2).allMatch(answer -> answer.endsWith("unaided"));
    }

    @Test
    void workThatIsTakenBackClosesAndARecordWithoutAnyIsRefused() throws Exception {
        set(Assignment.Kind.LESSON, "Basics", LESSON);
        Phone ann = pupil("Ann");
        coach.withdraw("Basics"::equals);

        assertThat(ann.untilSays("Wait for your coach").has("board")).isFalse();
        assertThatThrownBy(() -> set(Assignment.Kind.LESSON, "Bare", study("{\"moves\": \"h8\"}")))
                .hasMessageContaining("“Bare” has no comment");
    }

    private static String detailOf(Message menu) {
        return menu.parts("choices").get(0).text("detail");
    }
}
