package fivefold.prover.replay;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.solver.Refuter;
import fivefold.engine.solver.Strategy;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.prover.Endings;
import fivefold.prover.Proofs;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThreatReplayTest {
    /** Both replays are given a win from a position that differs by one stone, which often spoils it. */
    @ParameterizedTest
    @EnumSource(Rule.class)
    void aWinFromAnotherPositionPassesOnlyWhereThereIsOne(Rule rule) {
        Random random = new Random(2);
        int passed = 0;
        int spoiled = 0;
        while (passed < 300 * Endings.ROUNDS || spoiled < 60 * Endings.ROUNDS) {
            Position position = Endings.random(rule, 9, random);
            Side attacker = position.toMove().opponent();
            Refuter refuter = new Refuter(position, () -> false);
            Strategy win = refuter.search(Move.PASS, 10_000);
            for (Point defence : win == null ? List.<Point>of() : refuter.allowed()) {
                Position after = position.play(defence);
                boolean wins = Endings.wins(after, attacker);
                boolean replayed = plies(after, win) > 0;

                assertThat(wins || !replayed).as("the verifier in %s", after).isTrue();
                assertThat(wins || !refuter.replays(defence, win, 10_000))
                        .as("the prover in %s", after)
                        .isTrue();
                passed += replayed ? 1 : 0;
                spoiled += wins ? 0 : 1;
            }
        }
    }

    @Test
    void theDistanceCountsTheDefendersFours() {
        String doubleThree = "black=f8g8h9h10 white=e9g10i9";

        assertThat(pliesOfOwnWin(Proofs.stones(Rule.FREESTYLE, doubleThree + " turn=black")))
                .isEqualTo(5);
        assertThat(pliesOfOwnWin(Proofs.stones(Rule.FREESTYLE, doubleThree + "a1b1c1 turn=black")))
                .isEqualTo(7);
    }

    /** White's four wins because h8 is a double three. A stone far from that four makes one of the threes a four. */
    @Test
    void aStoneThatLiftsABanIsADefence() {
        Position position = Proofs.stones(Rule.RENJU, "black=f8g8h9h10c3 white=d4e5f6 turn=black");

        ThreatReplay.Threatened threat = new ThreatReplay(new CountingBoard(position), Side.WHITE).threatened();

        assertThat(threat.defences()).contains(Notation.parsePoint("h11"), Notation.parsePoint("e8"));
    }

    private static int pliesOfOwnWin(Position position) {
        return plies(position, new Refuter(position.play(Move.PASS), () -> false).search(Move.PASS, 10_000));
    }

    private static int plies(Position position, Strategy win) {
        return new ThreatReplay(new CountingBoard(position), position.toMove()).plies(win, ThreatReplay.Effort.FULL);
    }
}
