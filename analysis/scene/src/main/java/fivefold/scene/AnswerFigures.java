package fivefold.scene;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A class's answers on the board. */
public final class AnswerFigures {
    private static final Ink ANSWER = Ink.of(0x6A4FB3);
    private static final Ink RIGHT = Ink.of(0x00806A);

    private AnswerFigures() {}

    /** Each answer as a disc with the number of pupils who gave it. A right move is green and has a ring. */
    public static void draw(List<? extends Move> answers, List<? extends Move> right, Consumer<Figure> scene) {
        Stream.<Move>concat(answers.stream(), right.stream()).distinct().forEach(move -> {
            if (move instanceof Point point) {
                boolean isRight = right.contains(point);
                scene.accept(new Figure.Disc(Spot.of(point), isRight ? 0.38 : 0.44, isRight ? RIGHT : ANSWER));
                if (isRight) {
                    scene.accept(new Figure.Ring(Spot.of(point), 0.5, 0.08, RIGHT));
                }
                String count = Integer.toString(Collections.frequency(answers, point));
                scene.accept(Figure.Caption.onPoint(point, count, Ink.WHITE));
            }
        });
    }
}
