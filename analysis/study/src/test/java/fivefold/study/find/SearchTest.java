package fivefold.study.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Marks;
import fivefold.game.study.NodePath;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Sketch;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SearchTest {
    @Property(tries = 40, seed = "1")
    void aShapeIsFoundWhereLayingItEverywhereFirstFindsIt(@ForAll long seed, @ForAll boolean eitherColour) {
        Random random = new Random(seed);
        Study study = Sketch.tangle(random);
        Chapter chapter = study.chapter(0);
        List<NodePath> paths = Sketch.paths(chapter.root());
        Position source = chapter.positionAt(Sketch.oneOf(paths, random));
        Assume.that(source.stoneCount() > 0);
        Point stone = Sketch.oneOf(Symmetries.stonesOf(source), random);
        Region region = Region.between(stone, Point.of(random.nextInt(5), random.nextInt(1, 4)));
        List<Point> points = (region.opposite().equals(stone) ? region : region.toggle(region.opposite())).points();

        List<NodePath> holding = paths.stream()
                .filter(path -> holds(chapter.positionAt(path), source, points, eitherColour))
                .toList();

        assertThat(paths(search(study, new ShapeQuery(source, points, eitherColour))))
                .isNotEmpty()
                .isEqualTo(holding.stream()
                        .filter(path ->
                                holding.stream().noneMatch(above -> !above.equals(path) && path.startsWith(above)))
                        .toList());
    }

    @Property(tries = 20, seed = "2")
    void aPositionIsFoundWhereverItsKeyIs(@ForAll long seed, @ForAll Symmetry symmetry) {
        Study study = Sketch.tangle(new Random(seed));
        Chapter chapter = study.chapter(0);
        List<NodePath> paths = Sketch.paths(chapter.root());
        Position wanted =
                chapter.positionAt(Sketch.oneOf(paths, new Random(seed))).transformed(symmetry);

        assertThat(paths(search(study, new PositionQuery(wanted))))
                .containsExactlyInAnyOrderElementsOf(paths.stream()
                        .filter(path -> chapter.positionAt(path).key().equals(wanted.key()))
                        .toList());
    }

    @Example
    void textIsFoundInAnyCaseWidthAndPlace() {
        Study study = Sketch.noted(Sketch.study("h8 h9 i9 g7"), "h8", notes -> notes.withComment("黑必胜，ＳＵＲＥ\r\n win"));
        study = Sketch.noted(study, "h8 h9", notes -> notes.withSignpost(Signpost.NONE.withText("Sure Win")));
        study = Sketch.noted(
                study, "h8 h9 i9", notes -> notes.withMarks(Marks.NONE.withLabel(Point.of(0, 0), "sure win")));
        study = study.withChapter(0, study.chapter(0).withTitle("A sure win"));

        assertThat(search(study, new TextQuery(" sure  win")).hits())
                .map(Hit::excerpt)
                .containsExactly("A sure win", "黑必胜,SURE win", "Board text: Sure Win", "Label: sure win");
        assertThat(paths(search(study, new TextQuery("必胜")))).containsExactly(NodePath.of(0));
    }

    @Example
    void aLongCommentIsCutAroundTheMatch() {
        Study study = Sketch.noted(
                Sketch.study("h8"), "h8", notes -> notes.withComment("ß😀".repeat(200) + "needle" + "😀".repeat(200)));

        assertThat(search(study, new TextQuery("NEEDLE")).hits().get(0).excerpt())
                .startsWith("…")
                .contains("😀needle😀")
                .endsWith("…");
    }

    @Example
    void thereMustBeSomethingToFind() {
        assertThatThrownBy(() -> new TextQuery("　")).hasMessageContaining("Type the text");
        assertThatThrownBy(() -> new ShapeQuery(Position.empty(Rule.RENJU, 15), List.of(Point.of(0, 0)), false))
                .hasMessageContaining("at least one stone");
    }

    @Example
    void aSearchSaysWhetherItSawAll() {
        Chapter game = Sketch.study("h8").chapter(0);
        Query start = new PositionQuery(game.start());
        Study most = new Study(Collections.nCopies(Search.MOST_HITS, game), Extras.NONE);
        Study more = new Study(Collections.nCopies(Search.MOST_HITS + 1, game), Extras.NONE);

        assertThat(search(most, start).state()).isEqualTo(Search.State.COMPLETE);
        assertThat(search(more, start).state()).isEqualTo(Search.State.CAPPED);
        Thread.currentThread().interrupt();
        Search stopped = search(most, start);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(stopped.state()).isEqualTo(Search.State.STOPPED);
    }

    @Example
    void aHitFollowsItsMovesThroughLaterEdits() {
        Study study = Sketch.noted(Sketch.study("h8 h9 | h8 i9"), "h8 i9", notes -> notes.withComment("here"));
        Hit hit = search(study, new TextQuery("here")).hits().get(0);
        Cursor at = hit.place().cursor();

        assertThat(hit.in(new MoveEdit.Promote(at).applyTo(study).study())).isEqualTo(new Cursor(0, NodePath.of(0, 0)));
        assertThat(hit.in(study.withChapters(List.of(Sketch.study("h8 i9").chapter(0), study.chapter(0)))))
                .isEqualTo(new Cursor(1, at.path()));
        assertThat(hit.in(new MoveEdit.Delete(at).applyTo(study).study())).isNull();
    }

    private static boolean holds(Position board, Position source, List<Point> points, boolean eitherColour) {
        return Symmetries.ALL.stream()
                .anyMatch(symmetry -> IntStream.range(0, 9 * 9 * (eitherColour ? 2 : 1))
                        .anyMatch(way -> points.stream().allMatch(point -> {
                            int column = symmetry.apply(point, 5).column() + way % 9 - 4;
                            int row = symmetry.apply(point, 5).row() + way / 9 % 9 - 4;
                            Side stone = source.stoneAt(point);
                            return Math.min(column, row) >= 0
                                    && Math.max(column, row) < 5
                                    && board.stoneAt(Point.of(column, row))
                                            == (stone == null ? null : stone.after(way / 81));
                        })));
    }

    private static Search search(Study study, Query query) {
        Search search = new Search(study, query);
        search.run();
        return search;
    }

    private static List<NodePath> paths(Search search) {
        return search.hits().stream().map(hit -> hit.place().path()).toList();
    }
}
