package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.database.atlas.AtlasFile;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.play.OpeningRule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.prover.verify.Verification;
import fivefold.prover.verify.Verifier;
import fivefold.records.RecordException;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasProofs;
import fivefold.study.atlas.AtlasStudy;
import fivefold.study.atlas.AtlasSwap2Opening;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import fivefold.study.proof.ProofStorage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShippedAtlasTest {
    private static final AtlasFile FILE =
            new AtlasFile(Path.of(System.getProperty("fivefold.checkout"), "samples", "atlas.sqlite"));
    private static final Atlas ATLAS = new Atlas(FILE);
    private static final List<AtlasPosition> FOURTH_MOVES = fourthMovesOf(
            Stream.of(Opening.values()).map(opening -> Opening.board().play(opening.moves())));
    private static final List<AtlasPosition> SWAP2_FOURTH_MOVES =
            fourthMovesOf(AtlasSwap2Opening.allIn(ATLAS).stream().map(AtlasSwap2Opening::position));

    @AfterAll
    static void close() throws RecordException {
        FILE.close();
    }

    @Test
    void everyFourthMoveIsLostAtOnceOrHasTwelveFifthMovesOfWhichTheBestGivesItsValue() {
        assertThat(FOURTH_MOVES).hasSizeGreaterThan(3000).allSatisfy(fourth -> {
            if (fourth.moves().isEmpty()) {
                assertThat(fourth.verdict().blackWinRate()).isGreaterThan(0.999);
            } else {
                assertThat(OpeningAdvice.of(ATLAS, fourth, new OpeningTerms(OpeningRule.YAMAGUCHI, 12))
                                .recommended())
                        .hasSize(12);
                assertThat(fourth.verdict().value())
                        .isEqualTo(fourth.moves().stream()
                                .mapToInt(fifth -> fifth.verdict().value())
                                .max()
                                .orElseThrow());
            }
        });
    }

    @Test
    void aHundredSwap2OpeningsHaveEveryFourthMoveAndTwelveFifthMovesUnlessItIsLostAtOnce() {
        assertThat(AtlasSwap2Opening.allIn(ATLAS)).hasSizeGreaterThanOrEqualTo(100);
        assertThat(SWAP2_FOURTH_MOVES)
                .doesNotContainNull()
                .filteredOn(fourth -> fourth.verdict().valueFor(Side.WHITE) > AtlasVerdict.FORCED_LOSS)
                .hasSizeGreaterThanOrEqualTo(20_000)
                .allMatch(fourth -> fourth.moves().size() >= AtlasPosition.LEAST_FIFTH_MOVES);
    }

    /** With {@code -Dfivefold.proofs=9999}, all are verified. */
    @Test
    void everyProvenFifthMoveHasAProofAndTheVerifierPassesSome() {
        List<AtlasPosition> proven = Stream.concat(FOURTH_MOVES.stream(), SWAP2_FOURTH_MOVES.stream())
                .flatMap(fourth -> fourth.moves().stream()
                        .filter(fifth -> fifth.verdict().isProven())
                        .map(fifth -> ATLAS.at(fourth.position().play(fifth.move()))))
                .toList();
        List<Verifier.Claim> claims = new ArrayList<>();
        for (AtlasPosition found : proven) {
            Node tree = AtlasProofs.in(ATLAS).of(found);
            assertThat(tree.movesBelow()).as("%s", found.position()).isGreaterThan(4);
            claims.add(new Verifier.Claim(
                    Chapter.of(found.position()).withRoot(tree),
                    NodePath.ROOT,
                    found.verdict().winner()));
        }
        claims.sort(Comparator.comparingLong(claim -> claim.chapter().root().movesBelow()));

        assertThat(claims.stream().limit(Integer.getInteger("fivefold.proofs", 3)))
                .isNotEmpty()
                .allSatisfy(ShippedAtlasTest::assertIsProven);
    }

    /** With {@code -Dfivefold.proofs=9999}, the whole is verified too. */
    @ParameterizedTest
    @EnumSource(names = {"KAGETSU", "HOGETSU"})
    void theStudyOfAProvenOpeningAnswersEveryFourthMoveAndThePass(Opening opening) {
        Chapter study = AtlasStudy.of(ATLAS, Opening.board(), opening.moves(), OpeningTerms.FREE)
                .chapter(0);
        Verifier.Claim claim = new Verifier.Claim(study, NodePath.of(0, 0, 0), Side.BLACK);

        assertThat(study.root().at(claim.branch()).children())
                .hasSize(claim.position().freePoints().size() + 1)
                .allMatch(defence -> defence.childCount() == 1);
        if (Integer.getInteger("fivefold.proofs") != null) {
            assertIsProven(claim);
        }
    }

    private static void assertIsProven(Verifier.Claim claim) {
        assertThat(Verifier.verify(claim, ProofStorage.NONE, 2, sofar -> {}, () -> false)
                        .status())
                .as("%s", claim.position())
                .isEqualTo(Verification.Status.PROVEN);
    }

    private static List<AtlasPosition> fourthMovesOf(Stream<Position> openings) {
        Map<PositionKey, Position> positions = new LinkedHashMap<>();
        openings.flatMap(third -> third.freePoints().stream().map(third::play))
                .forEach(fourth -> positions.put(fourth.key(), fourth));
        return positions.values().stream().map(ATLAS::at).toList();
    }
}
