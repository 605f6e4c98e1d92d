package fivefold.records.json;

import static fivefold.game.notation.Notation.parsePoint;
import static fivefold.game.notation.Notation.parsePoints;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Glyph;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Question;
import fivefold.game.study.Rating;
import fivefold.game.study.Reason;
import fivefold.game.study.Review;
import fivefold.game.study.Score;
import fivefold.game.study.Signpost;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Records that people have already saved must mean the same in every later release. */
class VersionOneTest {
    private final String saved = Records.versionOne();
    private final Chapter game = Records.read(saved).chapter(0);

    VersionOneTest() throws Exception {}

    @Test
    void theFixtureUsesEveryFieldOfTheFirstRelease() {
        Set<JsonField> later = EnumSet.of(
                JsonField.TWO_ADDED,
                JsonField.CONFIRMED,
                JsonField.CLAIM,
                JsonField.CLAIM_PLIES,
                JsonField.OPTIONS,
                JsonField.PAGE_TITLE,
                JsonField.OPENS_AS_LESSON);

        assertThat(JsonField.values())
                .allMatch(field -> later.contains(field) != saved.contains('"' + field.key() + "\":"));
    }

    @Test
    void itIsSavedAgainByteForByte() throws Exception {
        assertThat(Records.write(Records.read(saved))).isEqualTo(saved);
    }

    @Test
    void theHeadingIsRead() {
        assertThat(game.title()).isEqualTo("Every field");
        assertThat(game.start()).isEqualTo(Position.empty(Rule.RENJU, 15));
        assertThat(game.ruleAssumed()).isFalse();
        assertThat(game.info().tags().values())
                .containsExactly("黑方", "Белые", "Club night", "Online", "3", "2026-01-31");
        assertThat(game.info().result()).isEqualTo(Result.BLACK);
        assertThat(game.info().opening()).isEqualTo(new OpeningPlay("soosyrv-8", List.of(3, 4), parsePoints("g7 j10")));
        assertThat(game.root().notes().comment()).isEqualTo("Before the first move.");
    }

    @Test
    void variationsReplaceTheMoveThatCarriesThem() {
        assertThat(lineThrough()).isEqualTo("h8 h9 i9 g8 g7");
        assertThat(lineThrough(0, 0, 1)).isEqualTo("h8 h9 h10 pass g9");
        assertThat(lineThrough(0, 0, 2)).isEqualTo("h8 h9 j10 g7");
        assertThat(lineThrough(0, 0, 2, 1)).isEqualTo("h8 h9 j10 i9");
    }

    @Test
    void theReviewIsRead() {
        Node blunder = game.root().at(NodePath.of(0, 0, 0, 0));
        List<Point> line = parsePoints("j10 g7");

        assertThat(blunder.notes().review().judgement())
                .isEqualTo(new Judgement(
                        Grade.BLUNDER,
                        true,
                        new Judgement.Line(new Score.Estimate(-50, 0.42), parsePoints("j10")),
                        new Judgement.Line(new Score.Proven(-12), line),
                        new Reason(Reason.Kind.ALLOWS_THREATS, line),
                        new Judgement.Effort("Fivefold", Duration.ofMillis(340), Duration.ofMillis(75), 11, true)));
        assertThat(blunder.child(0).notes().review()).isEqualTo(Review.SUGGESTED);
    }

    @Test
    void theNotesAreRead() {
        Notes notes = game.root().at(NodePath.of(0, 0, 0)).notes();
        assertThat(notes.glyph()).isEqualTo(Glyph.GOOD);
        assertThat(notes.question())
                .isEqualTo(new Question(
                        "Where next?",
                        parsePoints("g7 j10"),
                        List.of("Look at the diagonal."),
                        Map.of(parsePoint("a1"), "Too far.")));
        assertThat(notes.comment()).isEqualTo("Two lines,\n\"quoted\" 😀");
        assertThat(notes.signpost())
                .isEqualTo(new Signpost("a", true, new Rating(Rating.Verdict.WIN, 29_993, 20, Rating.Bound.EXACT)));
        assertThat(notes.marks())
                .isEqualTo(Marks.NONE
                        .toggle(parsePoint("g7"), Marks.Symbol.CIRCLE)
                        .toggle(parsePoint("j10"), Marks.Symbol.SQUARE)
                        .toggle(parsePoint("i8"), Marks.Symbol.TRIANGLE)
                        .toggle(parsePoint("a1"), Marks.Symbol.CROSS)
                        .toggle(parsePoint("o15"), Marks.Symbol.CROSS)
                        .withLabel(parsePoint("g7"), "A")
                        .toggle(new Marks.Arrow(parsePoint("g7"), parsePoint("j10"))));
        List<Candidate> lines = List.of(
                new Candidate(
                        parsePoints("g7 i8"),
                        new Score.Estimate(-144, 0.36),
                        12,
                        OptionalLong.of(900),
                        OptionalDouble.of(0.125)),
                new Candidate(parsePoints("a1"), new Score.Proven(-8), 11));
        assertThat(notes.analysis())
                .isEqualTo(new Evaluation("Fivefold", 12, 5_000_000_000L, Duration.ofNanos(1_500_250_000), lines));
    }

    @Test
    void theSetUpKeepsItsTurnAndItsAssumedRule() throws Exception {
        Chapter position = Records.read(saved).chapter(1);
        assertThat(position.start())
                .isEqualTo(Position.setUp(Rule.CARO, 9, parsePoints("d4 e5"), parsePoints("a1 i9"), Side.WHITE));
        assertThat(position.ruleAssumed()).isTrue();
    }

    private String lineThrough(int... indices) {
        return Notation.spaced(game.root().movesAlong(game.root().endOfLine(NodePath.of(indices))));
    }
}
