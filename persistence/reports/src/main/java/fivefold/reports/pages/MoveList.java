package fivefold.reports.pages;

import static java.util.Objects.requireNonNull;

import fivefold.game.study.Glyph;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.text.Ids;
import fivefold.game.words.Words;
import fivefold.reports.picture.Markup;
import fivefold.study.review.ReviewWords;
import java.util.List;

/** The moves of a report, as running text with their comments, and the variations set in. */
final class MoveList {
    private static final int DEEPEST_INDENT = 3;

    private MoveList() {}

    static void write(Markup out, List<ShownNode> stops) {
        out.open("div", "class", "sheet").open("div", "class", "line");
        for (ShownNode stop : stops) {
            ShownNode parent = stop.parent();
            if (parent != null
                    && (parent.number() != stop.number() - 1 || stop.path().index() > 0)) {
                out.close().open("div", "class", "line in" + Math.min(DEEPEST_INDENT, stop.variation()));
            }
            move(out, stop);
            notes(out, stop);
        }
        out.close().close();
    }

    /** The grade of a move that has been judged, and the reason if it is a fault. */
    static void verdict(Markup out, ShownNode stop) {
        Judgement judgement = requireNonNull(stop.judgement());
        out.element("b", Words.sentence(ReviewWords.verdict(judgement)), "class", gradeOf(stop));
        String reason = ReviewWords.explanation(
                requireNonNull(stop.parent()).position(), stop.node().move(), judgement);
        out.text(" " + reason.replace(" %", "\u00A0%"));
    }

    private static void move(Markup out, ShownNode stop) {
        ShownNode parent = stop.parent();
        Glyph glyph = stop.node().notes().glyph();
        String name = parent == null
                ? Report.TEXT.get("start")
                : glyph == null
                        ? ReviewWords.move(stop.ply(), stop.node().move(), stop.judgement())
                        : ReviewWords.move(stop.ply(), stop.node().move(), null) + " " + glyph.symbol();
        String kind = "move " + gradeOf(stop) + (isFault(stop) ? " fault" : "");
        out.element(
                "button",
                name,
                "class",
                kind.strip(),
                "data-go",
                stop.number(),
                "data-parent",
                parent == null ? -1 : parent.number());
        out.text(" ");
    }

    private static void notes(Markup out, ShownNode stop) {
        String comment = stop.node().notes().comment();
        if (isFault(stop) || !comment.isBlank()) {
            out.open("div", "class", "notes");
            if (isFault(stop)) {
                verdict(out.open("p"), stop);
                out.close();
            }
            if (!comment.isBlank()) {
                out.element("p", comment.strip(), "class", "comment");
            }
            out.close();
        }
    }

    private static boolean isFault(ShownNode stop) {
        Judgement judgement = stop.judgement();
        return stop.parent() != null && judgement != null && judgement.isFault();
    }

    private static String gradeOf(ShownNode stop) {
        Judgement judgement = stop.judgement();
        Grade grade = judgement == null ? null : judgement.grade();
        return grade == null ? "" : Ids.of(grade);
    }
}
