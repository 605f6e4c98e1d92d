package fivefold.lan.classroom;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.lan.PupilView;

/** What a pupil does at a board of their own. A refusal is a {@link GameException}. For the host's thread. */
sealed interface PupilActivity permits PupilWork, PairedGame {
    /** The choice that leads back to the coach's board and the list of work. */
    String LEAVE = "leave";

    PupilView view(ClassPupil pupil);

    void play(ClassPupil pupil, Move move);

    /** Takes the id of one of the view's choices. */
    void choose(ClassPupil pupil, String choice);

    /** In a few words, for the coach. */
    String summary(ClassPupil pupil);
}
