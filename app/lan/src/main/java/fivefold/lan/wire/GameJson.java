package fivefold.lan.wire;

import fivefold.game.GameException;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.play.Action;
import fivefold.game.play.Ending;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.lan.SafeText;
import fivefold.study.text.PositionText;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A whole game as the fields of a message. */
public final class GameJson {
    private static final long LONGEST_MILLIS = Duration.ofDays(36_500).toMillis();

    private GameJson() {}

    public static Message write(Game game, Message message) {
        Terms terms = game.terms();
        Game.Proposal proposal = game.proposal();
        Ending ending = game.ending();
        return message.with("rule", terms.start().rule())
                .with("size", terms.start().size())
                .with("start", Notation.stones(terms.start()))
                .with("prelude", Notation.spaced(terms.prelude()))
                .with("opening", terms.opening())
                .with("clock", terms.clock().text())
                .with("first", terms.first().name())
                .with("second", terms.second().name())
                .with(
                        "turns",
                        game.turns().stream()
                                .map(turn -> Message.part()
                                        .with("action", turn.action().word())
                                        .with("timeMs", turn.time().toMillis()))
                                .toList())
                .with("thinkingMs", game.thinking().toMillis())
                .with(
                        "proposal",
                        proposal == null
                                ? null
                                : Message.part().with("by", proposal.by()).with("wish", proposal.wish()))
                .with(
                        "ending",
                        ending == null
                                ? null
                                : Message.part().with("result", ending.result()).with("cause", ending.cause()))
                // The rest follows from those, and spares a simple client the rules.
                .with("moves", Notation.spaced(game.moves()))
                .with("black", game.holderOf(Side.BLACK))
                .with("due", game.isOver() ? null : game.due())
                .with("stage", game.isOver() ? null : game.stage().kind())
                .with("options", game.stage().options())
                .with("offers", Notation.spaced(game.openingPhase().offers()))
                .with(
                        "clocksMs",
                        Stream.of(Seat.values())
                                .map(seat -> game.clockOf(seat).toMillis())
                                .toList());
    }

    /** The turns are played through, so whatever comes of it keeps the rules. Those of a {@code known} game need not be again. */
    public static Game read(Message message, @Nullable Game known) {
        try {
            Terms terms = termsOf(message);
            List<Message> turns = message.parts("turns");
            Game game = known != null && isBeginningOf(known, terms, turns)
                    ? new Game(terms, known.turns(), known.position(), known.openingPhase(), Duration.ZERO, null, null)
                    : Game.of(terms);
            for (Message turn : turns.subList(game.turns().size(), turns.size())) {
                game = game.spend(time(turn, "timeMs")).after(game.due(), Action.parse(turn.text("action")));
            }
            Message wish = message.has("proposal") ? message.part("proposal") : null;
            Message end = message.has("ending") ? message.part("ending") : null;
            return new Game(
                    game.terms(),
                    game.turns(),
                    game.position(),
                    game.openingPhase(),
                    time(message, "thinkingMs"),
                    wish == null
                            ? null
                            : new Game.Proposal(wish.choice("by", Seat.class), wish.choice("wish", Action.Wish.class)),
                    end == null ? game.ending() : endingOf(end, game));
        } catch (GameException illegal) {
            throw new ProtocolViolation("an impossible game: " + illegal.getMessage());
        }
    }

    private static boolean isBeginningOf(Game known, Terms terms, List<Message> turns) {
        List<Game.Turn> made = known.turns();
        return !known.isOver()
                && known.terms().equals(terms)
                && made.size() <= turns.size()
                && IntStream.range(0, made.size())
                        .allMatch(index -> made.get(index)
                                        .action()
                                        .word()
                                        .equals(turns.get(index).text("action"))
                                && made.get(index).time().equals(time(turns.get(index), "timeMs")));
    }

    private static Ending endingOf(Message end, Game replayed) {
        Ending ending = new Ending(end.choice("result", Result.class), end.choice("cause", Ending.Cause.class));
        boolean possible = switch (ending.cause()) {
            case BOARD, PASSES -> ending.equals(replayed.ending());
            case AGREEMENT -> ending.result() == Result.DRAW;
            case RESIGNATION, TIME -> ending.result() != Result.DRAW;
        };
        if (!possible) {
            throw new ProtocolViolation("an impossible ending");
        }
        return ending;
    }

    private static Terms termsOf(Message message) {
        int size = (int) Math.min(Integer.MAX_VALUE, message.count("size"));
        return new Terms(
                PositionText.parse(message.text("start"), message.choice("rule", Rule.class), size)
                        .start(),
                Notation.parseMoves(message.text("prelude")),
                message.choice("opening", OpeningRule.class),
                TimeControl.parse(message.text("clock")),
                Player.human(SafeText.line(message.text("first"), SafeText.LONGEST_NAME)),
                Player.human(SafeText.line(message.text("second"), SafeText.LONGEST_NAME)),
                false);
    }

    private static Duration time(Message message, String field) {
        return Duration.ofMillis(Math.min(LONGEST_MILLIS, message.count(field)));
    }
}
