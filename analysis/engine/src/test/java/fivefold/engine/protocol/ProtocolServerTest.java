package fivefold.engine.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.BuiltInEngine;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProtocolServerTest {

    @Test
    void itPlaysAGameAndTakesMovesBack() throws InterruptedException {
        assertThat(
                        answers(
                                "about;TURN 1,1;START 4;START 15\r;INFO max_depth 2;INFO folder /a b;BEGIN;TURN 7,7;TURN 15,0;"
                                        + "TAKEBACK 7,7;TAKEBACK 7,7;BEGIN;HELLO;RECTSTART 9,10;INFO rule 3;"
                                        + "BOARD;0,0,1;5,5,2;1,0,1;5,7,2;2,0,1;5,9,2;3,0,1;9,9,2;DONE;TURN 9,1;BOARD;1,1,3;DONE;BOARD;1,1,1"))
                .containsExactly(
                        "name=\"Fivefold\", version=\"1.2\"",
                        "ERROR START must come first",
                        "ERROR",
                        "OK",
                        "7,7",
                        "ERROR h8 is already taken",
                        "ERROR \"15,0\" is not a point on the board",
                        "OK",
                        "ERROR there is no stone on 7,7",
                        "7,7",
                        "UNKNOWN there is no command HELLO",
                        "ERROR only square boards are supported",
                        "ERROR rule 3 is not supported; the rules are 0, 1, 4 and 9",
                        "4,0",
                        "ERROR the game is over",
                        "ERROR \"1,1,3\" is not x,y,1 or x,y,2",
                        "ERROR DONE is missing");
    }

    @Test
    void itAnalysesForAYixinGui() throws InterruptedException {
        String board = "YXBOARD;7,7,1;0,0,2;8,7,1;0,2,2;9,8,1;0,4,2;9,9,1;0,6,2;DONE;";
        List<String> lines = answers("START 15;INFO rule 4;INFO max_depth 2;" + board + "YXSHOWFORBID;"
                + "YXBOARD;7,7,2;DONE;YXBALANCEONE 0;YXBALANCETWO 0;SWAP2BOARD;DONE;SWAP2BOARD;7,7;0,0;7,8;DONE;"
                + "SWAP2BOARD;0,0;7,7;0,14;7,8;14,0;DONE;"
                + "INFO rule 0;YXBOARD 0,0,1 5,5,2 1,0,1 5,7,2 2,0,1 5,9,2 3,0,1 9,9,2 DONE;YXBLOCK;4,0;DONE;YXNBEST 1;"
                + "YXBLOCKRESET;INFO max_depth 0;INFO timeout_turn 2000000000;INFO show_detail 3;" + board
                + "YXNBEST 2");

        assertThat(lines.get(1)).isEqualTo("FORBID 0907.");
        assertThat(lines.subList(2, 7).stream().map(line -> line.replaceAll("\\d+,\\d+", "P")))
                .containsExactly("P", "P P", "P P P", "SWAP", "P");
        assertThat(lines.get(7)).matches("\\d+,\\d+").isNotEqualTo("4,0");
        assertThat(lines)
                .contains("INFO PV 0", "INFO PV DONE")
                .last()
                .asString()
                .matches("\\d+,\\d+");
    }

    @Test
    void startTakesTwoEqualNumbers() throws InterruptedException {
        assertThat(answers("INFO max_depth 1;start 15 15;BEGIN;START 9,9;BEGIN;START 15 20;RECTSTART 9 9"))
                .containsExactly("OK", "7,7", "OK", "4,4", "ERROR only square boards are supported", "OK");
    }

    @Test
    void blocksOutlastANewStartButNotANewSize() throws InterruptedException {
        String board = "board;7,7,1;7,6,2;7,8,1;0,0,2;7,9,1;0,2,2;7,10,1;0,4,2;done;";

        List<String> moves = answers("START 15 15;INFO max_depth 2;yxblock;7,11;done;start 15 15;" + board + "RESTART;"
                        + board + "START 20;" + board)
                .stream()
                .filter(line -> !line.equals("OK"))
                .toList();

        assertThat(moves).map("7,11"::equals).containsExactly(false, false, true);
    }

    @Test
    void whatTheSearchRemembersOutlastsANewStart() throws InterruptedException {
        String search = "start 15 15;board;7,7,2;7,6,1;8,6,2;done;";

        List<Long> nodes = output("INFO max_depth 6;" + search + search + "yxhashclear;" + search).stream()
                .filter(line -> line.startsWith("MESSAGE depth"))
                .map(line -> Long.valueOf(line.replaceFirst(".* n (\\d+) .*", "$1")))
                .toList();

        assertThat(nodes.get(1)).isLessThan(nodes.get(0));
        assertThat(nodes.get(2)).isEqualTo(nodes.get(0));
    }

    @Test
    void aNewGameWindsUpTheClockOnlyIfTheManagerDoesNotKeepIt() {
        ManagerLimits limits = new ManagerLimits();
        limits.set("timeout_turn", 30_000);
        limits.set("timeout_match", 70_000);
        Duration first = limits.request(Duration.ZERO).time();
        limits.spend(Duration.ofSeconds(60));
        limits.newGame();
        assertThat(limits.request(Duration.ZERO).time()).isEqualTo(first);

        limits.set("time_left", 1000);
        limits.newGame();
        limits.set("timeout_match", 70_000);

        assertThat(limits.request(Duration.ZERO).time()).isLessThan(Duration.ofMillis(100));
    }

    @Test
    void aMoveGetsLessThanItsTurnAndAShareOfTheClock() {
        ManagerLimits limits = new ManagerLimits();
        limits.set("timeout_turn", 200);
        limits.set("timeout_match", 0);
        limits.set("time_left", Integer.MAX_VALUE);
        assertThat(limits.request(Duration.ofMillis(8)).time()).hasMillis(170);

        limits.set("timeout_match", 3000);
        Duration total = Duration.ZERO;
        for (int move = 0; move < 112; move++) {
            Duration used = limits.request(Duration.ZERO).time().plusMillis(5);
            limits.spend(used);
            total = total.plus(used);
        }
        assertThat(total).isBetween(Duration.ofSeconds(2), Duration.ofSeconds(3));
    }

    @Test
    void theTableLeavesRoomForJava() {
        ManagerLimits limits = new ManagerLimits();
        limits.set("hash_size", 128 << 10);
        limits.set("max_memory", 264 << 20);
        assertThat(limits.tableMegabytes()).isEqualTo(64);

        limits.set("max_memory", 70 << 20);
        assertThat(limits.tableMegabytes()).isEqualTo(1);
    }

    /** Without messages, and without the wording of two errors that come from the game. */
    private static List<String> answers(String script) throws InterruptedException {
        return output(script).stream()
                .filter(line -> !line.startsWith("MESSAGE"))
                .map(line -> line.replaceFirst("(?<=over):.*| [^\"]*\\b22\\b.*", ""))
                .toList();
    }

    private static List<String> output(String script) throws InterruptedException {
        List<String> out = new ArrayList<>();
        byte[] input = script.replace(';', '\n').getBytes(UTF_8);
        new ProtocolServer(
                        new BuiltInEngine(),
                        "1.2",
                        new ByteArrayInputStream(input),
                        text -> out.addAll(text.lines().toList()))
                .run();
        return out;
    }
}
