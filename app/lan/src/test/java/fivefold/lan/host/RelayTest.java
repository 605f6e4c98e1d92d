package fivefold.lan.host;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Seat;
import fivefold.game.play.Stage;
import fivefold.game.study.Study;
import fivefold.lan.client.Guest;
import fivefold.lan.client.Invitation;
import fivefold.study.play.ScoreSheet;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RelayTest extends InClub {
    /** {@code -Dfivefold.games=200} makes a soak of it. */
    private static final int GAMES = Integer.getInteger("fivefold.games", 2 * OpeningRule.values().length);

    private final Random random = new Random(8);

    /** Two players and a spectator, all behind the relay, play through every opening rule. */
    @Test
    void afterAnyCutsEverySideHoldsTheSameRecordWithNoTurnLostOrDoubled() throws Exception {
        int cuts = 0;
        for (int number = 0; number < GAMES; number++) {
            try (Club room = new Club(home)) {
                RoomServer server = room.game(
                        Club.terms(OpeningRule.values()[number % OpeningRule.values().length], "1h+1s"),
                        HostLimits.USUAL);
                Relay relay = room.keep(new Relay(server.port(), number));
                List<Guest> sides = List.of(
                        room.join(new Invitation(relay.address(), server.code(), "", server.ownToken(), false)),
                        room.guest(relay.address(), "B"),
                        room.guest(relay.address(), "C"));
                relay.beginCutting();
                play(room, sides);
                cuts += relay.cuts();
            }
        }
        assertThat(cuts).isGreaterThan(GAMES);
    }

    private void play(Club room, List<Guest> sides) throws InterruptedException {
        room.untilRunning(sides.toArray(Guest[]::new));
        Game expected = sides.get(0).game().game();
        int lines = 0;
        while (!expected.isOver()) {
            Game.Proposal proposal = expected.proposal();
            Seat seat = proposal == null ? expected.due() : proposal.by().other();
            Action action = proposal != null ? Action.Saying.ACCEPT : choose(expected);
            Guest actor = sides.get(seat.ordinal());
            if (random.nextInt(8) == 0) {
                actor.say("line " + lines++);
            }
            room.act(actor, action.word());
            assertThat(room.refusals).isEmpty();
            expected = expected.after(seat, action);
            String wanted = outline(expected);
            room.until(() ->
                    sides.stream().allMatch(side -> outline(side.game().game()).equals(wanted)));
        }
        int said = lines;
        room.until(() -> sides.stream().allMatch(side -> side.chat().size() >= said));
        Study record = ScoreSheet.of(sides.get(0).game().game(), LocalDate.EPOCH);
        assertThat(sides).allSatisfy(side -> {
            assertThat(ScoreSheet.of(side.game().game(), LocalDate.EPOCH)).isEqualTo(record);
            assertThat(side.chat()).hasSize(said);
        });
    }

    private Action choose(Game game) {
        if (game.turns().size() > 16 + random.nextInt(20)) {
            return random.nextBoolean() ? Action.Saying.RESIGN : Action.Wish.DRAW;
        }
        if (game.canTakeBack(game.due()) && random.nextInt(12) == 0) {
            return Action.Wish.UNDO;
        }
        Stage stage = game.stage();
        List<Point> points =
                game.position().freePoints().stream().filter(game::takes).toList();
        return switch (stage.kind()) {
            case CHOICE -> stage.options().get(random.nextInt(stage.options().size()));
            case COUNT -> new Action.Announce(1 + random.nextInt(3));
            default -> new Action.Place(points.get(random.nextInt(points.size())));
        };
    }

    /** All but the times, which only the host knows. */
    private static String outline(Game game) {
        return game.turns().stream().map(turn -> turn.action().word()).toList() + " " + game.proposal() + " "
                + game.ending();
    }
}
