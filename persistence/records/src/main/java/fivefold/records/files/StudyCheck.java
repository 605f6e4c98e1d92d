package fivefold.records.files;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.rules.Grid;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Judgement;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.study.Study;
import fivefold.study.library.TreeWalk;

/** Refuses to save what no reader would take back: a study past the limits, or with a point that cannot be. */
final class StudyCheck {
    private static final int MOVES_BETWEEN_REPORTS = 1 << 16;

    private final Monitor monitor;
    private int moves;

    private StudyCheck(Monitor monitor) {
        this.monitor = monitor;
    }

    /** A {@link GameException} says what is wrong. */
    static void requireReopenable(Study study, Monitor monitor) {
        StudyCheck check = new StudyCheck(monitor);
        for (Chapter chapter : study.chapters()) {
            checkHeading(chapter);
            check.walk(chapter.root(), Grid.of(chapter.start()));
        }
    }

    private void walk(Node root, Grid grid) {
        checkNotes(root.notes(), grid);
        TreeWalk.below(root, new TreeWalk.Visitor() {
            @Override
            public boolean enter(Node node, TreeWalk walk) {
                check(node, grid);
                return true;
            }

            @Override
            public void leave(Node node) {
                if (node.move() instanceof Point point) {
                    grid.put(point, null);
                }
            }
        });
    }

    private void check(Node node, Grid grid) {
        if (++moves > Limits.MOVES) {
            throw refusal("limit.moves", Limits.MOVES);
        }
        if (moves % MOVES_BETWEEN_REPORTS == 0) {
            monitor.report(Monitor.UNKNOWN);
        }
        if (node.move() instanceof Point point) {
            occupy(point, grid);
        }
        if (!node.notes().equals(Notes.NONE)) {
            checkNotes(node.notes(), grid);
        }
    }

    private static void checkHeading(Chapter chapter) {
        requireFits(chapter.title());
        chapter.info().tags().values().forEach(StudyCheck::requireFits);
        requireFits(chapter.info().opening().rule());
        chapter.info()
                .opening()
                .offers()
                .forEach(offer -> requireOnBoard(offer, chapter.start().size()));
    }

    private static void checkNotes(Notes notes, Grid grid) {
        requireFits(notes.comment());
        requireFits(notes.pageTitle());
        requireFits(notes.signpost().text());
        notes.marks().labels().values().forEach(StudyCheck::requireFits);
        notes.marks().points().forEach(point -> requireOnBoard(point, grid.size()));
        Question question = notes.question();
        if (question != null) {
            question.texts().forEach(StudyCheck::requireFits);
            question.points().forEach(point -> requireOnBoard(point, grid.size()));
        }
        Judgement judgement = notes.review().judgement();
        if (judgement != null) {
            requireFits(judgement.effort().engine());
            judgement.points().forEach(point -> requireOnBoard(point, grid.size()));
        }
        Evaluation analysis = notes.analysis();
        if (analysis != null) {
            requireFits(analysis.engine());
            for (Candidate line : analysis.lines()) {
                Grid scratch = grid.copy();
                line.pv().forEach(point -> occupy(point, scratch));
            }
        }
    }

    /** Only whether a point is taken matters here, so every stone is black. */
    private static void occupy(Point point, Grid grid) {
        if (!grid.isFree(point.column(), point.row())) {
            throw refusal("study.unplayable", point);
        }
        grid.put(point, Side.BLACK);
    }

    private static void requireOnBoard(Point point, int size) {
        if (!point.isOn(size)) {
            throw refusal("study.offBoard", point);
        }
    }

    private static void requireFits(String text) {
        if (!Limits.fitsComment(text)) {
            throw refusal("limit.text", Limits.COMMENT_BYTES >> 20);
        }
    }

    private static GameException refusal(String key, Object argument) {
        return new GameException(FileFaults.TEXT.get(key, argument));
    }
}
