package fivefold.study.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.notation.Notation;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Score;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpeningDecisionsTest {
    private static final String MOVES = "h8 h9 h6 i8 g7 i7";

    @Test
    void aSwapIsGradedForBothPlayers() {
        ReviewedGame game =
                game(new OpeningPlay("swap2", List.of(3), List.of())).with(3, rated(0.22));

        assertThat(sentences(game))
                .containsExactly(
                        "Mistake: Bob offered an uneven position after move 3: 78 % for White.",
                        "Mistake: Ann chose Black, although White had 78 %.");
        assertThat(game.opening().at(2)).isEqualTo("Bob placed it.");
        assertThat(game.opening().at(3)).isEqualTo("Bob placed it. Ann swapped to Black.");
        assertThat(game.opening().at(4)).isEmpty();
    }

    @Test
    void addingTwoStonesHandsTheChoiceBack() {
        ReviewedGame game = game(new OpeningPlay("swap2", List.of(), List.of(), true))
                .with(3, rated(0.55))
                .with(5, rated(0.7));

        assertThat(sentences(game))
                .containsExactly(
                        "Good: Ann offered a balanced position after move 3: 55 % for Black.",
                        "Good: Bob added two stones, since neither colour was far ahead.",
                        "Inaccuracy: Bob offered an uneven position after move 5: 70 % for Black.",
                        "Best: Ann chose the better colour, Black.");
    }

    @Test
    void withOffersAColourIsWorthWhatTheWeakestOfTheBestOffersIs() {
        ReviewedGame game = game(new OpeningPlay("soosyrv-8", List.of(), Notation.parsePoints("g7 a1")))
                .with(5, rated(0.6).withOptions(List.of(option("g7", 0.6), option("a1", 0.1), option("g9", 0.9))));

        assertThat(sentences(game))
                .containsExactly(
                        "Good: Bob offered a balanced position after move 4: 60 % for Black.",
                        "Best: Ann chose Black, which is slightly ahead.",
                        "Blunder: Ann offered a1 (10 % for Black), and left out the best fifth move, g9 (90 % for Black).",
                        "Blunder: Bob kept the strongest offer, g7 (60 % for Black), and removed a1 (10 % for Black).");
        assertThat(game.opening().at(4)).isEqualTo("Bob placed it. Bob announced 2 fifth moves. Ann stayed Black.");
        assertThat(game.opening().at(5)).isEqualTo("Ann offered g7 a1. Bob kept this one.");
    }

    @Test
    void nothingIsGradedWhereTheRecordLacksTheOffers() {
        ReviewedGame game = game(new OpeningPlay("rif", List.of(), List.of())).with(3, rated(0.9));

        assertThat(OpeningDecisions.of(game)).isEmpty();
    }

    @Test
    void underAnUnknownRuleOnlyTheRecordsOwnFactsAreTold() {
        OpeningStory story = game(new OpeningPlay("sakata", List.of(3), Notation.parsePoints("g9")))
                .opening();

        assertThat(IntStream.rangeClosed(2, 5).mapToObj(story::at))
                .containsExactly("", "The players swapped colours.", "", "Offered: g9 g7.");
    }

    private static ReviewedGame game(OpeningPlay opening) {
        return ReviewedGame.of(Judgements.game(MOVES)
                .withInfo(GameInfo.NONE
                        .with(GameInfo.Tag.BLACK, "Ann")
                        .with(GameInfo.Tag.WHITE, "Bob")
                        .withOpening(opening)));
    }

    private static Judgement rated(double winRate) {
        return Judgements.of(Grade.GOOD, winRate, "", winRate, "");
    }

    private static Judgement.Line option(String move, double winRate) {
        return new Judgement.Line(new Score.Estimate(0, winRate), Notation.parsePoints(move));
    }

    private static Stream<String> sentences(ReviewedGame game) {
        return OpeningDecisions.of(game).stream()
                .map(decision -> decision.sentence().replace('\u00A0', ' '));
    }
}
