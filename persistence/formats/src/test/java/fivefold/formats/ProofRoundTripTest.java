package fivefold.formats;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.renlib.LibFormat;
import fivefold.formats.yixin.DbFormat;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.study.proof.Distances;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a proof needs of the libraries' formats: its distances, its rule, and the winning move of every won position. */
class ProofRoundTripTest {
    private static final LibFormat LIB = new LibFormat();
    private static final DbFormat DB = new DbFormat();

    @Test
    void aLibraryHoldsDistancesAsBoardTextAndTheirRule() throws Exception {
        Node labelled = rated("g7", false, 6);
        labelled = labelled.withNotes(
                labelled.notes().withSignpost(labelled.notes().signpost().withText("c L8")));
        Study proof = study(Rule.FREESTYLE, rated("h8", true, 7, rated("pass", false, 4), labelled));
        assertThat(LIB.losses(proof)).isEmpty();

        ReadResult read = ReadResult.from(LIB, ReadResult.written(LIB, proof));
        assertThat(Stream.of(read.notesAt(0), read.notesAt(0, 0), read.notesAt(0, 1)))
                .map(notes -> notes.signpost().text())
                .containsExactly("W7", "L4", "c L6");
        assertThat(read.chapter().start().rule()).isEqualTo(Rule.FREESTYLE);
        assertThat(read.chapter().ruleAssumed()).isFalse();
        assertThat(read.notesAt()).isEqualTo(Notes.NONE);
        assertThat(ReadResult.written(LIB, read.study())).isEqualTo(ReadResult.written(LIB, proof));
    }

    @Test
    void aScoreIsStillLostInALibrary() {
        Signpost scored = Signpost.NONE.withRating(new Rating(Rating.Verdict.NONE, 120, 9, Rating.Bound.EXACT));
        Node move = Node.of(Notation.parseMove("h8"), Notes.NONE.withSignpost(scored), List.of());
        assertThat(LIB.losses(study(Rule.RENJU, move))).hasSize(1);
    }

    @Test
    void aDatabaseKeepsTheWinningMoveIntoALineThatIsStoredElsewhere() throws Exception {
        Node continued = rated(
                "a2",
                false,
                8,
                rated("j9", true, 7, rated("c1", false, 6, rated("k12", true, 5, rated("o9", false, 4)))));
        Node transposed = rated("c1", false, 8, rated("k12", true, 7, rated("a2", false, 6, rated("j9", true, 5))));
        Study proof = study(Rule.RENJU, rated("h8", true, 9, continued, transposed));

        ReadResult read = ReadResult.from(DB, ReadResult.written(DB, proof));
        assertThat(read.moves()).isEqualTo(proof.moveCount());
        assertThat(read.count(node ->
                        Distances.rating(true, 5).equals(node.notes().signpost().rating())))
                .isEqualTo(2);
        assertThat(ReadResult.written(DB, read.study())).isEqualTo(ReadResult.written(DB, proof));
    }

    private static Study study(Rule rule, Node first) {
        return Study.of(Chapter.of(Position.empty(rule, 15)).withRoot(Node.EMPTY_ROOT.withChildren(List.of(first))));
    }

    private static Node rated(String move, boolean wins, int plies, Node... children) {
        Signpost signpost = Signpost.NONE.withRating(Distances.rating(wins, plies));
        return Node.of(Notation.parseMove(move), Notes.NONE.withSignpost(signpost), List.of(children));
    }
}
