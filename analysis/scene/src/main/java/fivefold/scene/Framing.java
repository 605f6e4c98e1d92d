package fivefold.scene;

import fivefold.game.Position;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.words.Words;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * How much of the board a diagram shows, and what is written below it.
 *
 * @param cropped whether to show only the part in which there is something to see
 * @param turn whether to say whose turn it is, or how the game ended
 * @param caption may be empty
 */
public record Framing(boolean cropped, boolean turn, String caption) {
    public static final Framing BARE = new Framing(false, false, "");

    private static final double TEXT_HEIGHT = 0.42;
    private static final double LINE_HEIGHT = 0.6;
    /** A generous width of a Latin letter, in heights of the font. */
    private static final double LETTER = 0.58;

    /** Frames a scene that {@link BoardScene#compose} began, and so has its wood first. */
    Picture around(List<Figure> scene, Position position, boolean coordinates, List<Spot> inView) {
        int size = position.size();
        List<Figure> figures = new ArrayList<>();
        List<String> texts = new ArrayList<>(List.of(turn ? Words.state(position) : "", caption));
        for (Figure figure : scene.subList(1, scene.size())) {
            if (cropped
                    && figure instanceof Figure.Caption legend
                    && legend.centre().y() > size - 0.5) {
                texts.add(legend.text());
            } else {
                figures.add(figure);
            }
        }
        Area area = cropped ? Area.around(figures, inView, size) : Area.whole(size);
        Spot topRight = new Spot(area.right() + BoardScene.MARGIN, area.top() + BoardScene.MARGIN);
        Spot corner = new Spot(area.left() - BoardScene.MARGIN, area.bottom() - BoardScene.MARGIN);
        Spot bottomLeft = corner.plus(0, -write(texts, corner, topRight.x() - corner.x(), figures::add));

        List<Figure> markings = new ArrayList<>();
        BoardScene.grid(size, area, markings::add);
        if (coordinates) {
            BoardScene.coordinates(size, area, false, markings::add);
        }
        figures.add(0, new Figure.Wood(bottomLeft, topRight, markings));
        return new Picture(bottomLeft, topRight, figures);
    }

    /** Writes below a corner, the first text in bold, and returns the height that this takes. */
    private static double write(List<String> texts, Spot corner, double width, Consumer<Figure> scene) {
        double room = width - 0.6;
        int count = 0;
        for (int index = 0; index < texts.size(); index++) {
            for (String line : wrapped(texts.get(index), (int) (room / (LETTER * TEXT_HEIGHT)))) {
                Spot centre = corner.plus(width / 2, -(count++ + 0.6) * LINE_HEIGHT);
                scene.accept(new Figure.Caption(centre, line, TEXT_HEIGHT, room, index == 0, Ink.BLACK));
            }
        }
        return count == 0 ? 0 : (count + 0.5) * LINE_HEIGHT;
    }

    private static List<String> wrapped(String text, int letters) {
        String plain = text.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(plain);
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < plain.length()) {
            int end = start + BoardText.head(plain.substring(start), letters).length();
            int between = end < plain.length() ? breaks.preceding(end + 1) : end;
            end = between > start ? between : end;
            lines.add(plain.substring(start, end).strip());
            start = end;
        }
        return lines;
    }
}
