package fivefold.scene;

import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import fivefold.study.text.ScoreWords;
import java.util.List;
import java.util.function.Consumer;

/** Writes a score on a point. A forced result names its winner, since a sign or a letter can be read for either side. */
public final class ScoreLabel {
    private ScoreLabel() {}

    /** A line's win rate, or its forced result, within a disc of this width. */
    public static void draw(
            Scores scores, Candidate line, double width, boolean bold, Ink ink, Consumer<Figure> scene) {
        Spot centre = Spot.of(line.move());
        if (line.isScored() && !(line.score() instanceof Score.Estimate)) {
            forced(centre, line.score(), scores.toMove(), width, ink, scene);
        } else {
            String text = line.isScored() ? Integer.toString(ScoreWords.percent(scores.shown(line))) : "?";
            scene.accept(new Figure.Caption(centre, text, 0.44 * width, 0.86 * width, bold, ink));
        }
    }

    /** The score is seen from {@code mover}. */
    static void forced(Spot centre, Score score, Side mover, double width, Ink ink, Consumer<Figure> scene) {
        List<String> lines = ScoreWords.onPoint(score, mover);
        double height = 0.3 * width;
        scene.accept(new Figure.Caption(centre.plus(0, 0.5 * height), lines.get(0), height, 0.92 * width, false, ink));
        scene.accept(new Figure.Caption(centre.plus(0, -0.6 * height), lines.get(1), height, 0.86 * width, true, ink));
    }
}
