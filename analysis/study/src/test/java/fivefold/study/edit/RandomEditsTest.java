package fivefold.study.edit;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Glyph;
import fivefold.game.study.Grade;
import fivefold.game.study.Marks;
import fivefold.game.study.NodePath;
import fivefold.game.study.Question;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.study.review.Judgements;
import fivefold.study.review.ReviewedGame;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Any edits at any places, on a board so small that moves often clash. */
class RandomEditsTest {
    private static final int SIZE = 5;
    private static final int EDITS = 60;
    private static final Study START = Study.of(Chapter.of(Position.empty(Rule.RENJU, SIZE)));

    private Random random = new Random(0);

    @Property(tries = 60, seed = "1")
    void anyEditsUndoneGiveTheStartAndRedoneGiveTheEnd(@ForAll long seed) {
        History history = editAtRandom(seed, now -> {});
        Study end = history.now().study();
        assertThat(end).isNotEqualTo(START);
        while (history.nextUndo() != null) {
            history.undo();
            assertThat(Sketch.paths(history.now().chapter().root()))
                    .contains(history.now().path());
        }
        assertThat(history.now().study()).isEqualTo(START);
        while (history.nextRedo() != null) {
            history.redo();
        }
        assertThat(history.now().study()).isEqualTo(end);
    }

    @Property(tries = 60, seed = "2")
    void noEditLeavesAMoveOnATakenPointOrAnalysisOnAChangedPosition(@ForAll long seed) {
        editAtRandom(seed, RandomEditsTest::assertSound);
    }

    @Example
    void everyKindOfEditIsTriedAndHasALabel() {
        // These two only carry other edits.
        List<Class<?>> kinds = kindsOf(Edit.class)
                .filter(kind -> kind != DetourEdit.class && kind != LibraryEdit.Adopt.class)
                .toList();
        List<Edit> edits = everyEdit(new Snapshot(START, Cursor.START));
        assertThat(edits).<Class<?>>map(Edit::getClass).hasSameElementsAs(kinds);
        assertThat(edits).map(Edit::label).doesNotHaveDuplicates();
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isSealed()
                ? Arrays.stream(type.getPermittedSubclasses()).flatMap(RandomEditsTest::kindsOf)
                : Stream.of(type);
    }

    private static void assertSound(Snapshot now) {
        assertThat(now.chapter().root().movesBelow())
                .isEqualTo(Sketch.paths(now.chapter().root()).size() - 1);
        assertThat(Sketch.paths(now.chapter().root())).contains(now.path());
        for (NodePath path : Sketch.paths(now.chapter().root())) {
            Position position = now.at(path).position();
            Evaluation analysis = now.at(path).node().notes().analysis();
            if (analysis != null) {
                assertThat(analysis.nodes()).isEqualTo(position.key().value());
                assertThat(analysis.lines()).allMatch(line -> position.isFree(line.move()));
            }
        }
    }

    private History editAtRandom(long seed, Consumer<Snapshot> afterEach) {
        random = new Random(seed);
        History history = new History(new Snapshot(START, Cursor.START));
        for (int i = 0; i < EDITS; i++) {
            Snapshot before = history.now();
            List<Edit> edits = everyEdit(random.nextBoolean() ? before : anywhere(before.study()));
            try {
                // Moves and analysis come most often, so that the other edits have something to spoil.
                history.apply(oneOf(random.nextBoolean() ? edits.subList(0, 2) : edits));
            } catch (GameException refusal) {
                assertThat(history.now()).isSameAs(before);
            }
            afterEach.accept(history.now());
        }
        return history;
    }

    private Snapshot anywhere(Study study) {
        int chapter = random.nextInt(study.chapters().size());
        return new Snapshot(
                study,
                new Cursor(chapter, oneOf(Sketch.paths(study.chapter(chapter).root()))));
    }

    private List<Edit> everyEdit(Snapshot here) {
        Cursor at = here.cursor();
        String text = oneOf(List.of("", "a", "ab"));
        return List.of(
                new MoveEdit.Play(at, List.of(move(), move())),
                new NoteEdit.StoreAnalysis(at, Sketch.analysisOf(here.position())),
                new MoveEdit.Delete(at),
                new MoveEdit.Reorder(at, random.nextInt(-2, 3)),
                new MoveEdit.Promote(at),
                new MoveEdit.MakeMainLine(at),
                new MoveEdit.Insert(at, move()),
                new MoveEdit.Change(at, move()),
                new NoteEdit.SetComment(at, text),
                new NoteEdit.SetGlyph(at, oneOf(List.of(Glyph.values()))),
                new NoteEdit.SetMarks(at, Marks.NONE.withLabel(point(), text)),
                new NoteEdit.SetQuestion(
                        at, new Question(text, List.of(point()), List.of(text), Map.of(point(), text))),
                new NoteEdit.SetPageTitle(at, text),
                new ChapterEdit.SetOpensAsLesson(at, oneOf(List.of(true, false))),
                new ChapterEdit.SetTitle(at, text),
                new ChapterEdit.SetTag(at, GameInfo.Tag.EVENT, text),
                new ChapterEdit.SetResult(at, oneOf(List.of(Result.values()))),
                new ChapterEdit.SetRule(at, oneOf(List.of(Rule.values()))),
                new ChapterEdit.SetAssumedRules(at, oneOf(List.of(Rule.values()))),
                new ChapterEdit.SetUp(at, List.of(point()), List.of(point()), oneOf(List.of(Side.values()))),
                new ChapterEdit.Transform(at, oneOf(List.of(Symmetry.values()))),
                new ChapterEdit.AddChapter(at, here.chapter()),
                new ChapterEdit.RemoveChapter(at),
                new ChapterEdit.Follow(at, List.of(move(), move()), GameInfo.NONE),
                new LibraryEdit.SetSignpost(at, at.path(), Signpost.NONE.withText(text)),
                new LibraryEdit.AddSignpost(at, point(), Signpost.NONE.withText(text)),
                new LibraryEdit.StoreReview(at, at.chapter(), reviewOf(here.chapter())),
                new LibraryEdit.RemoveReview(at),
                new LibraryEdit.Merge(at, Study.of(anywhere(here.study()).chapter())),
                new LibraryEdit.PasteBranch(at, Branch.at(anywhere(here.study()), oneOf(List.of(Symmetry.values())))));
    }

    private ReviewedGame reviewOf(Chapter chapter) {
        ReviewedGame game = ReviewedGame.of(chapter);
        for (int ply = 1; ply <= game.length(); ply++) {
            game = game.with(
                    ply,
                    Judgements.of(
                            oneOf(List.of(Grade.values())), 0.5, point() + " " + point(), 0.2, point().toString()));
        }
        return game;
    }

    private Move move() {
        return random.nextInt(10) == 0 ? Move.PASS : point();
    }

    private Point point() {
        return Point.of(random.nextInt(SIZE), random.nextInt(SIZE));
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
