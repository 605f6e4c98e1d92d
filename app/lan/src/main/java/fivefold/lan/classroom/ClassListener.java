package fivefold.lan.classroom;

import fivefold.game.Move;
import fivefold.game.Position;

/** Tells a coach of the class, on the host's thread. */
public interface ClassListener {
    void changed(ClassOverview overview);

    /** The pupil who has the board wants this move made. The coach's record is the study, so it is made there and then shown. */
    default void asked(Position position, Move move) {}
}
