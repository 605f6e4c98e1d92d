package fivefold.study.library;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.edit.Sketch;
import fivefold.study.edit.Snapshot;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SurroundingsTest {
    @Property(tries = 25, seed = "1")
    void theyAreWhatComparingEveryNodesKeyFinds(@ForAll long seed) {
        Chapter chapter = Sketch.tangle(new Random(seed)).chapter(0);
        Symmetry view = Sketch.oneOf(Symmetries.ALL, new Random(seed));
        List<NodePath> paths = Sketch.paths(chapter.root());
        List<PositionKey> stored =
                paths.stream().map(path -> chapter.positionAt(path).key()).toList();

        for (NodePath path : paths) {
            Position seen = chapter.positionAt(path).transformed(view);
            Surroundings found =
                    Surroundings.search(chapter, new Place(path, chapter.root().at(path), view), seen);

            assertThat(found.continuations())
                    .map(Continuation::point)
                    .containsExactlyInAnyOrderElementsOf(seen.freePoints().stream()
                            .filter(point -> stored.contains(seen.play(point).key()))
                            .toList());
            for (Continuation next : found.continuations()) {
                assertThat(List.of(next.place(), next.signed()))
                        .map(place -> chapter.positionAt(place.path()).transformed(place.symmetry()))
                        .containsOnly(seen.play(next.point()));
            }
        }
    }

    @Example
    void eachKindOfContinuationIsToldApart() {
        Study study = Sketch.study("h8 h9 j10 | h8 g8 f6 a1 | h8 h9 a1 i9 g7 | h8 i9 a1 h9 g7 c3");

        assertThat(kinds(around(study, "h8 h9"))).contains("j10 OWN", "f10 TWIN", "a1 OWN", "o1 TWIN");
        assertThat(kinds(around(study, "h8 h9 j10"))).containsExactly("o15 ELSEWHERE");
        assertThat(kinds(around(study, "h8 h9 a1 i9 g7"))).containsExactly("c3 ELSEWHERE");
    }

    @Example
    void anOwnMoveBorrowsBoardTextOnlyIfItHasNone() {
        Study study = signed(Sketch.study("h8 h9 j10 | h8 g8 f6"), "h8 g8 f6", "b");
        Continuation borrowing = around(study, "h8 h9").continuations().get(0);

        assertThat(borrowing.signpost().text()).isEqualTo("b");
        assertThat(borrowing.place().path()).isEqualTo(NodePath.of(0, 0, 0));
        assertThat(around(signed(study, "h8 h9 j10", "a"), "h8 h9")
                        .continuations()
                        .get(0)
                        .signpost()
                        .text())
                .isEqualTo("a");
    }

    private static Study signed(Study study, String moves, String text) {
        return Sketch.noted(study, moves, notes -> notes.withSignpost(Signpost.NONE.withText(text)));
    }

    private static Surroundings around(Study study, String moves) {
        Snapshot here = new Snapshot(study, Sketch.cursor(study, moves));
        return Surroundings.search(
                here.chapter(), new Place(here.path(), here.node(), Symmetry.IDENTITY), here.position());
    }

    private static List<String> kinds(Surroundings around) {
        return around.continuations().stream()
                .map(next -> next.point() + " " + next.kind())
                .toList();
    }
}
