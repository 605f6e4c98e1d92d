package fivefold.workbench.api;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.NodePath;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** The record in front, and the place in it. Have it injected into a view or a handler, and use it on the UI thread. */
@ProviderType
public interface ActiveRecord {
    /** The chapter as it is shown, with any moves that are only being tried. */
    Chapter chapter();

    /** The way from that chapter's root to the move on the board. */
    NodePath path();

    /** The position on the board. */
    Position position();

    /** What the engine thinks, for the side to move; null if nothing is known, or scores are hidden as in a game. */
    @Nullable
    Evaluation evaluation();

    /**
     * Steps to another move of the chapter.
     *
     * @throws IndexOutOfBoundsException if the tree has no such path
     */
    void moveTo(NodePath path);

    /** Plays moves from the position, as an edit that can be undone. A refusal is shown in the status line. */
    void play(List<? extends Move> moves);

    /**
     * Runs a listener on the UI thread whenever any answer of this interface may have changed, which during analysis is
     * several times a second. A listener that throws is not run again.
     *
     * @return the action that removes the listener; run it when the view is disposed of
     */
    Runnable listen(Runnable listener);
}
