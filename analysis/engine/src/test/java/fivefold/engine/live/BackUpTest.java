package fivefold.engine.live;

import static fivefold.engine.live.Results.after;
import static fivefold.engine.live.Results.found;
import static fivefold.engine.live.Results.linesOf;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.study.review.Claims;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackUpTest {
    private static final String OPENING = "h8 a1 i9 c2";

    private final AnalysisCache analysisCache = new AnalysisCache();
    private final BackUp backUp = new BackUp(analysisCache, Archive.NONE);

    @Test
    void aMoveIntoALostPositionWinsOnePlyLaterAlongTheJoinedLine() {
        offer(after(OPENING), found(20, "40 e5", "30 j10"));
        offer(after(OPENING + " j10"), found(6, "L4 b9 k11 l12 g7"));

        assertThat(shown(after(OPENING))).containsExactly("W5 j10 b9 k11 l12 g7", "40 e5");
    }

    @Test
    void aMoveIntoAWonPositionLosesButLeavesThePositionOpen() {
        offer(after(OPENING), found(20, "40 e5", "30 j10"));
        offer(after(OPENING + " e5"), found(6, "W9 b2"));

        assertThat(shown(after(OPENING))).containsExactly("30 j10", "L10 e5 b2");
    }

    @Test
    void whenAllListedMovesAreRefutedTheRestGetTheirTurnAndNothingIsProven() {
        offer(after(OPENING), found(20, "40 e5"));
        offer(after(OPENING + " e5"), found(6, "W9 b2"));
        assertThat(analysisCache.get(after(OPENING), Scope.BEST_FEW)).isNull();
        assertThat(linesOf(analysisCache.find(after(OPENING)).refuted())).containsExactly("L10 e5 b2");

        offer(after(OPENING), found(5, "10 g7"));
        assertThat(shown(after(OPENING))).containsExactly("10 g7");
    }

    @Test
    void refutingTheOneBlockOfAFourLosesThePositionAndWinsTheOneBefore() {
        String three = "h8 g8 i8 a1 j8 c2";
        walk(after(""), three + " k8 l8", false);
        offer(after(three + " k8 l8"), found(9, "W7 i9"));

        assertThat(shown(after(three + " k8"))).containsExactly("L8 l8 i9");
        assertThat(shown(after(three))).containsExactly("W9 k8 l8 i9");
    }

    @Test
    void aSideThatCanMakeFiveIsNotLostWhenItsBlockIs() {
        String fours = "h8 a1 i8 a2 j8 g8 o1 a3 o3 a4 k8";
        walk(after(""), fours + " l8", false);
        offer(after(fours + " l8"), found(9, "W7 a5"));

        assertThat(analysisCache.find(after(fours)).verdict()).isNull();
    }

    @Test
    void aForbiddenBlockIsNoDefence() {
        Position banned = Position.empty(Rule.RENJU, 15).play(Notation.parseMoves("h8 k7 i8 l6 j9 m5 o3 a15 j10 n4"));
        analysisCache.find(banned);
        offer(banned.play(Point.of(0, 0)), found(1, "W1 j8"));

        assertThat(shown(banned)).singleElement().asString().matches("L2 \\w+ j8");
    }

    @Test
    void aVerdictReachesEveryKnownMoveOrderAndMirrorImage() {
        Position mirrored = after("i9 c2 j10 a1").transformed(Symmetry.MIRROR_LEFT_RIGHT);
        offer(mirrored, found(9, "5 e5"));
        offer(after(OPENING + " j10"), found(6, "L8 b9"));

        assertThat(shown(mirrored)).containsExactly("W9 h8 n9", "5 e5");
    }

    @Test
    void aPositionThatIsMetLaterGathersWhatWasProvenBeyondIt() {
        offer(after(OPENING + " j10"), found(6, "L8 b9"));
        backUp.gather(after("i9 c2 j10 a1"));

        assertThat(shown(after("i9 c2 j10 a1"))).containsExactly("W9 h8 b9");
    }

    @Test
    void inASymmetricalPositionAMovesTwinsFallWithIt() {
        analysisCache.find(after("h8"));
        offer(after("h8 a1"), found(30, "W21 h9"));

        assertThat(analysisCache.find(after("h8")).refuted())
                .extracting(line -> line.move().toString())
                .containsExactly("a1", "a15", "o1", "o15");
    }

    @Test
    void aPassCarriesNothing() {
        walk(after(""), OPENING + " pass", false);
        offer(after(OPENING + " pass"), found(6, "L8 b9"));

        assertThat(analysisCache.get(after(OPENING), Scope.BEST_FEW)).isNull();
    }

    @Test
    void theFiveThatEndsALineIsBackedUpOnlyWhenAskedAndMovesAfterItNever() {
        String openThree = "h8 a1 i8 c2 j8 e1";
        String game = openThree + " k8 l8 g8 a5 a6";
        walk(after(""), game, false);
        assertThat(analysisCache.find(after(openThree)).verdict()).isNull();

        walk(after(""), game, true);
        assertThat(shown(after(openThree + " k8 l8"))).containsExactly("W1 g8");
        assertThat(shown(after(openThree))).singleElement().asString().startsWith("W3 k8");
        assertThat(analysisCache.get(after(openThree + " k8 l8 g8"), Scope.BEST_FEW))
                .isNull();
    }

    @Test
    void aRecordsProofBesideTheLineCountsUnlessItDoesNotFit() {
        Node fits = proven("j10", found(6, "L8 b9"));
        Node takenPoint = proven("e5", found(6, "W3 h8"));
        Node noFive = proven("e6", found(6, "W3 b3 b4 b5"));
        Node root = Node.EMPTY_ROOT.withChildren(List.of(takenPoint, noFive, fits));
        new ReadLine(Chapter.of(after(OPENING)).withRoot(root), NodePath.of(0), false).walk(analysisCache, backUp);
        backUp.catchUp();

        assertThat(shown(after(OPENING))).containsExactly("W9 j10 b9");
        assertThat(analysisCache.find(after(OPENING)).refuted()).isEmpty();
        assertThat(ArchivedParts.of(after(OPENING), analysisCache.knowledgeOf(AnalysisCache.canonical(after(OPENING)))))
                .as("what would be archived")
                .isEmpty();
    }

    @Test
    void aClaimInARecordRefutesNothing() {
        Node claimed = proven("j10", Claims.by("Other", found(6, "W3 b9")));
        Node root = Node.EMPTY_ROOT.withChildren(List.of(claimed));

        new ReadLine(Chapter.of(after(OPENING)).withRoot(root), NodePath.of(0), false).walk(analysisCache, backUp);
        backUp.catchUp();

        assertThat(analysisCache.find(after(OPENING)).refuted()).isEmpty();
        assertThat(analysisCache.find(after(OPENING + " j10")).verdict()).isNull();
    }

    private static Node proven(String move, Evaluation analysis) {
        return Node.of(Notation.parseMove(move), Notes.NONE.withAnalysis(analysis), List.of());
    }

    private void walk(Position start, String moves, boolean fromFive) {
        Chapter chapter = Chapter.ofLine(start, Notation.parseMoves(moves));
        new ReadLine(chapter, chapter.mainLineEnd(), fromFive).walk(analysisCache, backUp);
        backUp.catchUp();
    }

    private void offer(Position position, Evaluation evaluation) {
        analysisCache.offer(new Analysis(position, evaluation), Scope.BEST_FEW);
        backUp.catchUp();
    }

    private List<String> shown(Position position) {
        return linesOf(analysisCache.get(position, Scope.BEST_FEW));
    }
}
