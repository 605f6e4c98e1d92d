package fivefold.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OpeningHistoryTest {
    @ParameterizedTest
    @EnumSource(names = {"SWAP", "SWAP2", "RIF", "YAMAGUCHI", "SOOSYRV_8", "TARAGUCHI_10"})
    void tellsOfRandomOpeningsWhatHappenedInThem(OpeningRule rule) {
        Random random = new Random(rule.ordinal());
        for (int times = 0; times < 30; times++) {
            OpeningPhase phase = OpeningPhase.of(rule);
            Position position = Position.empty(Rule.RENJU, 15);
            List<OpeningHistory.Turn> turns = new ArrayList<>();
            while (!phase.isOver()) {
                Stage.Kind kind = phase.stage().kind();
                Seat seat = phase.due(position);
                Action action = anyAction(phase, position, random);
                boolean furtherOffer =
                        kind == Stage.Kind.OFFER && !phase.offers().isEmpty();
                phase = phase.after(action, position);
                position = kind.putsStoneDown() ? position.play(((Action.Place) action).move()) : position;
                if (!furtherOffer) {
                    turns.add(new OpeningHistory.Turn(
                            kind, seat, position.stoneCount(), action instanceof Action.Option option ? option : null));
                }
            }
            boolean twoAdded = turns.stream().anyMatch(turn -> turn.option() == Action.Option.ADD_TWO);

            assertThat(OpeningHistory.of(rule, phase.swaps(), phase.offers().size(), twoAdded, 30))
                    .isEqualTo(new OpeningHistory(turns, phase.black(), true));
        }
    }

    @Test
    void aChoiceIsNotTakenForMadeBeforeAnythingShowsIt() {
        assertThat(OpeningHistory.of(OpeningRule.SWAP2, List.of(), 0, false, 3).turnsOf(Stage.Kind.CHOICE))
                .isEmpty();
        assertThat(OpeningHistory.of(OpeningRule.SWAP2, List.of(3), 0, false, 3).black())
                .isEqualTo(Seat.SECOND);
    }

    @Test
    void swapsThatTheRuleDoesNotAllowGiveNoHistory() {
        assertThat(OpeningHistory.of(OpeningRule.RIF, List.of(4), 2, false, 30)).isEqualTo(OpeningHistory.NONE);
        assertThat(OpeningHistory.of(OpeningRule.PRO, List.of(), 0, false, 30)).isEqualTo(OpeningHistory.NONE);
    }

    private static Action anyAction(OpeningPhase phase, Position position, Random random) {
        Stage stage = phase.stage();
        List<? extends Action> actions = switch (stage.kind()) {
            case CHOICE -> stage.options();
            case COUNT -> List.of(new Action.Announce(1 + random.nextInt(stage.most())));
            case STONE, OFFER, PICK ->
                position.freePoints().stream()
                        .filter(point -> phase.objection(position, point) == null)
                        .map(Action.Place::new)
                        .toList();
        };
        return actions.get(random.nextInt(actions.size()));
    }
}
