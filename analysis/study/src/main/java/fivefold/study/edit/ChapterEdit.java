package fivefold.study.edit;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Edits to a chapter as a whole, and to the study that lists the chapters. */
public sealed interface ChapterEdit extends Edit {
    /** Renames the chapter. */
    record SetTitle(Cursor at, String title) implements ChapterEdit {
        @Override
        public Snapshot applyTo(Study study) {
            Checks.requireFits(title);
            return change(study, at, chapter -> chapter.withTitle(title));
        }

        @Override
        public boolean continues(Edit previous) {
            return previous instanceof SetTitle && previous.at().equals(at);
        }
    }

    /** Replaces one text of the game information. */
    record SetTag(Cursor at, GameInfo.Tag tag, String text) implements ChapterEdit {
        @Override
        public Snapshot applyTo(Study study) {
            Checks.requireFits(text);
            return change(study, at, chapter -> chapter.withInfo(chapter.info().with(tag, text)));
        }

        @Override
        public boolean continues(Edit previous) {
            return previous instanceof SetTag earlier && earlier.tag == tag && earlier.at.equals(at);
        }
    }

    /** Records the result; null for none. */
    record SetResult(Cursor at, @Nullable Result result) implements ChapterEdit {
        @Override
        public Snapshot applyTo(Study study) {
            return change(study, at, chapter -> chapter.withInfo(chapter.info().withResult(result)));
        }
    }

    /** States the rule, which is then no longer assumed. Analysis stored under another rule goes. */
    record SetRule(Cursor at, Rule rule) implements ChapterEdit {
        @Override
        public Snapshot applyTo(Study study) {
            return restart(
                    study,
                    at,
                    chapter ->
                            restarted(chapter, chapter.start().withRule(rule)).withRuleAssumed(false));
        }

        @Override
        public boolean walksTree() {
            return true;
        }
    }

    /** States the rule of the cursor's chapter, and of every other whose rule is assumed and whose game allows it. */
    record SetAssumedRules(Cursor at, Rule rule) implements ChapterEdit {
        @Override
        public Snapshot applyTo(Study study) {
            List<Chapter> chapters = study.chapters().stream()
                    .map(chapter -> chapter.ruleAssumed() && !AssumedRule.contradicts(chapter, rule)
                            ? AssumedRule.statedIfLossless(rule, chapter)
                            : chapter)
                    .toList();
            return new SetRule(at, rule).applyTo(study.withChapters(chapters));
        }

        @Override
        public boolean walksTree() {
            return true;
        }
    }

    /** Replaces the set-up stones and says who moves first. */
    record SetUp(Cursor at, List<Point> black, List<Point> white, Side toMove) implements ChapterEdit {
        public SetUp {
            black = List.copyOf(black);
            white = List.copyOf(white);
        }

        public SetUp(Cursor at, Position stones) {
            this(at, stones.stones(Side.BLACK), stones.stones(Side.WHITE), stones.toMove());
        }

        @Override
        public Snapshot applyTo(Study study) {
            return restart(study, at, chapter -> {
                Position start =
                        Position.setUp(chapter.start().rule(), chapter.start().size(), black, white, toMove);
                Checks.requireNoLaterMove(chapter.root(), point -> !start.isFree(point));
                return restarted(chapter, start);
            });
        }

        @Override
        public boolean walksTree() {
            return true;
        }
    }

    /** Rotates or mirrors the chapter: its stones, moves, notes and fifth-move offers. */
    record Transform(Cursor at, Symmetry symmetry) implements ChapterEdit {
        @Override
        public Snapshot applyTo(Study study) {
            return change(study, at, chapter -> {
                int size = chapter.start().size();
                OpeningPlay opening = chapter.info().opening();
                OpeningPlay turned = new OpeningPlay(
                        opening.rule(), opening.swaps(), symmetry.apply(opening.offers(), size), opening.twoAdded());
                Node root = Trees.turned(chapter.root(), symmetry, size);
                return chapter.withStart(chapter.start().transformed(symmetry))
                        .withInfo(chapter.info().withOpening(turned))
                        .withRoot(root);
            });
        }

        @Override
        public boolean walksTree() {
            return true;
        }
    }

    /**
     * Keeps up with a game that is being played: the main line becomes these moves and ends there. Notes and variations on
     * the way stay.
     */
    record Follow(Cursor at, List<Move> moves, GameInfo info) implements ChapterEdit {
        public Follow {
            moves = List.copyOf(moves);
        }

        @Override
        public Snapshot applyTo(Study study) {
            Snapshot played = new MoveEdit.Play(at.withPath(NodePath.ROOT), moves).applyTo(study);
            Snapshot end = new MoveEdit.MakeMainLine(played.cursor()).applyTo(played.study());
            Snapshot cut = end.withNode(end.node().withChildren(List.of()));
            return cut.withChapter(cut.chapter().withInfo(info));
        }
    }

    /** Adds a chapter after the cursor's. */
    record AddChapter(Cursor at, Chapter chapter) implements ChapterEdit {
        @Override
        public Snapshot applyTo(Study study) {
            Checks.requireRoomFor(study.moveCount() + chapter.root().movesBelow());
            List<Chapter> chapters = new ArrayList<>(study.chapters());
            chapters.add(at.chapter() + 1, chapter);
            return new Snapshot(study.withChapters(chapters), new Cursor(at.chapter() + 1, NodePath.ROOT));
        }
    }

    /** Removes the cursor's chapter, unless it is the only one. */
    record RemoveChapter(Cursor at) implements ChapterEdit {
        @Override
        public Snapshot applyTo(Study study) {
            if (study.chapters().size() == 1) {
                throw new GameException(Checks.TEXT.get("refused.lastChapter"));
            }
            List<Chapter> chapters = new ArrayList<>(study.chapters());
            chapters.remove(at.chapter());
            return new Snapshot(study.withChapters(chapters), new Cursor(Math.max(0, at.chapter() - 1), NodePath.ROOT));
        }
    }

    /** Says whether the study's file opens straight into the lesson. */
    record SetOpensAsLesson(Cursor at, boolean opens) implements ChapterEdit {
        @Override
        public Snapshot applyTo(Study study) {
            return new Snapshot(study.withOpensAsLesson(opens), at);
        }
    }

    private static Snapshot change(Study study, Cursor at, UnaryOperator<Chapter> change) {
        Snapshot from = new Snapshot(study, at);
        return from.withChapter(change.apply(from.chapter()));
    }

    /** A change that takes the review's suggestions away, perhaps from under the cursor. */
    private static Snapshot restart(Study study, Cursor at, UnaryOperator<Chapter> change) {
        return new Snapshot(study, at).retracedIn(change(study, at, change).study());
    }

    private static Chapter restarted(Chapter chapter, Position start) {
        return start.equals(chapter.start())
                ? chapter
                : chapter.withStart(start).withRoot(Trees.withoutAnalysis(chapter.root()));
    }
}
