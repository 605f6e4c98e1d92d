package fivefold.session.lan;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.lan.client.ClassState;
import fivefold.session.records.BoardMode;
import fivefold.session.records.Document;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A record's board in a class, the coach's or a pupil's. */
public abstract class ClassBoard {
    private static final Ink ANSWER = Ink.of(0x6A4FB3);

    private final Document document;
    private final Runnable stopListening;

    public ClassBoard(Document document) {
        this.document = document;
        stopListening = document.changed().listen(this::documentChanged);
    }

    abstract void documentChanged();

    /** What the strip beside the board says. */
    public abstract String words();

    public final Document document() {
        return document;
    }

    final void release() {
        stopListening.run();
        document.enter(new BoardMode.StudyMode());
    }

    /** Each answer as a disc with the number of pupils who gave it, if the board shows the position that they were asked about. */
    final void drawTally(@Nullable ClassState lesson, Consumer<Figure> scene) {
        if (lesson == null
                || lesson.answers().isEmpty()
                || !lesson.place().position().equals(document.source().position())) {
            return;
        }
        for (Map.Entry<Move, Long> answer : lesson.tally()) {
            if (asShown(answer.getKey()) instanceof Point point) {
                scene.accept(new Figure.Disc(Spot.of(point), 0.46, ANSWER));
                scene.accept(Figure.Caption.onPoint(point, answer.getValue().toString(), Ink.WHITE));
            }
        }
    }

    /** The class sees the study as it is stored, which the coach may be reading turned. */
    final Move asShown(Move move) {
        return document.place().symmetry().apply(move, document.position().size());
    }
}
