package fivefold.study.edit;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MergeTest {
    @Property(tries = 40, seed = "1")
    void aMergeHoldsEveryLineAndCommentOfBothAndNothingElse(@ForAll long seed) {
        Random random = new Random(seed);
        Study ours = Sketch.tangle(random);
        Study theirs = turned(Sketch.tangle(random), Sketch.oneOf(Symmetries.ALL, random));
        Imported merged = merge(ours, theirs);
        Study both = merged.after().study();

        Map<List<PositionKey>, String> lines = linesOf(both);
        Set<List<PositionKey>> expected = new HashSet<>();
        for (Study source : List.of(ours, theirs)) {
            linesOf(source).forEach((line, comments) -> {
                expected.add(line);
                assertThat(comments.lines())
                        .allSatisfy(comment -> assertThat(lines.get(line)).contains(comment));
            });
        }
        assertThat(lines.keySet()).isEqualTo(expected);
        assertThat(merged.count(Imported.Count.MOVES_ADDED)).isEqualTo(both.moveCount() - ours.moveCount());
        assertThat(Sketch.paths(ours.chapter(0).root()))
                .allSatisfy(path -> assertThat(both.chapter(0).root().movesAlong(path))
                        .isEqualTo(ours.chapter(0).root().movesAlong(path)));
        assertThat(merge(both, theirs).after().study()).isEqualTo(both);
    }

    @Property(tries = 30, seed = "2")
    void aStudyTurnedAnyWayAddsNothingToItself(@ForAll long seed, @ForAll Symmetry symmetry) {
        Study study = Sketch.tangle(new Random(seed));

        assertThat(merge(study, turned(study, symmetry)).after().study()).isEqualTo(study);
    }

    @Example
    void aNewBranchIsTurnedToFitWithItsMarks() {
        Study theirs = Sketch.noted(
                Sketch.study("h8 h9 f10 e9"),
                "h8 h9 f10 e9",
                notes -> notes.withMarks(Marks.NONE.withLabel(Notation.parsePoint("a1"), "A")));
        Imported merged = merge(Sketch.study("h8 h9 j10"), theirs);

        assertThat(Sketch.lines(merged.after().study())).isEqualTo("h8 h9 j10 k9");
        assertThat(merged.after()
                        .at(NodePath.of(0, 0, 0, 0))
                        .node()
                        .notes()
                        .marks()
                        .labels())
                .hasToString("{o1=A}");
        assertThat(merged.report())
                .containsExactly(
                        "1 move was added.",
                        "3 moves were there already.",
                        "1 new branch was rotated or mirrored to fit.");
    }

    @Example
    void whereNotesDisagreeOursStandAndTheirsGoIntoTheComment() {
        Study ours = annotated("Black wins nothing", Glyph.GOOD, "a");
        Study theirs = annotated("Black wins", Glyph.MISTAKE, "b");
        Imported merged = merge(ours, theirs);
        Notes notes = merged.after().at(NodePath.of(0)).node().notes();

        assertThat(notes.glyph()).isEqualTo(Glyph.GOOD);
        assertThat(notes.signpost().text()).isEqualTo("a");
        assertThat(notes.comment())
                .isEqualTo("Black wins nothing\n\nBlack wins\n\nMerged board text: b\n\nMerged glyph: ?");
        assertThat(merged.count(Imported.Count.CONFLICTS)).isEqualTo(2);
        assertThat(merge(merged.after().study(), theirs).after()).isEqualTo(merged.after());
    }

    @Example
    void anotherSizeOrAStatedOtherRuleBecomesAChapter() {
        Chapter freestyle = Chapter.ofLine(Position.empty(Rule.FREESTYLE, 15), Notation.parseMoves("a1"));
        Study theirs = new Study(
                List.of(freestyle.withRuleAssumed(true), freestyle, Chapter.of(Position.empty(Rule.RENJU, 9))),
                Extras.NONE);
        Study both = merge(Sketch.study("h8"), theirs).after().study();

        assertThat(Sketch.lines(both)).isEqualTo("h8 | a1");
        assertThat(both.chapters().subList(1, 3)).isEqualTo(theirs.chapters().subList(1, 3));
    }

    @Example
    void aBranchIsAlignedToItsPositionInAnotherOrderAndOrientation() {
        Imported pasted =
                paste("h8 h9 j10 k9 c3 c4 | h8 h9 j10 k9 d4", "h8 h9 j10 k9 c3", "f10 e9 h8 h9", "f10 e9 h8 h9");

        assertThat(Sketch.lines(pasted.after().study())).isEqualTo("f10 e9 h8 h9 m3 m4");
        assertThat(pasted.needsAttention()).isFalse();
    }

    @Example
    void aBranchPastedEarlierBringsTheMovesThatLeadToIt() {
        assertThat(Sketch.lines(paste("h8 h9 j10 k9 | h8 h9 a1", "h8 h9 j10", "h8 i9", "")
                        .after()
                        .study()))
                .isEqualTo("h8 i9 | h8 h9 j10 k9");
    }

    @Example
    void elsewhereABranchIsReplayedWithoutTheMovesThatDoNotFit() {
        Imported pasted = paste("h8 h9 c3 c4 c5 | h8 h9 c3 a2 a3", "h8 h9 c3", "a1 a2", "a1 a2");

        assertThat(Sketch.lines(pasted.after().study())).isEqualTo("a1 a2 c3 c4 c5");
        assertThat(pasted.count(Imported.Count.MOVES_LEFT_OUT)).isEqualTo(2);
        assertThat(pasted.needsAttention()).isTrue();
    }

    @Example
    void anExtractedBranchHasItsLeadAndLiesAsItWasSeen() {
        Study study = Sketch.study("h8 i9 | h8 h9 j10 k9 | h8 h9 j10 a1 | h8 h9 b2");
        Branch branch = Branch.at(new Snapshot(study, Sketch.cursor(study, "h8 h9 j10")), Symmetry.MIRROR_LEFT_RIGHT);

        assertThat(Sketch.lines(branch.extracted().study())).isEqualTo("h8 h9 f10 e9 | h8 h9 f10 o1");
        assertThat(branch.extracted().path().depth()).isEqualTo(3);
        assertThat(branch.moveCount()).isEqualTo(3);
    }

    private static Imported paste(String source, String from, String target, String at) {
        Study theirs = Sketch.study(source);
        Study ours = Sketch.study(target);
        Branch branch = Branch.at(new Snapshot(theirs, Sketch.cursor(theirs, from)), Symmetry.IDENTITY);
        return new LibraryEdit.PasteBranch(Sketch.cursor(ours, at), branch).work(ours, done -> {});
    }

    private static Study annotated(String comment, Glyph glyph, String text) {
        return Sketch.noted(
                Sketch.study("h8"),
                "h8",
                notes -> notes.withComment(comment).withGlyph(glyph).withSignpost(Signpost.NONE.withText(text)));
    }

    private static Imported merge(Study ours, Study theirs) {
        return new LibraryEdit.Merge(Cursor.START, theirs)
                .work(ours, done -> assertThat(done).isBetween(0.0, 1.0));
    }

    private static Study turned(Study study, Symmetry symmetry) {
        return new ChapterEdit.Transform(Cursor.START, symmetry).applyTo(study).study();
    }

    /** Each line as the keys of its positions, which no symmetry changes, with the comments at its end. */
    private static Map<List<PositionKey>, String> linesOf(Study study) {
        Map<List<PositionKey>, String> lines = new HashMap<>();
        for (Chapter chapter : study.chapters()) {
            for (NodePath path : Sketch.paths(chapter.root())) {
                List<PositionKey> keys = IntStream.rangeClosed(0, path.depth())
                        .mapToObj(
                                depth -> chapter.positionAt(path.prefix(depth)).key())
                        .toList();
                lines.merge(keys, chapter.root().at(path).notes().comment(), (one, other) -> one + "\n" + other);
            }
        }
        return lines;
    }
}
