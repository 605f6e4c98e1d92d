package fivefold.product.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.notation.Notation;
import fivefold.study.lessons.Page;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;

/** A coach writes a lesson and a pupil takes it; a repertoire is drilled; games are imported and explored. */
class StudyIT extends OnDesktop {
    @Test
    void aLessonIsWrittenSavedReopenedAndTaken() throws Exception {
        desktop.stopAnalysis();
        Path lesson = desktop.write("threes.json", "{\"rule\": \"renju\", \"moves\": []}");
        desktop.visit(Writing.class, lesson);
        assertThat(Page.allOf(read(lesson)))
                .map(Page::answers)
                .containsExactly(List.of(), Notation.parsePoints("j8 g8"));
        desktop.visit(Taking.class, lesson);
        assertThat(desktop.document("mine.json")).content(UTF_8).contains("\"wrong\" : \"a15\"");
    }

    @Test
    void aDrillsProgressSurvivesARestartAndAnEdit() throws Exception {
        desktop.stopAnalysis();
        Path lines = desktop.write("lines.json", GAME);
        desktop.visit(Drilling.class, lines);
        desktop.visit(DrillingAgain.class);
    }

    @Test
    void importedGamesAreFilteredExploredAndOpened() throws Exception {
        desktop.stopAnalysis();
        desktop.write("games.json", """
                {"chapters": [
                  {"rule": "renju", "info": {"black": "North", "white": "South", "result": "black"}, "moves": "h8 h7 g7 i9 g9"},
                  {"rule": "renju", "info": {"black": "East", "white": "West", "result": "draw"}, "moves": "h8 i9 j10"}]}""");
        desktop.visit(Exploring.class, desktop.write("game.json", GAME));
    }

    static class Writing implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("threes.json");
            player.click("h8 a2");
            Screen.expectStatus("move 2");
            player.press("ctrl+t");
            player.type("Lines win.");
            Screen.expect("comment", text -> text.isEqualTo("Lines win."));
            player.press("Escape");
            player.click("i8 a4");
            Screen.expectStatus("move 4");
            player.press("ctrl+shift+q");
            Screen.dialog("Question");
            player.click(Screen.boundsOf(Screen.control("question-prompt")));
            player.type("Make a three.");
            player.clickOn("question-board", "j8", 1);
            player.clickOn("question-board", "g8", 1);
            player.clickOn("question-board", "a15", 3);
            Screen.control("reply-a15");
            player.type("Too far.");
            Screen.expect("reply-a15", text -> text.isEqualTo("Too far."));
            player.answer("Question", "Set Question");
            Screen.expectStatus("question");

