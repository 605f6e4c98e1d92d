package fivefold.records.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    private static final Chapter EMPTY = Chapter.of(Position.empty(Rule.RENJU, 15));

    @Property(tries = 300, seed = "1")
    void saveThenLoadGivesTheSameStudyAndThenTheSameBytes(@ForAll long seed) throws Exception {
        Study study = RandomStudy.of(seed);
        String saved = Records.write(study);
        Study loaded = Records.read(saved);
        assertThat(loaded).isEqualTo(study);
        assertThat(Records.write(loaded)).isEqualTo(saved);
    }

    @Test
    void oneChapterIsSavedFlatWithTenMovesToARow() throws Exception {
        assertThat(Records.write(Records.read("{moves: 'a1 a2 a3 a4 b1 b2 b3 b4 c1 c2 pass'}")))
                .isEqualTo("""
                        {
                          "version": 1,
                          "rule": "standard",
                          "ruleAssumed": true,
                          "size": 15,
                          "moves": [
                            "a1", "a2", "a3", "a4", "b1", "b2", "b3", "b4", "c1", "c2",
                            "pass"
                          ]
                        }
                        """);
    }

    @Test
    void aPositionCutFromAGameLostByAFoulComesBackTheSame() throws Exception {
        Position lost = EMPTY.start().play(Notation.parseMoves("g8 a1 i8 a3 h7 a5 h9 a7 h8"));
        assertThat(lost.outcome()).isNotNull();
        assertComesBack(Chapter.of(lost));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "😀", "x😀", "\uD83D", "\uDE00\uD83D\uD83D\uDE00", "\uD83Dx", "\0\n"})
    void longTextComesBackAcrossEveryBuffer(String piece) throws Exception {
        assertComesBack(withComment(piece.repeat(70_001)));
    }

    @Test
    void aCommentAtTheLimitComesBack() throws Exception {
        assertComesBack(withComment("\n".repeat(Limits.COMMENT_BYTES)));
    }

    @Test
    void aLineOf200000MovesComesBack() throws Exception {
        assertComesBack(Chapter.ofLine(EMPTY.start(), Collections.nCopies(200_000, Move.PASS)));
    }

    @Test
    void variationsNestedToTheLimitComeBackAndTakeSpaceInProportion() throws Exception {
        Study study = Study.of(nested(Json.MAX_VARIATION_DEPTH));
        String saved = Records.write(study);
        assertThat(saved.length()).isLessThan(50 * Json.MAX_VARIATION_DEPTH);
        assertThat(Records.read(saved)).isEqualTo(study);
    }

    @Test
    void variationsNestedPastTheLimitAreNotSaved() {
        assertThatThrownBy(() -> Records.write(Study.of(nested(Json.MAX_VARIATION_DEPTH + 1))))
                .hasMessageContaining("deep inside one another");
    }

    private static Chapter nested(int depth) {
        Node leaf = Node.of(Move.PASS, Notes.NONE, List.of());
        Node node = leaf;
        for (int i = 0; i < depth; i++) {
            node = Node.of(Move.PASS, Notes.NONE, List.of(leaf, node));
        }
        return EMPTY.withRoot(node);
    }

    private static Chapter withComment(String comment) {
        return EMPTY.withRoot(Node.EMPTY_ROOT.withNotes(Notes.NONE.withComment(comment)));
    }

    private static void assertComesBack(Chapter chapter) throws Exception {
        assertThat(Records.chapter(Records.write(Study.of(chapter)))).isEqualTo(chapter);
    }
}
