package fivefold.scene;

import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.game.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;

/** A curve as figures, measured in pixels from the bottom left. Black's lead rises in black, and White's falls in white. */
public record GraphScene(Curve curve, int width, int height, Palette palette) {
    public static final Ink CURSOR = Ink.of(0x1467B8);

    private static final int LEFT = 46;
    private static final int EDGE = 9;

    /** A short line does not stretch over the whole width. */
    private static final int FEWEST_PLIES = 20;

    /** The colours for a light or a dark window. In both, Black's lead is darker than the panel and White's lighter. */
    public record Palette(Ink panel, Ink lines, Ink blackLead, Ink edge, Ink proven) {
        public static final Palette LIGHT =
                new Palette(Ink.of(0xD4D7DB), Ink.of(0x596069), Ink.of(0x3A3D42), Ink.of(0x3A3D42), Ink.of(0x00806A));
        public static final Palette DARK =
                new Palette(Ink.of(0x45484D), Ink.of(0xB9BEC4), Ink.of(0x0E0F10), Ink.of(0x9AA0A6), Ink.of(0x2FBF9F));
    }

    public GraphScene(Curve curve, int width, int height) {
        this(curve, width, height, Palette.LIGHT);
    }

    public double x(int ply) {
        return LEFT + ply * pitch();
    }

    /** The ply of the curve that is nearest to a column of pixels. */
    public int plyAt(double x) {
        return (int) Math.max(0, Math.min(lastPly(), Math.round((x - LEFT) / pitch())));
    }

    public Picture picture() {
        List<Figure> scene = new ArrayList<>();
        scene.add(new Figure.Box(new Spot(0, 0), new Spot(width, height), palette.panel));
        scene.add(label(Words.of(Side.BLACK), LEFT / 2.0 - 2, height - EDGE - 3));
        scene.add(label(Words.of(Side.WHITE), LEFT / 2.0 - 2, EDGE + 3));
        List<Spot> run = new ArrayList<>();
        for (Curve.Sample sample : curve.samples()) {
            Score score = sample.score();
            if (score == null) {
                stretch(run, scene::add);
                run.clear();
            } else {
                run.add(new Spot(x(sample.ply()), y(score.winRate())));
            }
        }
        stretch(run, scene::add);
        scene.add(new Figure.Box(new Spot(LEFT, y(0.5)), new Spot(width - EDGE, y(0.5)), palette.lines));
        scale(scene::add);
        curve.samples().forEach(sample -> proof(sample, scene::add));
        curve.samples().forEach(sample -> fault(sample, scene::add));
        return new Picture(new Spot(0, 0), new Spot(width, height), scene);
    }

    public Figure cursor(int ply, Ink ink) {
        return new Figure.Stroke(List.of(new Spot(x(ply), 0), new Spot(x(ply), height)), 2, ink);
    }

    private void scale(Consumer<Figure> scene) {
        int step = pitch() >= 12 ? 5 : pitch() >= 4 ? 10 : 50;
        for (int ply = step; ply <= Math.max(lastPly(), FEWEST_PLIES) && x(ply) < width - 2 * EDGE; ply += step) {
            scene.accept(new Figure.Box(new Spot(x(ply), y(0.5) - 2), new Spot(x(ply), y(0.5) + 2), palette.lines));
            scene.accept(label(Integer.toString(ply), x(ply), EDGE + 5));
        }
    }

    /** Samples that follow one another without a gap. */
    private void stretch(List<Spot> run, Consumer<Figure> scene) {
        double middle = y(0.5);
        if (run.size() == 1) {
            Spot only = run.get(0);
            scene.accept(new Figure.Disc(only, 3.5, palette.edge));
            scene.accept(new Figure.Disc(only, 2.5, only.y() < middle ? Ink.WHITE : palette.blackLead));
        } else if (!run.isEmpty()) {
            scene.accept(new Figure.Polygon(area(run, y -> Math.max(y, middle)), palette.blackLead));
            scene.accept(new Figure.Polygon(area(run, y -> Math.min(y, middle)), Ink.WHITE));
            scene.accept(new Figure.Stroke(List.copyOf(run), 1, palette.edge));
        }
    }

    /** The part of the area between a run and the middle that lies on one side. */
    private List<Spot> area(List<Spot> run, DoubleUnaryOperator side) {
        double middle = y(0.5);
        Spot previous = new Spot(run.get(0).x(), middle);
        List<Spot> corners = new ArrayList<>(List.of(previous));
        for (Spot spot : run) {
            if ((previous.y() - middle) * (spot.y() - middle) < 0) {
                double share = (middle - previous.y()) / (spot.y() - previous.y());
                corners.add(new Spot(previous.x() + share * (spot.x() - previous.x()), middle));
            }
            corners.add(new Spot(spot.x(), side.applyAsDouble(spot.y())));
            previous = spot;
        }
        corners.add(new Spot(previous.x(), middle));
        return corners;
    }

    /** A band along the winner's edge. */
    private void proof(Curve.Sample sample, Consumer<Figure> scene) {
        if (sample.score() instanceof Score.Proven proven) {
            double bottom = proven.isWin() ? height - 5 : 1;
            double x = x(sample.ply());
            double reach = pitch() / 2;
            scene.accept(new Figure.Box(
                    new Spot(Math.max(LEFT, x - reach), bottom),
                    new Spot(Math.min(x(lastPly()), x + reach), bottom + 4),
                    palette.proven));
        }
    }

    /** A dot that grows with the fault, so that it does not rest on colour alone. */
    private void fault(Curve.Sample sample, Consumer<Figure> scene) {
        Judgement judgement = sample.judgement();
        Grade grade = judgement == null ? null : judgement.grade();
        Score score = sample.score();
        if (judgement != null && grade != null && grade.isFault() && score != null) {
            Spot centre = new Spot(x(sample.ply()), y(score.winRate()));
            double radius = grade == Grade.INACCURACY ? 2.5 : grade == Grade.MISTAKE ? 3.5 : 4.5;
            if (judgement.losing()) {
                scene.accept(new Figure.Disc(centre, radius + 3.2, ReviewFigures.inkOf(grade)));
            }
            scene.accept(new Figure.Disc(centre, radius + 1.5, Ink.WHITE));
            scene.accept(new Figure.Disc(centre, radius, ReviewFigures.inkOf(grade)));
        }
    }

    private Figure label(String text, double x, double y) {
        return new Figure.Caption(new Spot(x, y), text, 11, LEFT - 6, false, palette.lines);
    }

    private double y(double winRate) {
        return EDGE + winRate * (height - 2 * EDGE);
    }

    private double pitch() {
        return Math.max(1.0, width - LEFT - EDGE) / Math.max(lastPly(), FEWEST_PLIES);
    }

    private int lastPly() {
        return curve.samples().size() - 1;
    }
}
