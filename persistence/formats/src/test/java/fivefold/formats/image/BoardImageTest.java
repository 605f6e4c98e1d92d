package fivefold.formats.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.image.Drawing.Style;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.records.RecordException;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardImageTest {
    private static final Position GAME = played("h8 i9 g9 i7 i8 g8 h7 h9 j9 g6 h6 h5 f10 e11 a1 o15 a8");

    @ParameterizedTest
    @EnumSource
    void everyStyleIsReadAtEveryScale(Style style) throws RecordException {
        for (int pitch : List.of(18, 31, 70)) {
            for (String format : List.of("png", "jpg")) {
                BoardImage read = read(new Drawing(GAME, style, pitch).image(), format);
                assertThat(read.position()).as("%s, %d", format, pitch).isEqualTo(GAME);
                assertThat(read.guesses()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 6", "9, 30", "13, 40", "15, 0", "15, 1", "15, 131", "19, 150", "20, 60", "22, 41"})
    void boardsOfAnySizeAreReadHoweverFull(int size, int stones) throws RecordException {
        List<Point> points =
                new ArrayList<>(Position.empty(Rule.FREESTYLE, size).freePoints());
        Collections.shuffle(points, new Random(size));
        Position played = Position.empty(Rule.FREESTYLE, size).play(points.subList(0, stones));
        Position position = played.withTurn(played.toMove());
        for (Style style : List.of(Style.WOOD, Style.PRINT)) {
            BoardImage read = read(new Drawing(position, style, 30).image(), "png");
            assertThat(read.position()).as("%s", style).isEqualTo(position);
            assertThat(read.doubtful()).isEmpty();
            assertThat(read.guesses()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-8, -2.5, 0.4, 5})
    void aTurnedScanIsRead(double degrees) throws RecordException {
        BufferedImage scan = Drawing.scanned(new Drawing(GAME, Style.PRINT, 40).image(), degrees);
        assertThat(read(scan, "jpg").position()).isEqualTo(GAME);
    }

    @Test
    void theBoardIsFoundInAWindowBesideATableAndAThumbnail() throws RecordException {
        BufferedImage window = page();
        Graphics2D pen = Drawing.pen(window);
        pen.drawImage(new Drawing(GAME, Style.WOOD, 30).image(), 40, 60, null);
        pen.drawImage(new Drawing(played("h8 h9"), Style.WOOD, 14).image(), 700, 20, null);
        BoardImage read = read(window, "png");
        assertThat(read.position()).isEqualTo(GAME);
        assertThat(read.guesses()).isEmpty();
    }

    @Test
    void marksAndHintsAreNoStonesAndWhatIsCoveredIsDoubtful() throws RecordException {
        Drawing drawing = new Drawing(GAME, Style.WOOD, 36);
        BufferedImage image = drawing.image();
        Graphics2D pen = Drawing.pen(image);
        pen.setColor(Color.RED);
        pen.fill(drawing.circle(point("h8"), 0.15));
        pen.setStroke(new BasicStroke(3));
        pen.draw(drawing.circle(point("i9"), 0.45));
        drawing.write(pen, "A", drawing.x(3), drawing.y(3));
        pen.setColor(new Color(0x20A0F0));
        pen.fill(drawing.circle(point("k6"), 0.45));
        pen.setColor(Color.WHITE);
        pen.fillRect((int) drawing.x(11) - 20, (int) drawing.y(1) - 20, 76, 40);
        BoardImage read = read(image, "png");
        assertThat(read.position()).isEqualTo(GAME);
        assertThat(Notation.spaced(read.doubtful())).isEqualTo("k6 l2 m2");
    }

    @Test
    void aCornerKeepsItsPlaceButAPartWithoutEdgesIsAGuess() throws RecordException {
        Position corner = played("c3 d4 d3 e3 a2 f5");
        BufferedImage whole = new Drawing(corner, Style.WOOD, 30).image();
        BoardImage read = read(whole.getSubimage(0, 240, 300, 270), "png");
        assertThat(read.position()).isEqualTo(corner);
        assertThat(read.guesses()).isEmpty();
        assertThat(read.remarks()).singleElement().asString().contains("9×8", "15×15");

        Position middle = played("h8 i9 g9 i7");
        read = read(new Drawing(middle, Style.WOOD, 30).image().getSubimage(150, 150, 210, 210), "png");
        assertThat(read.position()).isEqualTo(middle);
        assertThat(read.guesses()).singleElement().asString().contains("too little of the edges");
    }

    @Test
    void aBoardThatIsCutAtItsOuterLinesIsWhole() throws RecordException {
        BoardImage read = read(new Drawing(GAME, Style.WOOD, 30).image().getSubimage(45, 45, 421, 421), "png");
        assertThat(read.position()).isEqualTo(GAME);
        assertThat(read.guesses()).isEmpty();
    }

    @Test
    void twoBoardsAndEqualColoursLeaveThePositionOpen() throws RecordException {
        BufferedImage two = Drawing.blank(900, 430, Color.WHITE);
        Drawing.pen(two).drawImage(new Drawing(GAME, Style.PRINT, 25).image(), 0, 0, null);
        Drawing.pen(two).drawImage(new Drawing(played("h8 h9"), Style.PRINT, 25).image(), 450, 0, null);
        assertThat(read(two, "png").guesses()).singleElement().asString().contains("2 boards");
        assertThat(read(new Drawing(played("h8 h9"), Style.COLOURED, 30).image(), "png")
                        .guesses())
                .singleElement()
                .asString()
                .contains("who moves");
    }

    @Test
    void stonesThatNoGameGivesAreRemarkedOn() throws RecordException {
        Position position = GAME.withStone(point("c12"), Side.BLACK);
        assertThat(read(new Drawing(position, Style.WOOD, 30).image(), "gif").remarks())
                .singleElement()
                .asString()
                .startsWith("Black has 10 stones and White has 8");
    }

    @Test
    void aPictureWithoutABoardIsRefused() {
        BufferedImage noise = Drawing.blank(400, 300, Color.WHITE);
        noise.setRGB(0, 0, 400, 300, new Random(1).ints(400 * 300).toArray(), 0, 400);
        BufferedImage squared = new Drawing(Position.empty(Rule.FREESTYLE, 10), Style.PRINT, 40).image();
        for (BufferedImage image : List.of(page(), noise, squared, Drawing.blank(1, 1, Color.RED))) {
            assertThatThrownBy(() -> read(image, "png")).hasMessageStartingWith("No board was found");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif", "bmp"})
    void aPictureThatIsCutOffIsRefused(String format) {
        byte[] whole = Drawing.encoded(new Drawing(GAME, Style.WOOD, 30).image(), format);
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length * 2 / 3)))
                .hasMessageContaining("damaged or cut off");
    }

    @Test
    void aHugePictureIsRefusedByItsHeader() {
        byte[] png = Drawing.encoded(Drawing.blank(1, 1, Color.RED), "png");
        ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 20_000);
        assertThatThrownBy(() -> read(png)).hasMessageContaining("30000×20000 pixels");
        assertThatThrownBy(() -> read(new byte[] {1, 2, 3})).hasMessageContaining("not a PNG");
    }

    /** Lines of text, and a table. */
    private static BufferedImage page() {
        BufferedImage page = Drawing.blank(1000, 640, Color.WHITE);
        Graphics2D pen = Drawing.pen(page);
        pen.setColor(Color.BLACK);
        for (int y = 20; y < 640; y += 20) {
            pen.drawString("1. h8 + 2. i9 # The quick brown fox jumps over the lazy dog. ".repeat(3), 5, y - 5);
            pen.fillRect(600, y, 400, 1);
            pen.fillRect(600 + y * 4, 0, 1, 640);
        }
        return page;
    }

    private static BoardImage read(BufferedImage image, String format) throws RecordException {
        return read(Drawing.encoded(image, format));
    }

    private static BoardImage read(byte[] file) throws RecordException {
        return BoardImage.read(Raster.decode(new ByteArrayInputStream(file)), Rule.FREESTYLE);
    }

    private static Position played(String moves) {
        return Position.empty(Rule.FREESTYLE, 15).play(Notation.parseMoves(moves));
    }

    private static Point point(String name) {
        return Notation.parsePoint(name);
    }
}
