package fivefold.prover.atlas;

import fivefold.game.Position;
import fivefold.game.opening.Opening;
import java.time.Duration;

/** One job's worth of work on the atlas. */
sealed interface GrowthStep {
    Position position();

    /** Gives every fourth move of an opening a first value. */
    record Begin(Opening opening, long nodes) implements GrowthStep {
        @Override
        public Position position() {
            return Opening.board().play(opening.moves());
        }
    }

    /** Lists so many more of a position's best moves. */
    record Search(AtlasNode node, Position position, int moves, long nodes) implements GrowthStep {}

    /** Tries to prove that the side to move loses. */
    record Prove(AtlasNode node, Position position, Duration time) implements GrowthStep {}
}
