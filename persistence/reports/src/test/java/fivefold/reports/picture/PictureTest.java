package fivefold.reports.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Figure;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Score;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.Framing;
import fivefold.scene.GameFigures;
import fivefold.scene.Perspective;
import fivefold.scene.Picture;
import fivefold.scene.Scores;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;

class PictureTest {
    private static final List<Move> MOVES = Notation.parseMoves("h8 i9 pass a1 o15");
    private static final Position POSITION = Position.empty(Rule.RENJU, 15).play(MOVES);
    private static final Marks MARKS = Marks.NONE
            .withLabel(Point.of(2, 2), "</text><script>&\"\0\uD83D")
            .toggle(new Marks.Arrow(Point.of(3, 3), Point.of(6, 6)));
    private static final Evaluation FOUND = new Evaluation(
            "",
            5,
            1,
            Duration.ZERO,
            List.of(new Candidate(Notation.parsePoints("j10"), new Score.Estimate(0, 0.36), 5)));
    private static final BoardState STATE = new BoardState(
            POSITION,
            MOVES,
            Node.EMPTY_ROOT.withNotes(Notes.NONE.withMarks(MARKS)),
            Scores.of(Side.WHITE, Perspective.BLACK, FOUND));

    @Test
    void anSvgNumbersTheRangeAndKeepsLabelsAsText() throws Exception {
        assertThat(textsOf(new Diagram(4, false, true, false)))
                .containsExactlyInAnyOrder("4", "5", "64", "Win rates for Black", "</text><script>&\"\uFFFD\uFFFD");
        assertThat(textsOf(new Diagram(Diagram.UNNUMBERED, true, false, true)))
                .hasSize(30 + 2)
                .contains("a", "o", "15", "64");
    }

    @Test
    void aPngHasItsStonesWhereTheyBelong() throws Exception {
        BufferedImage image = png(new Diagram(Diagram.UNNUMBERED, true, true, false));

        assertThat(List.of(image.getWidth(), image.getHeight())).containsOnly(640);
        assertThat(image.getRGB(8 * 40, 8 * 40) & 0xFF).as("h8").isLessThan(80);
        assertThat(image.getRGB(40, 15 * 40) & 0xFF).as("a1").isGreaterThan(220);
        assertThat(image.getRGB(100, 100) & 0xFFFFFF).isEqualTo(BoardScene.WOOD.rgb());
    }

    @Test
    void thePrintStyleHasNoColour() throws Exception {
        Diagram print = new Diagram(1, true, true, true);
        String svg = new String(PictureFormat.SVG.write(print.of(STATE), 640), UTF_8);

        assertThat(Pattern.compile("#\\w+").matcher(svg).results().map(MatchResult::group))
                .containsOnly("#000000", "#ffffff");
        assertThat(Arrays.stream(png(print).getRGB(0, 0, 640, 640, null, 0, 640))
                        .distinct())
                .allMatch(rgb -> (rgb & 0xFF) * 0x010101 == (rgb & 0xFFFFFF));
    }

    @Test
    void aCroppedDiagramHasItsOwnCoordinatesAndItsWordsBelow() throws Exception {
        List<Move> moves = Notation.parseMoves("h8 i9");
        Position position = Position.empty(Rule.RENJU, 15).play(moves);
        List<Figure> solution = new ArrayList<>();
        GameFigures.line(position, Notation.parseMoves("n8"), solution::add);

        Picture picture = new Diagram(1, true, true, true)
                .of(
                        new BoardState(position, moves, Node.EMPTY_ROOT, Scores.none(Side.BLACK)),
                        solution,
                        new Framing(true, true, "Ann <b> &\nBob, in the last round of the club championship"));

        assertThat(String.join("|", textsOf(picture)))
                .isEqualTo("g|h|i|j|k|l|m|n|o|6|7|8|9|10|11|12|1|Black to move"
                        + "|Ann <b> & Bob, in the last round of|the club championship");
        assertThat(picture.width()).isEqualTo(10);
    }

    private static BufferedImage png(Diagram diagram) throws Exception {
        return ImageIO.read(new ByteArrayInputStream(PictureFormat.PNG.write(diagram.of(STATE), 640)));
    }

    private static List<String> textsOf(Diagram diagram) throws Exception {
        return textsOf(diagram.of(STATE));
    }

    private static List<String> textsOf(Picture picture) throws Exception {
        NodeList texts = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(PictureFormat.SVG.write(picture, 640)))
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(index -> texts.item(index).getTextContent())
                .toList();
    }
}
