package fivefold.session.lan;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.overlay.Figure;
import fivefold.scene.AnswerFigures;
import fivefold.session.records.BoardMode;
import fivefold.session.records.Document;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A record's board in a class, the coach's or a pupil's. */
public abstract class ClassBoard {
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

    void release() {
        stopListening.run();
        document.enter(new BoardMode.StudyMode());
    }

    /** Only if the board shows the position that the class was asked about. */
    final void drawAnswers(@Nullable Position asked, List<Move> answers, List<Point> right, Consumer<Figure> scene) {
        if (document.source().position().equals(asked)) {
            AnswerFigures.draw(
                    answers.stream().map(this::asShown).toList(),
                    right.stream().map(this::asShown).toList(),
                    scene);
        }
    }

    /** The class sees the study as it is stored, which the coach may be reading turned. */
    final Move asShown(Move move) {
        return document.place().symmetry().apply(move, document.position().size());
    }
}
