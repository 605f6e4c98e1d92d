package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShowTest {
    private static final String DOUBLE_THREE_AT_J8 = "h8 k7 i8 l6 j9 m5 o3 a15 j10 n4";

    @Test
    void drawsTheLastMoveAndTheForbiddenPoints() {
        Run run = Run.of("show", "--moves", "c4 a1 d4 g1 e5 a7 e3 g7", "--rule", "renju", "--size", 7);

        assertThat(run).isEqualTo(new Run(0, """
                    a  b  c  d  e  f  g
                 7  O  .  .  .  .  . (O) 7
                 6  .  .  .  .  .  .  .  6
                 5  .  .  .  .  X  .  .  5
                 4  .  .  X  X  !  .  .  4
                 3  .  .  .  .  X  .  .  3
                 2  .  .  .  .  .  .  .  2
                 1  O  .  .  .  .  .  O  1
                    a  b  c  d  e  f  g

                X Black   O White   ( ) last move   ! forbidden: e4
                Renju 7×7 · move 8, g7 · Black to move
                """, ""));
    }

    @Test
    void drawsTheWinningLine() {
        assertThat(Run.of("show", "--moves", "a1a2b1b2c1c2d1d2e1", "--size", 5).out())
                .contains(" 1 [X][X][X][X][X] 1", "[ ] winning line", "Black wins with a1–e1");
    }

    @Test
    void emptyTextIsTheEmptyBoard() {
        assertThat(Run.of("show", "--moves", "", "--json").out()).isEqualTo("""
                {"rule":"freestyle","size":15,"ply":0,"toMove":"black","result":null,\
                "decidedBy":[],"foul":null,"forbidden":[],"opening":null,"openingNames":null}
                """);
    }

    @Test
    void pointsAreForbiddenOnlyWhileBlackIsToMoveInARenjuGame() {
        assertThat(renju(DOUBLE_THREE_AT_J8)).contains("\"forbidden\":[\"j8\"]");
        assertThat(renju(DOUBLE_THREE_AT_J8 + " a1")).contains("\"forbidden\":[]");
        assertThat(renju(DOUBLE_THREE_AT_J8 + " a1 b15 c1 c15 e1 d15 g1 e15"))
                .contains("\"toMove\":\"black\"", "\"result\":\"white\"", "\"forbidden\":[]");
        assertThat(Run.of("show", "--json", "--moves", DOUBLE_THREE_AT_J8).out())
                .contains("\"forbidden\":[]");
    }

    @Test
    void aForbiddenMoveLoses() {
        assertThat(renju(DOUBLE_THREE_AT_J8 + " j8"))
                .contains("\"result\":\"white\",\"decidedBy\":[\"j8\"],\"foul\":\"double-three\"");
    }

    @Test
    void namesTheOpening() {
        assertThat(renju("h8h9i9")).contains("\"opening\":\"Kagetsu\"");
    }

    @Test
    void readsStones() {
        assertThat(renju("black=h8 white=g7 turn=white")).contains("\"ply\":0,\"toMove\":\"white\"");
    }

    @Test
    void aBadMoveIsBadInput() {
        assertThat(Run.of("show", "--json", "--moves", "h8 i9 h8"))
                .isEqualTo(new Run(1, "", "fivefold: --moves: move 3: h8 is already taken\n"));
    }

    private static String renju(String position) {
        return Run.of("show", "--json", "--rule", "renju", "--moves", position).out();
    }
}
