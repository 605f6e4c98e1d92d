package fivefold.reports.pages;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.reports.picture.Markup;
import fivefold.reports.picture.Svg;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.GameFigures;
import fivefold.scene.Picture;
import fivefold.scene.Scores;
import fivefold.study.lessons.Page;
import fivefold.study.library.TreeWalk;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lesson for a pupil who has no Fivefold: a web page whose questions work, or a worksheet to print. */
public final class Handout {
    private static final Messages TEXT = Report.TEXT;
    private static final List<String> STYLES = List.of("report.css", "lesson.css");
    private static final Point CORNER = Point.of(0, 0);

    private Handout() {}

    /** Each page appears once the question before it is answered. Without scripts all are shown, with their answers folded. */
    public static byte[] webPage(Study lesson, String name) throws RecordException {
        List<Page> pages = pagesOf(lesson, page -> true, "lesson.empty");
        return WebPage.of(name, STYLES, "lesson.js", out -> {
            out.element("h1", name);
            pages.forEach(page -> section(out, page));
            out.element("p", "", "class", "score", "data-words", TEXT.get("lesson.score"));
        });
    }

    /** The questions, and on a sheet of their own the answers. */
    public static byte[] worksheet(Study lesson, String name) throws RecordException {
        List<Page> questions = pagesOf(lesson, Page::asks, "lesson.noQuestions");
        return WebPage.of(name, STYLES, "", out -> {
            out.element("h1", name).element("p", TEXT.get("sheet.name"), "class", "blank");
            out.open("div", "class", "sheetful");
            for (int index = 0; index < questions.size(); index++) {
                Page page = questions.get(index);
                figure(out, index, page, page.node().notes().marks(), (page.text() + "\n" + page.prompt()).strip());
                out.element("p", TEXT.get("sheet.answer"), "class", "blank").close();
            }
            out.close().element("h1", TEXT.get("sheet.answers", name), "class", "answers");
            out.open("div", "class", "sheetful small");
            for (int index = 0; index < questions.size(); index++) {
                answer(out, index, questions.get(index));
            }
            out.close();
        });
    }

    private static List<Page> pagesOf(Study lesson, Predicate<Page> wanted, String ifNone) throws RecordException {
        List<Page> pages = Page.allOf(lesson).stream().filter(wanted).toList();
        if (pages.isEmpty()) {
            throw new RecordException(TEXT.get(ifNone));
        }
        return pages;
    }

    private static void section(Markup out, Page page) {
        TreeWalk.stopIfInterrupted();
        Picture picture = pictureOf(page, page.node().notes().marks(), false);
        out.open("section", "class", page.asks() ? "page question" : "page");
        Svg board = Svg.board(
                out,
                picture,
                "role",
                "img",
                "aria-label",
                TEXT.get("board"),
                "data-size",
                page.position().size(),
                "data-left",
                picture.bottomLeft().x(),
                "data-top",
                picture.topRight().y(),
                "data-cells",
                picture.width());
        if (page.asks()) {
            // The script moves copies of these from the corner to the points that are tried.
            out.open("g", "class", "stencil right");
            board.draw(List.of(
                    new Figure.Stone(CORNER, page.position().toMove(), 1),
                    new Figure.Ring(Spot.of(CORNER), 0.52, 0.1, Ink.of(0x00806A))));
            out.close().open("g", "class", "stencil wrong");
            board.draw(List.of(
                    new Figure.Stone(CORNER, page.position().toMove(), 0.45),
                    new Figure.Ring(Spot.of(CORNER), 0.5, 0.07, GameFigures.ALERT)));
            out.close();
        }
        out.close().open("div").element("h2", page.title()).element("p", page.text(), "class", "comment");
        if (page.asks()) {
            question(out, page);
        }
        out.close().close();
    }

    private static void question(Markup out, Page page) {
        out.element("p", page.prompt(), "class", "comment prompt");
        page.hints().forEach(hint -> out.element("p", TEXT.get("lesson.hint", hint), "class", "hint"));
        Point main = page.mainAnswer();
        out.open("p", "class", "tools")
                .empty("input", "size", 4, "placeholder", "h8", "aria-label", TEXT.get("lesson.type"))
                .element("button", TEXT.get("lesson.giveHint"), "class", "more")
                .element(
                        "button",
                        TEXT.get("lesson.show"),
                        "class",
                        "reveal",
                        "data-point",
                        main,
                        "data-words",
                        TEXT.get("lesson.shown", main, page.replyTo(main)).strip())
                .close();
        out.element("p", "", "class", "verdict comment", "aria-live", "polite");
        out.open(
                "details",
                "data-taken",
                Notation.spaced(Symmetries.stonesOf(page.position())),
                "data-other",
                TEXT.get("lesson.other"));
        out.element("summary", TEXT.get("lesson.answer"));
        page.answers().forEach(move -> out.element("p", praise(page, move), "class", "right", "data-point", move));
        foreseenErrors(page).forEach(move -> out.element("p", page.verdictOn(move), "data-point", move));
        out.close();
    }

    /** The next page shows the author's move, which must not replace the pupil's without a word. */
    private static String praise(Page page, Point move) {
        boolean goesOn = page.node().indexOf(page.mainAnswer()) == 0;
        return goesOn && !move.equals(page.mainAnswer())
                ? Words.sentences(page.verdictOn(move), TEXT.get("lesson.goesOn", page.mainAnswer()))
                : page.verdictOn(move);
    }

    private static void answer(Markup out, int index, Page page) {
        Marks marks = Marks.NONE;
        for (Point move : page.answers()) {
            marks = marks.toggle(move, Marks.Symbol.CIRCLE);
        }
        figure(
                out,
                index,
                page,
                marks,
                page.answers().stream().map(Point::toString).collect(Collectors.joining(TEXT.get("sheet.or"))));
        Stream.concat(page.answers().stream(), foreseenErrors(page))
                .filter(move -> !page.replyTo(move).isEmpty())
                .forEach(move -> out.element("p", page.verdictOn(move), "class", "comment"));
        Node node = page.node();
        if (node.indexOf(page.mainAnswer()) == 0) {
            out.element("p", node.child(0).notes().comment(), "class", "comment");
        }
        out.close();
    }

    /** Leaves the figure open. */
    private static void figure(Markup out, int index, Page page, Marks marks, String caption) {
        TreeWalk.stopIfInterrupted();
        out.open("figure");
        Svg.board(out, pictureOf(page, marks, true));
        out.close()
                .open("p", "class", "comment")
                .element("b", (index + 1) + ". ")
                .text(caption)
                .close();
    }

    private static Stream<Point> foreseenErrors(Page page) {
        Position position = page.position();
        List<Point> forbidden = position.toMove() == Side.BLACK ? position.forbiddenPoints() : List.of();
        return position.freePoints().stream()
                .filter(move -> !page.answers().contains(move)
                        && (forbidden.contains(move) || !page.replyTo(move).isEmpty()));
    }

    private static Picture pictureOf(Page page, Marks marks, boolean print) {
        Node bare = Node.EMPTY_ROOT.withNotes(Notes.NONE.withMarks(marks));
        return new Diagram(Diagram.UNNUMBERED, true, true, print)
                .of(new BoardState(
                        page.position(),
                        page.moves(),
                        bare,
                        Scores.none(page.position().toMove())));
    }
}
