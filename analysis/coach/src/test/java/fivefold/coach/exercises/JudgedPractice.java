package fivefold.coach.exercises;

import fivefold.coach.practice.Attempt;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.coach.review.Games;
import fivefold.coach.review.Judge;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Edit;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A practice whose tries are judged at once, by the built-in engine. */
public final class JudgedPractice {
    public final List<Attempt> results = new ArrayList<>();
    public final Practice practice;

    public JudgedPractice(Course course) {
        this(course, Symmetry.IDENTITY);
    }

    public JudgedPractice(Course course, Symmetry view) {
        practice = new Practice(course, () -> view, results::add);
    }

    /** Returns what is said. */
    public String play(String move) {
        Practice.UnjudgedTry pending = practice.play(Notation.parseMove(move));
        if (pending != null) {
            try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> false)) {
                practice.hear(pending.judge(judge, Games.TIME));
            }
        }
        return practice.feedback().words();
    }

    public Snapshot board() {
        Chapter shown = practice.chapter();
        return new Snapshot(Study.of(shown), new Cursor(0, shown.mainLineEnd()));
    }

    public String moves() {
        return Notation.spaced(board().moves());
    }

    public Map<Point, Marks.Symbol> symbols() {
        return board().node().notes().marks().symbols();
    }

    /** A Renju study of lines that share their beginnings. */
    public static Study study(String... lines) {
        Study study = Study.of(Chapter.of(Position.empty(Rule.RENJU, 15)));
        for (String line : lines) {
            study = new MoveEdit.Play(Cursor.START, Notation.parseMoves(line))
                    .applyTo(study)
                    .study();
        }
        return study;
    }

    /** The study after an edit at the end of a line. */
    public static Study edited(Study study, String line, Function<Cursor, Edit> edit) {
        Snapshot there = new MoveEdit.Play(Cursor.START, Notation.parseMoves(line)).applyTo(study);
        return edit.apply(there.cursor()).applyTo(there.study()).study();
    }
}
