package fivefold.reports.pages;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.records.results.ResultsCode;
import fivefold.reports.picture.Markup;
import fivefold.reports.picture.Svg;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.GameFigures;
import fivefold.scene.Picture;
import fivefold.study.lessons.Page;
import fivefold.study.library.TreeWalk;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** A lesson for a pupil who has no Fivefold: a web page whose questions work, and which gives the results back. */
public final class Handout {
    private static final Messages TEXT = Report.TEXT;
    private static final List<String> STYLES = List.of("report.css", "lesson.css");
    private static final Point CORNER = Point.of(0, 0);
    private static final Diagram DIAGRAM = new Diagram(Diagram.UNNUMBERED, true, true, false);
    private static final List<String> SCRIPTS = List.of(
            "elements.js",
            "lesson-storage.js",
            "lesson-board.js",
            "lesson-question.js",
            "lesson-results.js",
            "lesson.js");

    /** In CSS pixels, so that a small part of the board does not fill a large screen. */
    private static final int WIDEST_CELL = 48;

    private Handout() {}

    /** Each page appears once the question before it is answered. Without scripts all are shown, with their answers folded. */
    public static byte[] webPage(Study lesson, String name) throws RecordException {
        List<Page> pages = Page.allOf(lesson);
        if (pages.isEmpty()) {
            throw new RecordException(TEXT.get("lesson.empty"));
        }
        List<Page> questions = pages.stream().filter(Page::asks).toList();
        return WebPage.of(name, STYLES, questions.isEmpty() ? List.of() : SCRIPTS, out -> {
            out.element("h1", name);
            pupil(out);
            pages.forEach(page -> section(out, page));
            results(out, name, ResultsCode.idOf(questions));
        });
    }

    private static void pupil(Markup out) {
        out.open("form", "class", "who").element("label", TEXT.get("lesson.who"), "for", "name", "class", "prompt");
        out.open("p", "class", "row")
                .empty(
                        "input",
                        "id",
                        "name",
                        "maxlength",
                        ResultsCode.MOST_LETTERS,
                        "autocomplete",
                        "off",
                        "required",
                        "")
                .element("button", TEXT.get("lesson.start"), "class", "main")
                .close();
        out.element("p", "", "class", "row known").close();
        out.open("p", "class", "pupil")
                .element("b", "")
                .element("button", TEXT.get("lesson.someoneElse"))
                .close();
        out.element("p", TEXT.get("lesson.unsaved"), "class", "unsaved", "hidden", "");
    }

    private static void results(Markup out, String name, String id) {
        out.open("section", "class", "results", "hidden", "", "data-lesson", name, "data-id", id);
        out.element("p", "", "class", "score", "data-words", TEXT.get("lesson.score"));
        out.open("details").element("summary", TEXT.get("lesson.results"));
        out.element("p", TEXT.get("lesson.send")).element("p", "", "class", "code");
        out.open("p", "class", "row")
                .element("button", TEXT.get("lesson.copy"), "class", "copy main")
                .element("button", TEXT.get("lesson.save"), "class", "save")
                .close();
        out.element("p", TEXT.get("lesson.copied"), "class", "copied", "role", "status");
        out.close().close();
    }

    private static void section(Markup out, Page page) {
        TreeWalk.stopIfInterrupted();
        BoardState state =
                Boards.marked(page.position(), page.moves(), page.node().notes().marks());
        if (page.asks()) {
            String key = HexFormat.of().toHexDigits(page.position().key().value());
            out.open("section", "class", "page question", "data-key", key);
            questionBoard(out, page, state);
        } else {
            Svg.board(
                    out.open("section", "class", "page"),
                    DIAGRAM.of(state),
                    "role",
                    "img",
                    "aria-label",
                    TEXT.get("board"));
        }
        out.close().open("div").element("h2", page.title()).element("p", page.text(), "class", "comment");
        if (page.asks()) {
            question(out, page);
        }
        out.close().close();
    }

    /** It is cropped to the stones and the answers, to suit a finger, and is left open. */
    private static void questionBoard(Markup out, Page page, BoardState state) {
        List<Point> stones = Symmetries.stonesOf(page.position());
        Picture picture = stones.isEmpty() ? DIAGRAM.of(state) : DIAGRAM.around(state, page.answers());
        Svg board = Svg.board(
                out,
                picture,
                "role",
                "img",
                "aria-label",
                TEXT.get("board"),
                "style",
                "max-width: " + Markup.number(picture.width() * WIDEST_CELL) + "px",
                "data-size",
                page.position().size(),
                "data-taken",
                Notation.spaced(stones),
                "data-left",
                picture.bottomLeft().x(),
                "data-top",
                picture.topRight().y(),
                "data-cells",
                picture.width());
        Side side = page.position().toMove();
        stencil(out, board, "right", new Figure.Stone(CORNER, side, 1), Ink.of(0x00806A));
        stencil(out, board, "wrong", new Figure.Stone(CORNER, side, 0.45), GameFigures.ALERT);
        stencil(out, board, "aimed", new Figure.Stone(CORNER, side, 0.7), Ink.of(0x1467B8));
    }

    /** The script moves copies of it from the corner to the points that are tried. */
    private static void stencil(Markup out, Svg board, String look, Figure stone, Ink ring) {
        out.open("g", "class", "stencil " + look);
        board.draw(List.of(stone, new Figure.Ring(Spot.of(CORNER), 0.52, 0.1, ring)));
        out.close();
    }

    private static void question(Markup out, Page page) {
        out.element("p", page.prompt(), "class", "comment prompt");
        page.hints().forEach(hint -> out.element("p", TEXT.get("lesson.hint", hint), "class", "hint"));
        Point main = page.mainAnswer();
        out.open("p", "class", "tools")
                .empty("input", "size", 4, "placeholder", "h8", "aria-label", TEXT.get("lesson.type"))
                .element("button", "", "class", "confirm main", "data-words", TEXT.get("lesson.confirm"))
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
        out.open("details", "data-other", TEXT.get("lesson.other"));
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

    private static Stream<Point> foreseenErrors(Page page) {
        Position position = page.position();
        List<Point> forbidden = position.toMove() == Side.BLACK ? position.forbiddenPoints() : List.of();
        return position.freePoints().stream()
                .filter(move -> !page.answers().contains(move)
                        && (forbidden.contains(move) || !page.replyTo(move).isEmpty()));
    }
}
