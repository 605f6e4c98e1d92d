package fivefold.reports.pages;

import static java.util.Objects.requireNonNull;

import fivefold.game.Outcome;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Grade;
import fivefold.game.words.Words;
import fivefold.reports.picture.Markup;
import fivefold.reports.picture.Svg;
import fivefold.scene.Curve;
import fivefold.scene.GraphScene;
import fivefold.study.review.OpeningDecisions;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One game of a report. */
final class Article {
    private static final int GRAPH_WIDTH = 420;
    private static final int GRAPH_HEIGHT = 96;

    private final Markup out;
    private final Chapter chapter;
    private final String untitled;
    private final List<ShownNode> stops;
    private final List<ShownNode> mainLine;
    private final Summary summary;

    Article(Markup out, Chapter chapter, String untitled) {
        this.out = out;
        this.chapter = chapter;
        this.untitled = untitled;
        this.stops = ShownNode.allOf(chapter);
        this.mainLine = stops.stream().filter(stop -> stop.variation() == 0).toList();
        this.summary = new Summary(ReviewedGame.of(chapter));
    }

    void write() {
        out.open("article");
        heading();
        out.open("div", "class", "viewer");
        Boards.stepping(out, stops);
        controls();
        out.open("div", "class", "now", "aria-live", "polite").close();
        out.close().open("div", "class", "story");
        graph();
        if (summary.game().isBegun()) {
            summary();
            turningPoints();
        }
        out.element("h2", Report.TEXT.get("moves"), "class", "wide");
        MoveList.write(out, stops);
        out.close().close();
    }

    private void heading() {
        GameInfo info = chapter.info();
        List<String> facts = new ArrayList<>(List.of(Words.board(chapter.start())));
        info.tags().forEach((tag, text) -> facts.add(Report.TEXT.get("tag", Words.of(tag), text)));
        Outcome outcome = mainLine.get(mainLine.size() - 1).position().outcome();
        Result result = info.result() == null && outcome != null ? outcome.result() : info.result();
        if (result != null) {
            facts.add(Words.of(result));
        }
        out.open("header")
                .element("h1", chapter.heading().isEmpty() ? untitled : chapter.heading())
                .element("p", String.join(" · ", facts))
                .close();
    }

    private void controls() {
        out.open("nav");
        List<String> steps = summary.game().faults().isEmpty()
                ? List.of("start", "back", "forward", "end")
                : List.of("start", "previousFault", "back", "forward", "nextFault", "end");
        for (String step : steps) {
            String name = Report.TEXT.get("step." + step);
            out.element(
                    "button",
                    Report.TEXT.get("step." + step + ".sign"),
                    "data-step",
                    step,
                    "title",
                    name,
                    "aria-label",
                    name);
        }
        out.close();
    }

    private void graph() {
        Curve curve = Curve.along(chapter, chapter.mainLineEnd(), Curve.Source.RECORD);
        if (curve.samples().stream().filter(sample -> sample.score() != null).count() > 1) {
            GraphScene scene = new GraphScene(curve, GRAPH_WIDTH, GRAPH_HEIGHT);
            Svg graph = Svg.chart(
                    out,
                    scene.picture(),
                    "class",
                    "graph",
                    "role",
                    "img",
                    "aria-label",
                    Report.TEXT.get("graph"),
                    "data-left",
                    scene.x(0),
                    "data-right",
                    scene.x(curve.samples().size() - 1),
                    "data-plies",
                    curve.samples().size() - 1);
            out.open("g", "class", "cursor");
            graph.draw(List.of(scene.cursor(0, GraphScene.CURSOR)));
            out.close().close();
        }
    }

    private void summary() {
        out.element("h2", Report.TEXT.get("summary")).element("p", ReviewWords.headline(summary));
        OpeningDecisions.of(summary.game()).forEach(decision -> out.element("p", decision.sentence()));
        out.open("table");
        row("", "th", side -> ReviewWords.player(summary.game().info(), side));
        row(Report.TEXT.get("accuracy"), "td", side -> ReviewWords.accuracy(summary, side));
        for (Grade grade : Grade.values()) {
            String name = (ReviewWords.name(grade) + " " + ReviewWords.symbol(grade)).strip();
            row(name, "td", side -> Integer.toString(summary.count(side, grade)));
        }
        out.close();
        String effort = ReviewWords.effort(requireNonNull(summary.effort()));
        out.element(
                "p",
                Report.TEXT.get(summary.game().isComplete() ? "effort" : "effort.partial", effort),
                "class",
                "quiet");
    }

    private void row(String name, String cell, Function<Side, String> value) {
        out.open("tr").element("th", name);
        Stream.of(Side.values()).forEach(side -> out.element(cell, value.apply(side)));
        out.close();
    }

    private void turningPoints() {
        if (summary.turningPoints().isEmpty()) {
            return;
        }
        out.element("h2", Report.TEXT.get("turningPoints"), "class", "wide");
        out.element("p", Report.TEXT.get("turningPoints.legend"), "class", "quiet legend");
        out.open("div", "class", "turns");
        for (int ply : summary.turningPoints()) {
            ShownNode stop = mainLine.get(ply);
            out.open("figure");
            Boards.turningPoint(out, stop, summary.game().moves().subList(0, ply));
            out.open("figcaption");
            out.element("button", ReviewWords.move(summary.game(), ply), "data-go", stop.number())
                    .text(" ");
            MoveList.verdict(out, stop);
            out.close().close();
        }
        out.close();
    }
}
