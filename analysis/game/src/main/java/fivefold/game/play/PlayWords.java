package fivefold.game.play;

import fivefold.game.Foul;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the state of a game into the user's language, for the window and the terminal alike. */
public final class PlayWords {
    private static final Messages TEXT = Messages.of(PlayWords.class);

    private PlayWords() {}

    /** The name of an opening rule or an option. */
    public static String name(Enum<?> constant) {
        return TEXT.nameOf(constant);
    }

    /** An opening rule in one sentence. */
    public static String summary(OpeningRule rule) {
        return TEXT.get("summary." + Ids.of(rule));
    }

    /** Who must do what, or how the game ended. */
    public static String state(Game game) {
        Ending ending = game.ending();
        if (ending != null) {
            return ending(game, ending);
        }
        String who = nameOf(game, game.due());
        Position position = game.position();
        OpeningPhase openingPhase = game.openingPhase();
        Stage stage = game.stage();
        if (openingPhase.isOver()) {
            return TEXT.get("due.move", who, Words.of(position.toMove()));
        }
        return switch (stage.kind()) {
            case STONE ->
                TEXT.get("due." + Ids.of(position.toMove()), who, position.stoneCount() + 1, of(stage.zone()));
            case CHOICE ->
                TEXT.get(
                        "due." + Ids.of(stage.options().get(stage.options().size() - 1)) + ".choice",
                        who,
                        Words.of(position.toMove()),
                        openingPhase.awaits(Stage.Kind.OFFER) ? openingPhase.wanted() : 0);
            case COUNT -> TEXT.get("due.count", who, stage.most());
            case OFFER -> TEXT.get("due.offer", who, openingPhase.offers().size() + 1, openingPhase.wanted());
            case PICK -> TEXT.get("due.pick", who, Notation.spaced(openingPhase.offers()));
        };
    }

    /** The wish that awaits an answer; empty if there is none. */
    public static String proposal(Game game) {
        Game.Proposal proposal = game.proposal();
        return proposal == null ? "" : TEXT.get("wish." + Ids.of(proposal.wish()), nameOf(game, proposal.by()));
    }

    /** The last turn, such as "Casual takes White."; empty before the first. */
    public static String lastTurn(Game game) {
        if (game.turns().isEmpty()) {
            return "";
        }
        Game.Turn turn = game.turns().get(game.turns().size() - 1);
        boolean pass = turn.action().equals(new Action.Place(Move.PASS));
        String kind = pass || turn.kind() == Stage.Kind.CHOICE ? turn.action().word() : Ids.of(turn.kind());
        return TEXT.get("did." + kind, nameOf(game, turn.seat()), turn.action().word());
    }

    public static String hint(Action action) {
        return TEXT.get("hint", action instanceof Action.Option option ? name(option) : action.word());
    }

    public static String warning(Move move, Foul foul) {
        return TEXT.get("forbidden", move, Words.of(foul));
    }

    /** Such as "Renju 15×15 · Soosyrv-8 · 5m+3s". */
    public static String terms(Terms terms) {
        return Stream.of(
                        Words.board(terms.start()),
                        terms.opening() == OpeningRule.FREE ? "" : name(terms.opening()),
                        terms.clock().text())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** Such as "4:07". A clock that runs down reads 0:00 only when the time is up. */
    public static String clock(Game game, Seat seat) {
        long seconds = (game.clockOf(seat).toMillis() + (game.terms().clock().isTimed() ? 999 : 0)) / 1000;
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    /** The player's name, or the colour for one who has none. */
    public static String nameOf(Game game, Seat seat) {
        String name = game.terms().player(seat).name();
        return name.isBlank() ? Words.of(game.colourOf(seat)) : name;
    }

    static String of(Zone zone) {
        if (zone.equals(Zone.ANYWHERE) || zone.within() == 0) {
            return TEXT.get(zone.within() == 0 ? "zone.centre" : "zone.anywhere");
        }
        return zone.beyond() < 0
                ? TEXT.get("zone.within", 2 * zone.within() + 1)
                : TEXT.get("zone.beyond", 2 * zone.beyond() + 1);
    }

    private static String ending(Game game, Ending ending) {
        if (ending.result() == Result.DRAW) {
            return ending.cause() == Ending.Cause.BOARD
                    ? Words.sentence(Words.state(game.position()))
                    : TEXT.get("end." + Ids.of(ending.cause()));
        }
        Side winner = ending.result() == Result.BLACK ? Side.BLACK : Side.WHITE;
        return TEXT.get(
                "end." + Ids.of(ending.cause()),
                nameOf(game, game.holderOf(winner)),
                Words.of(winner),
                Words.state(game.position()));
    }
}