            player.choose("Study", "Lesson", "Page Title");
            Screen.dialog("Page Title");
            player.type("Grow");
            player.answer("Page Title", "OK");
            Screen.expect("moves", rows -> rows.contains("◆ Question: Make a three. · Grow"));
            player.choose("Study", "Lesson", "Open Straight");
            player.choose("Study", "Lesson", "Present");
            Screen.expect("stage-text", text -> text.endsWith("Lines win."));
            Screen.eventually(
                    () -> assertThat(Screen.read(() -> Display.getCurrent().getFocusControl()))
                            .isSameAs(Screen.control("stage")));
            player.press("Right");
            Screen.expect("stage-text", text -> text.contains("Make a three."));
            player.press("Escape");
            Screen.expectStatus("question");
            player.choose("File", "Save");
            Screen.expectTitle("threes.json");
            player.choose("File", "Close");
            Screen.expectTitle("Untitled");
            player.choose("File", "Quit");
        }
    }

    static class Taking implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("threes.json");
            Screen.expect("practice", text -> text.contains("Page 1 of 2", "Lines win."));
            player.press("Right");
            Screen.expect("practice", text -> text.contains("Grow", "Black to play. Make a three."));
            player.click("a15");
            Screen.expect("practice", text -> text.contains("✗", "Not a15. Too far."));
            player.click("g8");
            Screen.expect("practice", text -> text.contains("Yes, g8."));
            player.press("Right");
            Screen.expect("practice", text -> text.contains("You found 0 of 1"));
            player.choose("Study", "Lesson", "Edit");
            Screen.expect("moves", rows -> rows.contains("Lines win."));
            player.choose("Study", "Export My Results");
            Screen.dialog("Whose Results?");
            player.type("Ann");
            player.answer("Whose Results?", "OK");
            player.chooseFile("Export Results", player.document("mine.json"));
            Screen.expect("notice", text -> text.startsWith("Wrote the results of Ann"));

            player.choose("Study", "Export My Results");
            Screen.dialog("Whose Results?");
            player.type("Ben");
            player.answer("Whose Results?", "OK");
            Screen.expect("notice", text -> text.startsWith("Ben has not answered"));
            player.quit();
        }
    }

    static class Drilling implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("lines.json");
            player.press("ctrl+shift+l");
            Screen.expect("training-state", text -> text.startsWith("No repertoire yet"));
            player.choose("Study", "Drill as Black");
            Screen.expect("practice", text -> text.contains("A new move to learn."));
            while (Screen.text("practice").contains("A new move to learn.")) {
                String shown = Screen.text("practice");
                player.press("shift+F11");
                Screen.expect("practice", text -> text.isNotEqualTo(shown));
            }
            Screen.expect("practice", text -> text.contains("White plays h9."));
            player.click("i9");
            Screen.expect("practice", text -> text.contains("Yes, i9.", "White plays g7."));
            player.click("a1");
            Screen.expect("practice", text -> text.contains("Not a1.", "Play i7"));
            player.quit();
        }
    }

    static class DrillingAgain implements Visit {
        @Override
        public void play(Player player) {
            Screen.expect("training-state", text -> text.isEqualTo("1 move is due now."));
            Screen.expect("weak-lines", rows -> rows.contains("h8 h9 i9 g7"));
            Screen.expectTitle("lines.json");
            player.press("ctrl+r");
            Screen.expect("weak-lines", rows -> rows.contains("h8 i8 i7 g9"));
            player.click(Screen.boundsOf(Screen.control("training-drill")));
            Screen.expect("practice", text -> text.contains("Move 1 of "));

            player.press("Escape");
            player.choose("Study", "Prepare Swap2");
            Screen.dialog("Prepare Swap2 Openings");
            player.press("ctrl+a");
            player.type("h8-z9");
            Screen.expect("swap2-fault", fault -> fault.isNotBlank());
            player.press("ctrl+a");
            player.type("h8-j8");
            player.answer("Prepare Swap2 Openings", "Find Openings");
            Screen.expect("notice", notice -> notice.startsWith("h8-j8 holds no balanced opening"));
            player.quit();
        }
    }

    static class Exploring implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("game.json");
            player.choose("Study", "Import Games");
            player.chooseFile("Import Games", player.document("games.json"));
            Screen.expect("games-state", text -> text.startsWith("2 games"));
            Screen.expect("explorer-summary", text -> text.startsWith("2 games"));
            player.choose("View", "Go", "Forward");
            Screen.expect("explorer", rows -> rows.contains("h9", "i9", "100 %", "50 %"));
            player.click(player.row("explorer", 0));
            Screen.expectStatus("move 2");

            player.click(Screen.boundsOf(Screen.control("games-player")));
            player.type("west");
            Screen.expect("games-list", rows -> rows.contains("East", "Chosei").doesNotContain("North"));
            Screen.expect("explorer-trouble", text -> text.contains("west"));
            player.click(player.row("games-list", 0));
            player.press("Return");
            Screen.expectTitle("East – West");
            Screen.expect("explorer-summary", text -> text.startsWith("1 game"));

            player.choose("Study", "My Games and Faults");
            Screen.dialog("My Names");
            player.type("North");
            player.answer("My Names", "OK");
            Screen.expect("player-totals", text -> text.startsWith("North: 1 game, 1 won"));
            Screen.expect("player-openings", rows -> rows.contains("h8 h7 g7 Kagetsu"));
            player.quit();
        }
    }
}
