package fivefold.game.symmetry;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RunningKeyTest {
    @Property(tries = 100, seed = "1")
    void itFollowsThePositionsKeyAndNamesAMoveAlikeInEveryOrientation(
            @ForAll long seed, @ForAll Symmetry view, @ForAll Rule rule) {
        Random random = new Random(seed);
        Position position = Position.empty(rule, random.nextInt(5, 8));
        RunningKey key = RunningKey.of(position);
        for (int ply = 0; ply < 12; ply++) {
            List<Point> free = position.freePoints();
            Move move = random.nextInt(9) == 0 ? Move.PASS : free.get(random.nextInt(free.size()));
            Position turned = position.transformed(view);
            RunningKey other = RunningKey.of(turned);
            assertThat(other.canonical(view.apply(move, position.size()))).isEqualTo(key.canonical(move));
            assertThat(turned.play(other.seen(key.canonical(move))).key())
                    .isEqualTo(position.play(move).key());
            position = position.play(move);
            key = key.after(move);
            assertThat(key.key()).isEqualTo(position.key());
        }
    }
}
