package fivefold.records.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.records.json.JsonPieces;
import fivefold.records.json.RandomStudy;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Edit;
import fivefold.study.edit.History;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever has changed comes back, and what has not is not written again. */
class DifferenceTest {
    private static final Cursor DEEP = new Cursor(0, NodePath.of(2, 1));

    private Journal journal;

    @BeforeEach
    void openJournal(@TempDir Path folder) {
        journal = new JournalFolder(folder).newJournal();
    }

    @AfterEach
    void closeJournal() throws IOException {
        journal.close();
    }

    @Test
    void anyStudyFollowsAnyOther() throws Exception {
        for (int seed = 0; seed < 100; seed++) {
            if (seed % 5 == 0) {
                journal.discard();
            }
            assertKept(Drafts.of(RandomStudy.of(seed)));
        }
    }

    @Test
    void anyEditsUndoingAndRedoingComeBack() throws Exception {
        for (int seed = 0; seed < 25; seed++) {
            journal.discard();
            Random random = new Random(seed);
            History history = new History(new Snapshot(RandomStudy.of(seed), Cursor.START));
            for (int frame = 0; frame < 12; frame++) {
                for (int edits = random.nextInt(4); edits >= 0; edits--) {
                    changeAtRandom(history, random);
                }
                assertKept(new Draft(
                        "a", null, true, history.now().study(), history.now().cursor()));
            }
        }
    }

    @Test
    void anEditOfALargeStudyAddsLittleEvenIfItMovesMostOfIt() throws Exception {
        Study study = Drafts.ofTree(Drafts.library(4, 7, Notes.NONE.withComment("shared")))
                .study();
        assertKept(Drafts.of(study));
        assertThat(Files.size(journal.file()))
                .as("21,844 moves with equal notes")
                .isBetween(60_000L, 80_000L);
        for (Edit edit : List.of(
                new NoteEdit.SetComment(DEEP, "a comment"),
                new MoveEdit.Play(DEEP, Notation.parseMoves("o15 n15")),
                new MoveEdit.MakeMainLine(DEEP),
                new MoveEdit.Change(DEEP, Point.of(14, 12)),
                new MoveEdit.Insert(Cursor.START, Point.of(14, 13)),
                new MoveEdit.Delete(new Cursor(0, NodePath.of(0, 1))),
                new ChapterEdit.AddChapter(Cursor.START, Chapter.of(Drafts.BOARD)))) {
            Study before = study;
            study = edit.applyTo(study).study();
            assertThat(growthBy(study)).as("%s", edit).isLessThan(200);
            assertThat(growthBy(before))
                    .as("undoing %s", edit)
                    .isLessThan(edit instanceof MoveEdit.Delete ? 20_000 : 200);
            journal.keep(Drafts.of(study));
        }
    }

    @Test
    void aBranchThatIsCarriedToAnotherChapterIsNotWrittenAgain() throws Exception {
        Chapter empty = Chapter.of(Drafts.BOARD);
        Node library = Drafts.library(4, 7, Notes.NONE);
        Study study = new Study(List.of(empty, empty.withRoot(library)), Extras.NONE);
        assertKept(Drafts.of(study));
        Study carried = study.withChapter(0, empty.withRoot(Node.EMPTY_ROOT.withChildren(List.of(library.child(3)))))
                .withChapter(
                        1,
                        empty.withRoot(library.withChildren(library.children().subList(0, 3))));
        assertThat(growthBy(carried)).isLessThan(100);
    }

    @Test
    void oneGameOfManyChangesWithoutTheRestBeingListed() throws Exception {
        Study many = new Study(
                IntStream.range(0, 2000)
                        .mapToObj(game ->
                                Drafts.ofLine("h8 i9").study().chapter(0).withTitle("Game " + game))
                        .toList(),
                Extras.NONE);
        assertKept(Drafts.of(many));
        Cursor middle = new Cursor(1000, NodePath.ROOT);
        Study fewer = new ChapterEdit.RemoveChapter(middle).applyTo(many).study();
        assertThat(growthBy(fewer)).isLessThan(100);
        assertThat(growthBy(new ChapterEdit.SetTitle(middle, "x").applyTo(fewer).study()))
                .isLessThan(200);
    }

    @Test
    void aVeryDeepLineOfDifferentNotesNeedsNoRecursion() throws Exception {
        List<Node> rest = List.of();
        for (int i = 0; i < DifferenceTag.MOST_KNOWN_NOTES + 500; i++) {
            rest = List.of(Node.of(Move.PASS, Notes.NONE.withComment(i % 200 == 0 ? "again" : "n" + i), rest));
        }
        Study deep = Drafts.ofTree(Node.EMPTY_ROOT.withChildren(rest)).study();
        journal.keep(Drafts.of(deep));
        Snapshot edited = new NoteEdit.SetComment(new Cursor(0, deep.chapter(0).mainLineEnd()), "end").applyTo(deep);
        assertKept(new Draft("deep", null, true, edited.study(), edited.cursor()));
    }

    @Test
    void unknownFieldsComeBack() throws Exception {
        String json = """
                {"later": 1, "chapters": [{"x": [2], "marks": {"y": 3}, "moves": [{"move": "h8", "title": {"z": 4}}]}]}""";
        Study study = JsonPieces.readStudy(json.getBytes(StandardCharsets.UTF_8));
        assertKept(Drafts.of(study));
        assertKept(Drafts.of(
                new NoteEdit.SetComment(Cursor.START, "more").applyTo(study).study()));
    }

    private long growthBy(Study study) throws Exception {
        long before = Files.size(journal.file());
        assertKept(Drafts.of(study));
        return Files.size(journal.file()) - before;
    }

    private void assertKept(Draft draft) throws Exception {
        journal.keep(draft);
        assertThat(Drafts.heldBy(journal)).isEqualTo(draft);
    }

    private static void changeAtRandom(History history, Random random) {
        Study study = history.now().study();
        int chapter = random.nextInt(study.chapters().size());
        NodePath path = NodePath.ROOT;
        for (Node node = study.chapter(chapter).root();
                node.childCount() > 0 && random.nextInt(5) > 0;
                node = node.child(path.index())) {
            path = path.child(random.nextInt(node.childCount()));
        }
        Cursor at = new Cursor(chapter, path);
        Point point = Point.of(random.nextInt(5), random.nextInt(5));
        List<Edit> edits = List.of(
                new MoveEdit.Play(at, List.of(point, Move.PASS)),
                new MoveEdit.Delete(at),
                new MoveEdit.Reorder(at, random.nextInt(-2, 3)),
                new MoveEdit.MakeMainLine(at),
                new MoveEdit.Insert(at, point),
                new MoveEdit.Change(at, point),
                new NoteEdit.SetComment(at, "五" + point),
                new NoteEdit.SetMarks(at, Marks.NONE.withLabel(point, "a")),
                new ChapterEdit.SetTitle(at, "t" + point),
                new ChapterEdit.SetRule(at, Rule.CARO),
                new ChapterEdit.SetUp(at, List.of(point), List.of(), Side.BLACK),
                new ChapterEdit.Transform(at, Symmetry.values()[random.nextInt(8)]),
                new ChapterEdit.AddChapter(at, study.chapter(0)),
                new ChapterEdit.RemoveChapter(at));
        try {
            switch (random.nextInt(6)) {
                case 0 -> history.undo();
                case 1 -> history.redo();
                default -> history.apply(edits.get(random.nextInt(edits.size())));
            }
        } catch (GameException refused) {
            // Not every edit fits every place.
        }
    }
}
