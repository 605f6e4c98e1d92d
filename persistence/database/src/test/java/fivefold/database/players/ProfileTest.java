package fivefold.database.players;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.database.games.Filter;
import fivefold.database.games.GameDatabase;
import fivefold.database.games.StoredGames;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Reason;
import fivefold.game.study.Score;
import fivefold.records.RecordException;
import fivefold.study.review.ReviewedGame;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileTest {
    private static final Filter ANN = Filter.of(Filter.Player.named("Ann"));

    private GameDatabase games;

    @BeforeEach
    void open(@TempDir Path folder) {
        games = new GameDatabase(folder.resolve("games.sqlite"), share -> {});
    }

    @AfterEach
    void close() throws RecordException {
        games.close();
    }

    @Test
    void resultsAreThePlayersWhateverTheColourAndAGameWithoutOneGivesNoPoints() throws RecordException {
        StoredGames.add(
                games,
                Rule.STANDARD,
                "Ann, Bo, black, 2020, swap2, : h8 h9 i9",
                "Bo, Ann, black, 2021, swap2, 3: h8 h9 i9",
                "Bo, Ann, white, 2022, swap2, : h8 h9 i9",
                "Bo, Ann, draw, 2023, , : h8",
                "Ann, Bo, , 2024, , : h8",
                "Anna, Bo, black, 2025, , : h8");
        Profile profile = Profile.of(games.select(ANN));
        assertThat(ProfileWords.totals(profile)).isEqualTo("""
                Ann: 5 games, 2 won, 1 drawn, 1 lost. Score: 63 %
                As Black: 100 % in 2 games · As White: 50 % in 3 games
                Own openings: 50 % in 2 games · Opponents’ openings: 100 % in 1 game""");
        assertThat(profile.openings().get(0).tally()).isEqualTo(new Tally(3, 2, 0, 1));
        assertThat(profile.openings().get(0).placed()).isEqualTo(2);
    }

    @Test
    void triplesAreGroupedUnderSymmetryOrderAndSmallShiftsButNotAcrossTheBoardOrByOtherColours()
            throws RecordException {
        assertThat(openings(
                        Rule.STANDARD,
                        "b2 c2 d3",
                        "c3 d3 e4",
                        "m13 l13 k12",
                        "d5 c4 c3",
                        "e5 f5 g6",
                        "h8 i8 j9",
                        "d3 c3 e4"))
                .containsExactly("d5 c4 c3: 5 in 3", "d3 c3 e4: 1 in 1", "h8 i8 j9: 1 in 1");
    }

    @Test
    void renjuOpeningsThatAreShiftsOfEachOtherStayApart() throws RecordException {
        assertThat(openings(Rule.RENJU, "h8 i9 i8", "h8 h7 g8", "h8 h9 i8"))
                .containsExactly("h8 h9 i8 Ugetsu: 2 in 1", "h8 i9 i8 Ungetsu: 1 in 1");
    }

    @Test
    void aStoppedReviewKeepsItsFinishedGamesAndTheReportHasOnlyThePlayersFaults() throws RecordException {
        String moves = "h8 h9 i9 a1 a3 a5 a7 a9 a11 o1 o3 o5 o7 o9";
        List<Chapter> played = Stream.of(
                        "Ann, Bo, , 2021, swap2, : " + moves,
                        "Bo, Ann, , 2022, swap2, : " + moves,
                        "Ann, Bo, , 2020, , : c3 d4")
                .map(line -> StoredGames.game(Rule.STANDARD, line))
                .toList();
        StoredGames.add(games, played);
        BatchReview.Analyst analyst = (game, done) -> {
            if (game.length() == 2) {
                throw new CancellationException();
            }
            return game.isComplete()
                    ? null
                    : judged(
                            game,
                            Map.of(4, Reason.Kind.IDLE_THREE, 5, Reason.Kind.IDLE_FOUR, 14, Reason.Kind.THREE_IGNORED));
        };
        BatchReview review = new BatchReview(games, analyst, (number, count, share) -> {});
        assertThat(review.run(games.select(ANN))).isEqualTo(2);
        assertThat(review.run(games.select(ANN))).isZero();
        StoredGames.add(games, played);

        FaultReport faults = FaultReport.of(Profile.of(games.select(ANN)), games);
        assertThat(faults.games()).isEqualTo(2);
        assertThat(faults.groups())
                .map(group -> group.title() + ": " + group.faults().size() + " of " + group.moves())
                .containsExactly(
                        "All faults: 3 of 11",
                        "Moves 1 to 12: 2 of 9",
                        "Moves 13 to 30: 1 of 2",
                        "Wasted a three or a four: 2 of 11",
                        "Ignored a three or a four: 1 of 11",
                        "h8 h9 i9: 3 of 11");
    }

    private static ReviewedGame judged(ReviewedGame game, Map<Integer, Reason.Kind> faults) {
        Judgement.Line line = new Judgement.Line(new Score.Estimate(0, 0.5), List.of(Point.of(5, 5)));
        Judgement.Effort effort =
                new Judgement.Effort("Fivefold", Duration.ofSeconds(1), Duration.ofSeconds(1), 1, false);
        ReviewedGame all = game;
        for (int ply = 1; ply <= game.length(); ply++) {
            Reason reason = faults.containsKey(ply) ? new Reason(faults.get(ply), line.moves()) : null;
            Grade grade = !game.isGraded(ply) ? null : reason == null ? Grade.GOOD : Grade.MISTAKE;
            all = all.with(ply, new Judgement(grade, false, line, line, reason, effort));
        }
        return all;
    }

    private List<String> openings(Rule rule, String... triples) throws RecordException {
        for (int index = 0; index < triples.length; index++) {
            StoredGames.add(games, rule, "Ann, Bo, , " + (2000 + index) + ", swap2, : " + triples[index]);
        }
        return Profile.of(games.select(ANN)).openings().stream()
                .map(group -> group.title() + ": " + group.games().size() + " in " + group.placements())
                .toList();
    }
}
