package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Other engines in the window: our own behind the protocol, and one that fails. */
class EnginesIT extends OnDesktop {
    @Test
    void anEngineIsAddedTestedAndComparedAndABadOneIsExplained() throws Exception {
        Path bad = desktop.write("bad.sh", """
                echo $$ > "$0.pid"
                while read -r line; do case $line in START*|RESTART) echo OK;; DONE) echo 7,7;; esac; done""");
        desktop.write("first.sh", """
                while read -r line; do case $line in START*|RESTART) echo OK;; DONE) echo 0,0;; esac; done""");
        String own = Path.of(System.getProperty("fivefold.product"), "fivefold") + " engine";
        Files.writeString(Files.createDirectories(desktop.home()).resolve("engines.json"), """
                {"engines": [{"name": "Twin", "command": "%s"}, {"name": "Cheat", "command": "sh '%s'"}]}""".formatted(own, bad));

        desktop.visit(
                Comparing.class, desktop.write("game.json", "{\"moves\": \"h8 h9 h10 h7\", \"rule\": \"freestyle\"}"));

        assertThat(desktop.home().resolve("engines.json")).content().contains("Twin", "\"Corner\"", "first.sh");
        assertThat(ProcessHandle.of(
                        Long.parseLong(Files.readString(Path.of(bad + ".pid")).strip())))
                .isEmpty();
    }

    @Test
    void aFalseMateIsShownAsItsEnginesClaimAndRefutesNothing() throws Exception {
        Path boaster = desktop.write("boaster.sh", """
        while read -r line; do case $line in
          START*|RESTART) echo OK;; DONE) echo MESSAGE depth 9 ev +M3; echo 0,0;;
        esac; done""");
        Files.writeString(Files.createDirectories(desktop.home()).resolve("engines.json"), """
        {"engines": [{"name": "Boaster", "command": "sh '%s'"}]}""".formatted(boaster));

        desktop.visit(Doubting.class, desktop.write("game.json", """
        {"rule": "freestyle", "moves": ["h8", {"move": "h9",
          "analysis": {"engine": "Old", "depth": 9, "lines": [{"pv": "a15", "mate": 3}]}}]}"""));
    }

    static class Doubting implements Visit {
        @Override
        public void play(Player player) {
            player.press("Home");
            player.press("Right");
            Screen.expect("evaluation", rows -> rows.hasLineCount(5).doesNotContain("wins in 4|"));

            player.choose("Analysis", "Engine", "Boaster");
            Screen.expect("verdict", verdict -> verdict.isEqualTo("White wins in 3?"));
            Screen.expect("effort", effort -> effort.startsWith("claimed by Boaster"));
            Screen.expect("evaluation", rows -> rows.startsWith("a15||White wins in 3?|"));
            player.quit();
        }
    }

    static class Comparing implements Visit {
        @Override
        public void play(Player player) {
            player.press("End");
            prepare(player);
            addEngine(player);

            player.choose("Analysis", "Engine", "Corner");
            Screen.expect("verdict", verdict -> verdict.isEqualTo("Best is a15"));
            player.choose("Analysis", "Second Engine", "Twin");
            Screen.expect("second-evaluation", rows -> rows.hasLineCount(5).containsPattern("^\\w+\\|\\d+ %\\|"));
            Screen.expect("second-verdict", name -> name.isEqualTo("Twin"));

            player.choose("Analysis", "Engine", "Cheat");
            Screen.expect("engine-log", log -> log.contains("> BOARD", "< 7,7"));
            assertThat(player.answer("Engine Log", "Close")).contains("Cheat played h8, which is already taken");
            player.quit();
        }

        private static void prepare(Player player) {
            player.choose("Analysis", "Prepare", "Only Chosen Points");
            Screen.expect("tool-hint", hint -> hint.startsWith("Click the points"));
            player.click("a1 i9");
            Screen.expect("inquiry", question -> question.isEqualTo("Only a1 i9"));
            Screen.expect(
                    "evaluation", rows -> rows.hasLineCount(2).startsWith("i9|").contains("\na1|"));
            player.press("Escape");

            player.choose("Analysis", "Prepare", "Fifth Moves…");
            player.answer("Fifth Moves", "OK");
            Screen.expect("evaluation", rows -> rows.hasLineCount(8).doesNotContainPattern("(?m)^[i-o]"));
            player.choose("Analysis", "Prepare", "Balance with Two Moves");
            Screen.expect("evaluation", rows -> rows.containsPattern("^\\w+ \\w+\\|"));
            player.pushTool("Analyse All");
            Screen.expect("evaluation", rows -> rows.hasLineCount(5).containsPattern("^\\w+\\|"));
        }

        private static void addEngine(Player player) {
            player.choose("Analysis", "Engine Preferences…");
            Screen.expect("engine-name", name -> name.isEqualTo("Twin"));
            player.click(Screen.boundsOf(Screen.control("engine-add")));
            Screen.expect("engine-flaw", flaw -> flaw.contains("needs a name"));
            player.type("sh '" + player.document("first.sh") + "'");
            Screen.expect("engine-command", command -> command.endsWith("first.sh'"));
            player.click(Screen.boundsOf(Screen.control("engine-name")));
            player.press("ctrl+a");
            player.type("Corner");
            player.click(Screen.boundsOf(Screen.control("engine-test")));
            Screen.expect("engine-result", result -> result.contains("Corner works", "gives no score"));
            player.answer("Preferences", "Save");
        }
    }
}
