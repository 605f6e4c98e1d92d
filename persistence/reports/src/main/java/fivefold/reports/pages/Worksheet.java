package fivefold.reports.pages;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.reports.picture.Markup;
import fivefold.reports.picture.Svg;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.Picture;
import fivefold.study.lessons.Page;
import fivefold.study.lessons.Problem;
import fivefold.study.library.TreeWalk;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Questions to print, and on a sheet of their own the answers. */
public final class Worksheet {
    private static final Messages TEXT = Report.TEXT;

    private Worksheet() {}

    public static byte[] of(Study lesson, String name) throws RecordException {
        return of(
                Page.allOf(lesson).stream()
                        .filter(Page::asks)
                        .map(Worksheet::problemOf)
                        .toList(),
                name);
    }

    public static byte[] of(List<Problem> problems, String name) throws RecordException {
        if (problems.isEmpty()) {
            throw new RecordException(TEXT.get("lesson.noQuestions"));
        }
        return WebPage.of(name, List.of("report.css", "worksheet.css"), List.of(), out -> {
            out.element("h1", name).element("p", TEXT.get("sheet.name"), "class", "blank");
            out.open("div", "class", "sheetful");
            for (int index = 0; index < problems.size(); index++) {
                question(out, index + 1, problems.get(index));
            }
            out.close().element("h1", TEXT.get("sheet.answers", name), "class", "answers");
            out.open("div", "class", "sheetful small");
            for (int index = 0; index < problems.size(); index++) {
                answer(out, index + 1, problems.get(index));
            }
            out.close();
        });
    }

    private static Problem problemOf(Page page) {
        List<String> solution = new ArrayList<>();
        solution.add(page.answers().stream().map(Point::toString).collect(Collectors.joining(TEXT.get("sheet.or"))));
        Stream.concat(page.answers().stream(), page.position().freePoints().stream())
                .distinct()
                .filter(move -> !page.replyTo(move).isEmpty())
                .forEach(move -> solution.add(page.verdictOn(move)));
        Node node = page.node();
        if (node.indexOf(page.mainAnswer()) == 0) {
            solution.add(node.child(0).notes().comment());
        }
        return new Problem(
                page.position(),
                page.moves(),
                node.notes().marks(),
                (page.text() + "\n" + page.prompt()).strip(),
                page.answers(),
                List.of(),
                solution);
    }

    private static void question(Markup out, int number, Problem problem) {
        BoardState board = Boards.marked(problem.position(), problem.moves(), problem.marks());
        figure(out, number, new Diagram(Diagram.UNNUMBERED, true, true, true).of(board), problem.task());
        out.element("p", TEXT.get("sheet.answer"), "class", "blank").close();
    }

    private static void answer(Markup out, int number, Problem problem) {
        Marks marks = Marks.NONE;
        for (Point move : problem.circled()) {
            marks = marks.toggle(move, Marks.Symbol.CIRCLE);
        }
        List<Move> moves =
                Stream.concat(problem.moves().stream(), problem.line().stream()).toList();
        Picture picture = new Diagram(problem.moves().size() + 1, true, true, true)
                .of(Boards.marked(problem.position().play(problem.line()), moves, marks));
        figure(out, number, picture, problem.solution().get(0));
        problem.solution().stream().skip(1).forEach(text -> out.element("p", text, "class", "comment"));
        out.close();
    }

    /** Leaves the figure open. */
    private static void figure(Markup out, int number, Picture picture, String caption) {
        TreeWalk.stopIfInterrupted();
        out.open("figure");
        Svg.board(out, picture);
        out.close()
                .open("p", "class", "comment")
                .element("b", number + ". ")
                .text(caption)
                .close();
    }
}
