package fivefold.study.edit;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Marks;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.library.Continuation;
import fivefold.study.library.Surroundings;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NavigatorTest {
    private final Study study = Sketch.study("h8 h9 j10 k9 | h8 h9 a1 i9 | h8 i9 a1");
    private final Navigator navigator = new Navigator(new Snapshot(study, Cursor.START));

    @Property(tries = 60, seed = "1")
    void whateverAReaderDoesTheBoardShowsTheStoredPositionTurned(@ForAll long seed) {
        Random random = new Random(seed);
        Navigator reader = new Navigator(new Snapshot(Sketch.tangle(random), Cursor.START));
        for (int i = 0; i < 60; i++) {
            act(reader, random);

            assertThat(reader.place().path()).isEqualTo(reader.stored().path());
            assertThat(Symmetries.between(
                            reader.stored().position(), reader.now().position()))
                    .contains(reader.place().symmetry());
            assertThat(reader.now().node().notes())
                    .isEqualTo(reader.stored()
                            .node()
                            .notes()
                            .transformed(reader.place().symmetry(), 5));
            assertThat(reader.line().startsWith(reader.now().path())).isTrue();
            assertThat(reader.now().at(reader.line()).node().childCount()).isZero();
        }
    }

    @Example
    void aMirroredLineIsReadWithoutTurningTheBoardOrChangingTheStudy() {
        follow("h8 g8");
        navigator.moveTo(new Cursor(0, navigator.line()));

        assertThat(navigator.now().moves()).hasSize(4).startsWith(Notation.parsePoint("h8"), Notation.parsePoint("g8"));
        assertThat(navigator.now().position().key())
                .isEqualTo(navigator.stored().position().key());
        assertThat(navigator.stored()).isEqualTo(new Snapshot(study, Sketch.cursor(study, "h8 h9 j10 k9")));
    }

    @Example
    void anEditOnAMirroredLineIsStoredTurnedBackAndTheBoardStays() {
        follow("h8 h9 f10");
        navigator.apply(new MoveEdit.Play(navigator.now().cursor(), Notation.parseMoves("b2")));

        assertThat(Notation.spaced(navigator.now().moves())).isEqualTo("h8 h9 f10 b2");
        assertThat(Sketch.lines(navigator.stored().study()))
                .contains("h8 h9 j10 n2")
                .doesNotContain("f10");
        navigator.undo();
        assertThat(Notation.spaced(navigator.now().moves())).isEqualTo("h8 h9 f10");
    }

    @Example
    void aRefusalNamesPointsAsTheyAreSeen() {
        follow("h8 h9 f10");
        Cursor at = navigator.now().cursor();

        assertRefused(navigator, new MoveEdit.Play(at, Notation.parseMoves("f10")), "f10 is already taken");
        assertRefused(navigator, new MoveEdit.Play(at, Notation.parseMoves("t20")), "t20");
        assertRefused(navigator, new MoveEdit.Insert(at, Notation.parsePoint("e9")), "e9 is played later");
        assertRefused(
                navigator, new NoteEdit.SetMarks(at, Marks.NONE.withLabel(Notation.parsePoint("t20"), "A")), "t20");
    }

    @Example
    void theLastMoveOfAnotherOrderIsNotMistakenForTheOneSeen() {
        follow("h8 i9 a1 h9");

        assertRefused(navigator, new MoveEdit.Delete(navigator.now().cursor()), "another move order");
        assertRefused(navigator, new MoveEdit.Change(navigator.now().cursor(), Notation.parsePoint("b2")), "h9");
    }

    @Example
    void triedMovesStayOutOfTheStudyUntilTheyAreKeptAsOneEdit() {
        follow("h8 h9 f10");
        Navigator scratch = navigator.scratch();
        Cursor fork = scratch.now().cursor();
        scratch.apply(new MoveEdit.Play(fork, Notation.parseMoves("b2")));
        scratch.apply(new MoveEdit.Play(fork, Notation.parseMoves("c3 c4")));
        assertRefused(scratch, new NoteEdit.SetComment(fork, "would be lost"), "only moves");
        assertThat(navigator.stored().study()).isSameAs(study);

        navigator.keep(scratch);
        assertThat(Notation.spaced(navigator.now().moves())).isEqualTo("h8 h9 f10 c3 c4");
        assertThat(Sketch.lines(navigator.stored().study())).contains("h8 h9 j10 n2", "h8 h9 j10 m3 m4");
        navigator.undo();
        assertThat(navigator.stored().study()).isSameAs(study);
    }

    private static void act(Navigator reader, Random random) {
        Snapshot now = reader.now();
        Move move = Sketch.middle(now.position(), random).get(0);
        List<Continuation> next = around(reader).continuations();
        int action = random.nextInt(10);
        if (action < 4 && !next.isEmpty()) {
            Continuation taken = Sketch.oneOf(next, random);
            reader.follow(taken);
            assertThat(reader.now().position()).isEqualTo(now.position().play(taken.point()));
            assertThat(reader.now().moves()).hasSize(now.path().depth() + 1);
        } else if (action == 4) {
            reader.apply(new MoveEdit.Play(now.cursor(), List.of(move)));
            assertThat(reader.now().position()).isEqualTo(now.position().play(move));
        } else if (action == 5) {
            (random.nextBoolean() ? (Runnable) reader::undo : (Runnable) reader::redo).run();
        } else if (action == 6) {
            edit(reader, move, random);
        } else {
            reader.moveTo(now.cursor().withPath(reader.line().prefix(random.nextInt(5))));
        }
    }

    private static void edit(Navigator reader, Move move, Random random) {
        Snapshot before = reader.now();
        Cursor at = before.cursor();
        try {
            reader.apply(Sketch.oneOf(
                    List.of(
                            new MoveEdit.Delete(at),
                            new MoveEdit.Change(at, move),
                            new MoveEdit.Insert(at, move),
                            new MoveEdit.MakeMainLine(at),
                            new NoteEdit.SetMarks(at, Marks.NONE.withLabel(Point.of(0, 1), "A")),
                            new ChapterEdit.Transform(at, Symmetry.ROTATE_90)),
                    random));
        } catch (GameException refusal) {
            assertThat(reader.now()).isSameAs(before);
        }
    }

    private void follow(String moves) {
        Notation.parseMoves(moves)
                .forEach(move ->
                        navigator.follow(requireNonNull(around(navigator).at(move))));
    }

    private static Surroundings around(Navigator reader) {
        return Surroundings.search(
                reader.stored().chapter(), reader.place(), reader.now().position());
    }

    private static void assertRefused(Navigator reader, Edit edit, String words) {
        assertThatThrownBy(() -> reader.apply(edit))
                .isInstanceOf(GameException.class)
                .hasMessageContaining(words);
    }
}
