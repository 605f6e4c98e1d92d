package fivefold.game.overlay;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** The board that an overlay draws on. */
@ProviderType
public interface ShownBoard {
    /** The stones, the turn and the rule. */
    Position position();

    /** The moves that led to the position, the last one last. */
    List<Move> moves();

    /** The tree's node for the position, with its notes and its continuations. */
    Node node();

    /** What the engine thinks, for the side to move; null if nothing is known, or scores are hidden as in a game. */
    @Nullable
    Evaluation evaluation();
}
