package fivefold.web;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Figure;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.symmetry.Symmetries;
import fivefold.lan.PupilView;
import fivefold.lan.host.BrowserPage;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.ViewJson;
import fivefold.reports.picture.Markup;
import fivefold.reports.picture.Svg;
import fivefold.scene.AnswerFigures;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.Picture;
import fivefold.scene.Scores;
import fivefold.study.edit.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What a browser is told to show, with the board drawn as SVG. For any thread. */
final class PageJson {
    private static final int MOST_DRAWINGS = 500;

    /** A whole class mostly looks at one board. */
    private final Map<Drawn, String> drawings = new ConcurrentHashMap<>();

    private record Drawn(Position position, List<Move> moves, Notes notes, List<Move> answers, List<Point> right) {}

    byte[] write(BrowserPage page) {
        PupilView view = page.view();
        return Message.part()
                .with("token", page.token())
                .with("name", page.name())
                .with("version", page.version())
                .with("seen", page.seen())
                .with("error", page.error())
                .with("view", view.kind())
                .with("heading", view.heading())
                .with("words", view.words())
                .with("task", view.task())
                .with("tone", view.feedback().tone())
                .with("feedback", view.signedFeedback())
                .with("choices", view.choices().stream().map(ViewJson::write).toList())
                .with("board", view.kind() == PupilView.Kind.MENU ? null : boardOf(view, page.name()))
                .with(
                        "chat",
                        page.chat().stream()
                                .map(line ->
                                        Message.part().with("from", line.from()).with("text", line.text()))
                                .toList())
                .bytes();
    }

    private Message boardOf(PupilView view, String pupil) {
        Snapshot place = view.place();
        Position position = place.position();
        PupilView.Floor floor = view.floor();
        Notes notes = place.node().notes().withComment("");
        Marks marks = notes.marks();
        List<Point> stones = Symmetries.stonesOf(position).stream().toList();
        List<Move> used = Stream.of(
                        stones, marks.symbols().keySet(), marks.labels().keySet(), floor.answers(), floor.right())
                .<Move>flatMap(Collection::stream)
                .filter(Point.class::isInstance)
                .distinct()
                .toList();
        if (drawings.size() > MOST_DRAWINGS) {
            drawings.clear();
        }
        return Message.part()
                .with("size", position.size())
                .with(
                        "svg",
                        drawings.computeIfAbsent(
                                new Drawn(position, place.moves(), notes, floor.answers(), floor.right()),
                                PageJson::draw))
                .with("stones", Notation.spaced(stones))
                .with("used", Notation.spaced(used))
                .with("own", floor.own() instanceof Point own && floor.answers().isEmpty() ? own.toString() : "")
                .with("toMove", position.toMove())
                .with("mayMove", floor.invites(pupil) && position.outcome() == null);
    }

    /** It is placed so that the page counts in cells from the top left point. The page adds the coordinates, since it crops. */
    private static String draw(Drawn board) {
        BoardState state = new BoardState(
                board.position, board.moves, Node.EMPTY_ROOT.withNotes(board.notes), Scores.none(Side.BLACK));
        Picture picture = new Diagram(Diagram.UNNUMBERED, false, true, false).of(state);
        List<Figure> answers = new ArrayList<>();
        AnswerFigures.draw(board.answers, board.right, answers::add);
        Markup out = new Markup();
        Svg.board(
                        out,
                        picture,
                        "xmlns",
                        "http://www.w3.org/2000/svg",
                        "x",
                        picture.bottomLeft().x(),
                        "y",
                        board.position.size() - 1 - picture.topRight().y(),
                        "width",
                        picture.width(),
                        "height",
                        picture.height())
                .draw(answers);
        return out.close().toString();
    }
}
