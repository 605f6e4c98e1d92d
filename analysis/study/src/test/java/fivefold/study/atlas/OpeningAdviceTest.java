package fivefold.study.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.play.OpeningRule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Glyph;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.study.lessons.Page;
import fivefold.study.lessons.Repertoire;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningAdviceTest {
    private static final String SOSEI = "h8 h9 j10";

    /** g8 is calm, i9 has one good answer, b2 lies outside Taraguchi's square, and f6 loses. */
    private final SketchedAtlas atlas = new SketchedAtlas()
            .after(SOSEI, "g8=64 i9=90 b2=98 f6=99")
            .after(SOSEI + " g8", "g9=64 i10=58 i9=53 i8=30 a1=5")
            .after(SOSEI + " i9", "g9=90 j9=20 g8=10")
            .after(SOSEI + " b2", "i9=98 g9=97 i8=96 g7=50")
            .after(SOSEI + " f6", "i9=99 g9=98 i8=97 g7=96 g8=95 i7=94 j8=93 j9=92 i10=91 g10=90 h7=89");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FREE         | 0 |    | 64 | 0  | g8       |
            RIF          | 0 |    | 20 | 2  | i9       | If you may choose, take White. White’s best fourth move is i9.
            YAMAGUCHI    | 3 |    | 10 | 3  | i9       | If you may choose, take White.
            YAMAGUCHI    | 0 |    | 64 | 1  | g8       | Declare 1, which leaves the game nearest to even. If you may choose, take Black.
            SOOSYRV_8    | 2 |    | 50 | 4  | b2 g8    | b2 with 4 offers comes nearest. 2 fourth moves leave an even game
            TARAGUCHI_10 | 0 |    | 53 | 1  | g8       | Only that one leaves an even game.
            RIF          | 0 | g8 | 58 | 2  | g9 i10   | Offer g9, i10. White keeps i10.
            SOOSYRV_8    | 0 | g8 | 53 | 3  | g9 i10 i9 | Declare 3, which leaves the game nearest to even. Either colour will do.
            SOOSYRV_8    | 4 | g8 | 30 | 4  | g9 i10 i9 i8 | take White.
            TARAGUCHI_10 | 0 | g8 | 53 | 1  | i9       | Leave the fifth move to the other player
            TARAGUCHI_10 | 0 | f6 | 90 | 10 | i9 g9 i8 g7 g8 i7 j8 j9 i10 g10 | Keep Black. Offer i9
            """)
    void eachRuleHasItsOwnAnswers(
            OpeningRule rule, int declared, String fourth, int percent, int offers, String moves, String words) {
        OpeningAdvice advice = advice(fourth == null ? SOSEI : SOSEI + " " + fourth, rule, declared);

        assertThat(advice.verdict().value()).isEqualTo(100 * percent);
        assertThat(advice.offers()).isEqualTo(offers);
        assertThat(Notation.spaced(advice.recommended())).isEqualTo(moves);
        if (words == null) {
            assertThat(AdviceWords.choices(advice)).isEmpty();
        } else {
            assertThat(AdviceWords.choices(advice)).contains(words);
        }
    }

    @Test
    void aRefutedDefenceIsOfferedBeforeAStoneOnTheEdgeThatWasNeverSearched() {
        AtlasPosition fourth = new AtlasPosition(
                SketchedAtlas.position("h8 h9 j6 g8"),
                new AtlasVerdict(800, 4_000),
                List.of(
                        new AtlasMove(Notation.parsePoint("o9"), new AtlasVerdict(AtlasVerdict.LEAST_ESTIMATE, 0)),
                        new AtlasMove(Notation.parsePoint("g9"), new AtlasVerdict(0, 3_500)),
                        new AtlasMove(Notation.parsePoint("i10"), new AtlasVerdict(800, 4_000))));

        OpeningAdvice advice = OpeningAdvice.of(new Atlas(atlas), fourth, OpeningTerms.RIF);

        assertThat(advice.recommended()).isEqualTo(Notation.parsePoints("i10 g9"));
        assertThat(advice.verdict().isProven()).isFalse();
    }

    @Test
    void movesThatTheStonesMakeSymmetricAreOneOffer() {
        atlas.after("h8 h9 i8 i9", "g8=90 j8=89 g9=40");

        assertThat(advice("h8 h9 i8 i9", OpeningRule.RIF, 0).recommended()).isEqualTo(Notation.parsePoints("g8 g9"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''           | g8 a1 | Black left the playable lines with move 5, a1. White almost surely wins
            ''           | g8 c3 | Black’s move 5, c3, is not in the atlas, whose choice is g9.
            ''           | g8 i9 |
            ''           | f6 h7 | White left the playable lines with move 4, f6.
            ''           | i9 g9 | White left the playable lines with move 4, i9.
            rif          | i9 j9 |
            rif          | g8 i8 | The atlas’s choice: g9, i10.
            soosyrv-8    | b2 g7 |
            taraguchi-10 | f6 g8 | White left the playable lines with move 4, f6.
            """)
    void aGameLeavesThePlayableLinesUnderItsOwnRule(String rule, String moves, String words) {
        Chapter game = Chapter.ofLine(Opening.board(), Notation.parseMoves(SOSEI + " " + moves));
        game = game.withInfo(game.info().withOpening(new OpeningPlay(rule, List.of(), List.of())));

        AtlasDeparture departure = AtlasDeparture.of(atlas, game);

        if (words == null) {
            assertThat(departure).isNull();
        } else {
            assertThat(departure.sentence()).contains(words);
        }
    }

    @Test
    void movesThatAreProvenLostAreNoChoiceToRecommend() {
        atlas.after("h8 h9 i9", "i8=100 g7=100 a1=100");
        List.of("i8", "g7", "a1").forEach(fourth -> atlas.after("h8 h9 i9 " + fourth, "j10=100 g9=100"));

        assertThat(advice("h8 h9 i9", OpeningRule.FREE, 0).recommended()).isEqualTo(Notation.parsePoints("i8"));
        assertThat(AdviceWords.choices(advice("h8 h9 i9", OpeningRule.RIF, 0)))
                .endsWith("Every fourth move loses, and i8 takes most to refute.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g9=100 i10=100 i9=0 | YAMAGUCHI    | 2 | BLACK | PROVEN
            g9=100 i10=100 i9=0 | YAMAGUCHI    | 3 | WHITE | SURE
            g9=100 i10=100 i9=0 | SOOSYRV_8    | 3 | WHITE | SURE
            g9=100 i10=99       | RIF          | 0 | BLACK | SURE
            g9=100              | RIF          | 0 | BLACK | SURE
            g9=100 i10=100      | TARAGUCHI_10 | 0 | BLACK | SURE
            g9=100 i10=100      | TARAGUCHI_10 | 1 | BLACK | SURE
            g9=0 i10=0          | YAMAGUCHI    | 5 | WHITE | PROVEN
            """)
    void aVerdictIsProvenOnlyIfNoOtherOffersCouldChangeIt(
            String fifths, OpeningRule rule, int declared, Side winner, AtlasVerdict.Certainty certainty) {
        atlas.after(SOSEI + " g8", fifths);

        AtlasVerdict verdict = advice(SOSEI + " g8", rule, declared).verdict();

        assertThat(verdict.winner()).isEqualTo(winner);
        assertThat(verdict.certainty()).isEqualTo(certainty);
    }

    @Test
    void aDrillOfTheStudyTeachesOnlyWhatIsAdvised() {
        Study study = AtlasStudy.of(new Atlas(atlas), Opening.board(), Opening.SOSEI.moves(), OpeningTerms.RIF);

        Node calm = study.chapter(0).root().at(NodePath.of(0, 0, 0, 1));
        assertThat(calm.notes().comment()).contains("Offer g9, i10");
        assertThat(calm.children())
                .map(fifth -> fifth.notes().glyph())
                .containsExactly(null, null, null, Glyph.MISTAKE, Glyph.MISTAKE);
        Repertoire white = Repertoire.of(study, Side.WHITE, null);
        assertThat(white.holds(SketchedAtlas.position(SOSEI + " i9").key())).isTrue();
        assertThat(white.holds(SketchedAtlas.position(SOSEI + " f6").key())).isFalse();
    }

    @Test
    void aLessonAsksForTheOffersAndShowsTheNearestTrap() {
        List<Page> pages = Page.allOf(AtlasLesson.of(new Atlas(atlas), Opening.SOSEI));

        assertThat(pages)
                .filteredOn(Page::asks)
                .map(page -> Notation.spaced(page.answers()))
                .containsExactly("g9 j9", "g9 i10 i9");
        assertThat(pages).map(Page::title).contains("The trap 5. a1", "The trap 4. f6");
    }

    private OpeningAdvice advice(String moves, OpeningRule rule, int declared) {
        return OpeningAdvice.at(new Atlas(atlas), SketchedAtlas.position(moves), new OpeningTerms(rule, declared));
    }
}
