package fivefold.prover.verify;

import static fivefold.prover.Proofs.QUIET_WIN;
import static fivefold.prover.Proofs.tree;
import static fivefold.prover.Proofs.verify;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.text.Ids;
import fivefold.prover.CountingStorage;
import fivefold.prover.Endings;
import fivefold.prover.Proofs;
import fivefold.prover.verify.Verification.Status;
import fivefold.study.edit.Branch;
import fivefold.study.proof.ProofStorage;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VerifierTest {
    private static final NodePath NEEDED_DEFENCE = Proofs.neededDefence();

    /** Black wins with h8, a four-three. */
    private static final Position FOUR_THREE =
            Proofs.stones(Rule.RENJU, "black=e8f8g8h9h10 white=d8a1a15o3m14 turn=black");

    @Test
    void aProofPassesHoweverItIsTurned() {
        Node proof = Proofs.quietProof();

        assertThat(verify(
                                QUIET_WIN.transformed(Symmetry.ROTATE_90),
                                proof.seenUnder(Symmetry.ROTATE_90, 15),
                                Side.BLACK)
                        .status())
                .isEqualTo(Status.PROVEN);
    }

    @Test
    void aDefenceThatIsCutOutIsNamed() {
        Node proof = Proofs.quietProof();

        Verification check = verify(QUIET_WIN, Proofs.replaced(proof, NEEDED_DEFENCE), Side.BLACK);

        assertThat(check.status()).isEqualTo(Status.HOLES);
        assertThat(check.holes(9)).singleElement().satisfies(hole -> {
            assertThat(hole.kind()).isEqualTo(Hole.Kind.UNANSWERED);
            assertThat(hole.moves()).isEqualTo(proof.movesAlong(NEEDED_DEFENCE));
        });
        Position attacked = QUIET_WIN.play(proof.child(0).move());
        assertThat(check.verdictOn(QUIET_WIN, proof.child(0).move())).isEqualTo(MoveVerdict.HOLES);
        assertThat(check.verdictOn(attacked, proof.at(NEEDED_DEFENCE).move())).isEqualTo(MoveVerdict.HOLES);
        assertThat(check.verdictOn(attacked, Notation.parsePoint("a1")).kind()).isEqualTo(MoveVerdict.Kind.PROVEN);
    }

    @Test
    void aLineThatEndsTooSoonIsNotWon() {
        Node proof = Proofs.quietProof();
        Node shortened =
                Proofs.replaced(proof, NEEDED_DEFENCE, proof.at(NEEDED_DEFENCE).withChildren(List.of()));

        assertThat(holes(verify(QUIET_WIN, shortened, Side.BLACK)))
                .containsExactly("not-won " + Notation.spaced(proof.movesAlong(NEEDED_DEFENCE)));
        assertThat(holes(verify(QUIET_WIN, Node.EMPTY_ROOT, Side.BLACK))).containsExactly("not-won ");
    }

    @Test
    void aLeafThatThreatsWinNeedsNoMoves() {
        assertThat(verify(FOUR_THREE, Node.EMPTY_ROOT, Side.BLACK).plies()).isEqualTo(5);
        assertThat(verify(FOUR_THREE, tree("h8"), Side.BLACK).plies()).isEqualTo(5);
    }

    @Test
    void aMoveThatIgnoresAThreatOrIsForbiddenLoses() {
        Position threatened = Proofs.stones(Rule.RENJU, "black=e8f8g8h9h10 white=d8b2c2d2 turn=black");
        Position banned = Proofs.stones(Rule.RENJU, "black=f8g8h9h10 white=a1a15o3m14 turn=black");

        assertThat(holes(verify(threatened, tree("h11"), Side.BLACK))).containsExactly("losing-move h11");
        assertThat(holes(verify(banned, tree("h8"), Side.BLACK))).containsExactly("losing-move h8");
        assertThat(verify(banned.withRule(Rule.FREESTYLE), tree("h8"), Side.BLACK)
                        .status())
                .isEqualTo(Status.PROVEN);
    }

    /** The stones are the same either way, but h8 is a double three only if it comes last. */
    @Test
    void aFoulIsNotExcusedByAnotherOrderOfMoves() {
        Position start = Proofs.stones(Rule.RENJU, "black=f8g8h9 white=a1a15o3 turn=black");
        Chapter chapter = Chapter.of(start).withRoot(tree("h10 o1 h8", "h8 o1 h10 e8"));

        Verification check = Verifier.verify(
                new Verifier.Claim(chapter, NodePath.of(0, 0), Side.BLACK),
                ProofStorage.NONE,
                1,
                sofar -> {},
                () -> false);

        assertThat(holes(check)).containsExactly("losing-move h10 o1 h8");
    }

    @Test
    void oneWinningMoveAmongOthersIsEnoughAndPruningKeepsOnlyThat() {
        Node library = tree("o15 o14 o13 o12", "h8 i8 h11 h12 h7 a9 a11", "b14");
        Node commented = Proofs.replaced(
                library, NodePath.of(1), library.child(1).withNotes(Notes.NONE.withComment("The point")));

        Node pruned = verify(FOUR_THREE, commented, Side.BLACK).pruned();

        assertThat(Notation.spaced(pruned.movesAlong(pruned.endOfLine(NodePath.ROOT))))
                .isEqualTo("h8 i8 h11 h12 h7");
        assertThat(pruned.movesBelow()).isEqualTo(5);
        assertThat(pruned.child(0).notes().comment()).isEqualTo("The point");
    }

    @Test
    void aLineThatIsStoredInAnotherOrderCountsAndMovesIntoThePrunedBranch() {
        Position start = Proofs.after(Rule.RENJU, "h8i9g8i8i7g9");
        Node proof = Proofs.quietProof();
        Node elsewhere = Branch.behind(start, Notation.parseMoves("f9 h9 h7 i6"), proof)
                .root()
                .child(0);
        Chapter chapter = Chapter.of(start)
                .withRoot(
                        Node.EMPTY_ROOT.withChildren(List.of(tree("h7 h9 f9 i6").child(0), elsewhere)));

        Verification check = Verifier.verify(
                new Verifier.Claim(chapter, NodePath.of(0, 0, 0, 0), Side.BLACK),
                ProofStorage.NONE,
                2,
                sofar -> {},
                () -> false);

        assertThat(check.status()).isEqualTo(Status.PROVEN);
        assertThat(check.pruned().movesBelow()).isEqualTo(proof.movesBelow());
    }

    /** The short line lacks e8, which the other order of moves has played sooner. */
    @Test
    void theAttackersMoveMayLeadIntoAnotherLine() {
        Position start = Proofs.after(Rule.RENJU, "h8i9g8i8i7g9h7h9");
        Node below = Proofs.quietProof().child(0);
        Node elsewhere = Branch.behind(start, Notation.parseMoves("e8 i6 f9"), below)
                .root()
                .child(0);
        Chapter chapter = Chapter.of(start)
                .withRoot(Node.EMPTY_ROOT.withChildren(List.of(tree("f9 i6").child(0), elsewhere)));

        Verification atLeaf = Verifier.verify(
                new Verifier.Claim(chapter, NodePath.of(0, 0), Side.BLACK),
                ProofStorage.NONE,
                2,
                sofar -> {},
                () -> false);
        Verification above = Verifier.verify(
                new Verifier.Claim(chapter, NodePath.of(0), Side.BLACK),
                ProofStorage.NONE,
                2,
                sofar -> {},
                () -> false);

        assertThat(atLeaf.status()).isEqualTo(Status.PROVEN);
        assertThat(atLeaf.pruned().child(0).move()).isEqualTo(below.move());
        assertThat(above.verdictOn(start.play(Notation.parsePoint("f9")), Notation.parsePoint("i6"))
                        .kind())
                .isEqualTo(MoveVerdict.Kind.PROVEN);
    }

    @Test
    void aClaimForTheLoserIsRefuted() {
        assertThat(verify(QUIET_WIN, Proofs.quietProof(), Side.WHITE).status()).isEqualTo(Status.REFUTED);
        assertThat(verify(FOUR_THREE, tree("o15"), Side.WHITE).status()).isEqualTo(Status.REFUTED);
        assertThat(verify(Proofs.after(Rule.RENJU, "h8a1h9a2h10a3h11a4h12"), Node.EMPTY_ROOT, Side.WHITE)
                        .status())
                .isEqualTo(Status.REFUTED);
    }

    @Test
    void theLikeliestHolesComeFirst() {
        List<Hole> holes = verify(Proofs.after(Rule.RENJU, "h8i9j10"), tree("h9"), Side.BLACK)
                .holes(99);

        assertThat(holes)
                .hasSizeGreaterThan(5)
                .isSortedAccordingTo(Comparator.comparingDouble(hole -> -hole.likelihood()));
    }

    @Test
    void aStoppedCheckIsUnknownAndTheNextGoesOn() {
        CountingStorage storage = new CountingStorage();
        Verifier.Claim claim = Proofs.claim(QUIET_WIN, Proofs.quietProof(), Side.BLACK);

        assertThat(Verifier.verify(claim, storage, 1, sofar -> {}, Proofs.stopAfter(8))
                        .status())
                .isEqualTo(Status.UNKNOWN);
        assertThat(Verifier.verify(claim, storage, 1, sofar -> {}, () -> false).status())
                .isEqualTo(Status.PROVEN);
        long written = storage.written();
        assertThat(Verifier.verify(claim, storage, 1, sofar -> {}, () -> false).status())
                .isEqualTo(Status.PROVEN);
        assertThat(storage.written()).isEqualTo(written);
    }

    @Test
    void whatIsStoredOfAProofDoesNotHideALaterCut() {
        CountingStorage storage = new CountingStorage();
        Node proof = Proofs.quietProof();
        Verifier.verify(Proofs.claim(QUIET_WIN, proof, Side.BLACK), storage, 2, sofar -> {}, () -> false);
        Node spoiled =
                Proofs.replaced(proof, NEEDED_DEFENCE.child(0), tree("a15").child(0));

        for (Node tree : List.of(Proofs.replaced(proof, NEEDED_DEFENCE), spoiled)) {
            assertThat(Verifier.verify(Proofs.claim(QUIET_WIN, tree, Side.BLACK), storage, 2, sofar -> {}, () -> false)
                            .status())
                    .isEqualTo(Status.HOLES);
        }
    }

    @ParameterizedTest
    @EnumSource(Rule.class)
    void noRandomTreeProvesAnEndingThatIsNotWon(Rule rule) {
        Random random = new Random(4);
        int proven = 0;
        for (int round = 0; round < 100 * Endings.ROUNDS; round++) {
            Position position = Endings.random(rule, 8, random);
            Side side = Side.values()[random.nextInt(2)];
            Status status = verify(position, randomTree(Move.PASS, position, 3, random), side)
                    .status();

            assertThat(status)
                    .as("%s for %s", position, side)
                    .isNotEqualTo(Endings.wins(position, side) ? Status.REFUTED : Status.PROVEN);
            proven += status == Status.PROVEN ? 1 : 0;
        }
        assertThat(proven).isPositive();
    }

    private static Node randomTree(Move move, Position position, int depth, Random random) {
        return Node.of(
                move,
                Notes.NONE,
                position.freePoints().stream()
                        .filter(point -> depth > 0 && random.nextInt(3) == 0)
                        .map(point -> randomTree(point, position.play(point), depth - 1, random))
                        .toList());
    }

    private static List<String> holes(Verification check) {
        return check.holes(99).stream()
                .map(hole -> Ids.of(hole.kind()) + " " + Notation.spaced(hole.moves()))
                .toList();
    }
}
