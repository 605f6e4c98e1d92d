package fivefold.engine.external;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExternalEngineTest {
    private static final Request BRIEF = Request.UNLIMITED.withTime(Duration.ofMillis(200));
    private static final Position START = position(Rule.FREESTYLE, "h8 i9");

    private Script script;

    @BeforeEach
    void placeScript(@TempDir Path folder) {
        script = new Script(folder);
    }

    @Test
    void aBareEngineGetsItsFullTimeAndThenOnlyTheReplies() throws Exception {
        try (EngineSession session = script.engine("").open()) {
            assertThat(ask(session, START, BRIEF).lines()).containsExactly(Candidate.unscored(point("a15")));
            assertThat(ask(session, position(Rule.FREESTYLE, "h8 i9 a15 b2"), BRIEF)
                            .best()
                            .move())
                    .hasToString("c15");
        }
        assertThat(script.heard())
                .contains("INFO style calm", "INFO rule 0", "INFO timeout_turn 200")
                .containsSequence("RESTART", "INFO time_left 2147483647", "BOARD", "7,7,1", "8,6,2", "DONE")
                .endsWith("TURN 1,13", "END");
        script.awaitNoProcess();
    }

    @Test
    void blocksGiveTheLinesAndBarredPointsAreBlocked() throws Exception {
        String cases = Script.YIXIN + """
                DONE) ;;
                YXNBEST*) printf 'INFO PV %s\\rINFO NUMPV 2\\r\\nINFO DEPTH 7\\nINFO TOTALNODES 90\\nINFO EVAL %s\\nINFO WINRATE 0.75\\nINFO BESTLINE %s\\nINFO PV DONE\\n' \\
                  0 40 '0,0 1,1 7,7 2,2' 1 +M5 '3,3'; echo 3,3;;""";
        try (EngineSession session = script.engine(cases).open()) {
            Evaluation found = ask(session, START, BRIEF.withLines(2).withExcluded(Set.of(point("a1"))));

            assertThat(found.nodes()).isEqualTo(90);
            assertThat(found.lines())
                    .containsExactly(
                            new Candidate(List.of(point("d12")), new Score.Claimed("Script", true, 5), 7),
                            new Candidate(Notation.parsePoints("a15 b14"), new Score.Estimate(40, 0.75), 7));
        }
        assertThat(script.heard()).containsSequence("YXBLOCK", "0,14", "DONE", "YXNBEST 2");
    }

    @Test
    void freeTextGivesTheScoreWhicheverWayUpItsMovesAre() throws Exception {
        String cases =
                "DONE) printf 'ERROR Unknown command: x\\nMESSAGE dep \\n-9 ev -v4 nd 45k pv e2 f2\\n 1, 4\\n';;";
        try (EngineSession session = script.engine(cases).open()) {
            Evaluation found = ask(session, START, BRIEF);

            assertThat(found.nodes()).isEqualTo(45_000);
            assertThat(found.lines())
                    .containsExactly(
                            new Candidate(Notation.parsePoints("b11 b10"), new Score.Claimed("Script", false, 4), 1));
        }
    }

    @ParameterizedTest
    @CsvSource({"+M*, true", "-M*, false"})
    void aResultFromRapfisDatabaseIsAClaimWithoutADistance(String eval, boolean win) throws Exception {
        String cases = "DONE) printf 'INFO PV 0\\nINFO NUMPV 1\\nINFO EVAL " + eval
                + "\\nINFO BESTLINE 3,3\\nINFO PV DONE\\n3,3\\n';;";
        try (EngineSession session = script.engine(cases).open()) {
            assertThat(ask(session, START, BRIEF).best().score()).isEqualTo(new Score.Claimed("Script", win, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3,3", "4,4"})
    void aWinThatComesOnlyInTheClosingMessageOutranksTheBlocks(String leader) throws Exception {
        String cases = "DONE) printf 'INFO PV 0\\nINFO NUMPV 1\\nINFO EVAL 320\\nINFO BESTLINE " + leader
                + "\\nINFO PV DONE\\nMESSAGE Speed 54K | Depth 9-14 | Eval +M* | Node 54K\\n3,3\\n';;";
        try (EngineSession session = script.engine(cases).open()) {
            Candidate best = ask(session, START, BRIEF).best();

            assertThat(best.move()).hasToString("d12");
            assertThat(best.score()).isEqualTo(new Score.Claimed("Script", true, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RESTART|ABOUT|YX*) echo UNKNOWN;;",
                "RESTART) echo ERROR what;;",
                "RESTART) ;;",
                "RESTART) move;;",
                "RESTART) move;;" + Script.YIXIN,
                "RESTART) if [ $x = 0 ]; then echo OK; else echo UNKNOWN; fi;;"
            })
    void anEngineWithoutRestartIsLaunchedAgainForANewBoardButNotForAReply(String cases) throws Exception {
        try (EngineSession session = script.engine(cases).open()) {
            // The script plays a15 only as the first move of a process.
            assertThat(ask(session, START, BRIEF).best().move()).hasToString("a15");
            assertThat(ask(session, position(Rule.FREESTYLE, "h8 i9 a15 b2"), BRIEF)
                            .best()
                            .move())
                    .hasToString("c15");
            assertThat(ask(session, position(Rule.FREESTYLE, ""), BRIEF).best().move())
                    .hasToString("a15");
        }

        List<String> heard = script.heard();
        assertThat(heard.subList(heard.lastIndexOf("START 15"), heard.size()))
                .contains("INFO style calm", "INFO rule 0", "INFO timeout_turn 200")
                .endsWith("BEGIN", "END");
        script.awaitNoProcess();
    }

    @Test
    void aSuggestionIsAccepted() throws Exception {
        try (EngineSession session = script.engine("DONE) echo SUGGEST 1,1;;").open()) {
            assertThat(ask(session, START, BRIEF).best().move()).hasToString("b14");
        }
        assertThat(script.heard()).contains("PLAY 1,1");
    }

    @Test
    void aDroppedCommandIsSurvivedAndAStopBringsTheMove() throws Exception {
        String cases =
                "DONE) echo 'MESSAGE REALTIME BEST 0,0'; echo 'MESSAGE depth 3 ev 9';; YXSTOP) move; read -r dropped;;"
                        + Script.YIXIN;
        try (EngineSession session = script.engine(cases).open()) {
            for (int search = 0; search < 2; search++) {
                AtomicBoolean seen = new AtomicBoolean();
                Analysis result = session.analyze(START, Request.UNLIMITED, progress -> seen.set(true), seen::get);
                assertThat(result.evaluation().best().score().value()).isEqualTo(9);
            }
        }
        assertThat(script.pids()).hasSize(1);
    }

    @Test
    void anEngineThatIgnoresADepthLimitAndTellsNoDepthIsStopped() throws Exception {
        String cases = Script.YIXIN + "DONE) echo 'MESSAGE REALTIME BEST 0,0'; echo 'MESSAGE ev 9';; YXSTOP) move;;";
        try (EngineSession session = script.engine(cases).open()) {
            assertThat(ask(session, START, Request.UNLIMITED.withDepth(7))
                            .best()
                            .move())
                    .hasToString("a15");
        }
    }

    @Test
    void anEngineThatCannotBeStoppedIsReplaced() throws Exception {
        try (EngineSession session = script.engine("DONE) if [ -e once ]; then move; else touch once; fi;;")
                .open()) {
            Analysis stopped = session.analyze(
                    START,
                    Request.UNLIMITED,
                    progress -> {},
                    () -> Files.exists(script.folder().resolve("once")));

            assertThat(stopped.evaluation().best().isScored()).isFalse();
            assertThat(ask(session, START, BRIEF).best().move()).hasToString("a15");
        }
        assertThat(script.pids()).hasSize(2);
        script.awaitNoProcess();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            freestyle | START*) echo no model >&2; exit 3;;               | exit status 3; it last wrote "no model"
            freestyle | START*) ;;                                        | did not answer START
            freestyle | START*) echo ERROR only 20;;                      | does not play on 15×15
            freestyle | DONE) kill -9 $$;;                                | ended unexpectedly
            freestyle | DONE) sleep 60;;                                  | gave no move
            freestyle | DONE) printf 'blah\\033[2J\\n';;                  | it last wrote "blah [2J"
            freestyle | DONE) echo 7,7;;                                  | played h8, which is already taken
            freestyle | DONE) echo 15,-1;;                                | played 15,-1, which is off the board
            caro      | *rule*) echo ERROR Unknown rule id;;              | does not play the rule Caro
            caro      | DONE) echo 4,11;;                                 | wins only in freestyle
            standard  | DONE) echo 4,11;;                                 | wins only in freestyle
            renju     | DONE) echo 4,11;;                                 | wins only in freestyle
            """)
    void aFaultIsExplainedAndLoggedAndLeavesNothingBehind(String rule, String cases, String cause) throws Exception {
        String withDescendant = cases + " START*) sleep 60 & echo $! >> pids; echo OK;;";
        try (EngineSession session = script.engine(withDescendant).open()) {
            assertThatThrownBy(() -> ask(session, position(Ids.find(Rule.class, rule), "h8 i9"), BRIEF))
                    .isInstanceOf(EngineFault.class)
                    .hasMessageContainingAll("Script", cause, "Script.log");
            script.awaitNoProcess();
        }
        assertThat(script.folder().resolve("Script.log")).content().contains("> START 15");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yes MESSAGE hello", "cat /dev/zero"})
    void aFloodIsCutOff(String flood) throws Exception {
        try (EngineSession session = script.engine("DONE) " + flood + ";;").open()) {
            assertThatThrownBy(() -> ask(session, START, BRIEF.withTime(Duration.ofMinutes(1))))
                    .isInstanceOfSatisfying(
                            EngineFault.class, fault -> assertThat(fault.log()).hasSizeLessThan(200_000))
                    .hasMessageContaining("floods");
        }
        script.awaitNoProcess();
    }

    @Test
    void whatABareEngineCannotDoIsRefused() throws Exception {
        try (EngineSession session = script.engine("").open()) {
            assertThatThrownBy(() -> ask(session, START, Request.UNLIMITED.withDepth(4)))
                    .hasMessageContaining("give it a time");
            assertThatThrownBy(() -> ask(session, START, BRIEF.withOnly(Set.of(point("b2")))))
                    .hasMessageContaining("chosen points");
            assertThatThrownBy(() -> ask(session, position(Rule.FREESTYLE, "h8 pass h9 pass"), BRIEF))
                    .hasMessageContaining("in turn");
        }
    }

    @Test
    void stonesAreSentInAnOrderThatCouldHaveBeenPlayed() {
        assertThat(BoardCommand.lines("BOARD", position(Rule.RENJU, "pass a1")))
                .containsExactly("BOARD", "-1,-1,1", "0,14,2", "DONE");
        // Black's first stone in sorted order, g8, would make a double three if it came last.
        assertThat(BoardCommand.lines("BOARD", position(Rule.RENJU, "g8 a1 h8 a3 i8 a5 g9 a7 g10")))
                .endsWith("6,6,2", "DONE");
    }

    @Test
    void windowsPathsAreTakenAsTheyAreTyped() {
        assertThat(EngineCommandLine.words(
                        "C:\\O'Neil\\e.exe \"D:\\My Nets\\\" --dir=\\\\school\\nets\\ .\\x\\ 'C:\\a b\\' -v"))
                .containsExactly(
                        "C:\\O'Neil\\e.exe", "D:\\My Nets\\", "--dir=\\\\school\\nets\\", ".\\x\\", "C:\\a b\\", "-v");
        assertThat(EngineCommandLine.nameOf("C:\\Python\\python.exe D:\\pbrain-mine.py"))
                .isEqualTo("mine");
        assertThat(EngineCommandLine.nameOf("D:\\mine.bat")).isEqualTo("mine");
    }

    @Test
    void aProgramWithSpacesInItsPathNeedsNoQuotesBeforeItsArguments(@TempDir Path programs) throws IOException {
        Path program = Files.createFile(programs.resolve("Ann's new engine"));
        assertThat(EngineCommandLine.words(program + "  -t 'a b'")).containsExactly(program.toString(), "-t", "a b");
    }

    @Test
    void commandLinesAreSplitAsAShellWould() {
        assertThat(EngineCommandLine.words(" ssh  host 'my prog' \"a\\\"b\" c\\ d C:\\x ''"))
                .containsExactly("ssh", "host", "my prog", "a\"b", "c d", "C:\\x", "");
        assertThatThrownBy(() -> EngineCommandLine.words("prog 'open")).hasMessageContaining("not closed");
        assertThatThrownBy(() -> EngineCommandLine.of("/no/such")).hasMessage("there is no program /no/such");
        assertThat(Stream.of(
                                "/opt/rapfi/pbrain",
                                "./pbrain-rapfi.exe",
                                "ssh host bin/rapfi",
                                "env A=b/c ./rapfi",
                                "python3 -u pbrain-rapfi.py",
                                "wine C:/rapfi.exe")
                        .map(EngineCommandLine::nameOf))
                .containsOnly("rapfi");
    }

    private static Evaluation ask(EngineSession session, Position position, Request request) {
        return session.analyze(position, request, progress -> {}, () -> false).evaluation();
    }

    private static Position position(Rule rule, String moves) {
        return Position.empty(rule, 15).play(Notation.parseMoves(moves));
    }

    private static Point point(String name) {
        return Notation.parsePoint(name);
    }

    @Test
    void aPositionThatIsLostInTwoIsAnsweredWithoutTheEngine() throws Exception {
        try (EngineSession session = script.engine("DONE) exit 3;;").open()) {
            Candidate best = ask(session, position(Rule.RENJU, "h8 k7 i8 l6 j9 m5 o3 a15 j10 n4"), BRIEF)
                    .best();
            assertThat(best.score()).isEqualTo(new Score.Proven(-2));
            assertThat(best.move().toString()).isNotEqualTo("j8");
        }
    }
}
