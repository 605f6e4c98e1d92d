package fivefold.game.play;

import static fivefold.game.play.Stage.Actor.FIRST;
import static fivefold.game.play.Stage.Actor.MOVER;
import static fivefold.game.play.Stage.Actor.SECOND;
import static fivefold.game.play.Stage.Actor.WAITER;
import static fivefold.game.play.Stage.OFFER;
import static fivefold.game.play.Stage.PICK;
import static fivefold.game.play.Stage.colour;
import static fivefold.game.play.Stage.count;
import static fivefold.game.play.Stage.stone;
import static fivefold.game.play.Zone.ANYWHERE;
import static fivefold.game.play.Zone.beyond;
import static fivefold.game.play.Zone.within;

import fivefold.game.text.Ids;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways to begin a game, each as the stages that come before free play. */
public enum OpeningRule {
    FREE,
    PRO,
    LONG_PRO,
    SWAP,
    SWAP2,
    RIF,
    YAMAGUCHI,
    SOOSYRV_8,
    TARAGUCHI_10;

    /** On a smaller board some rule would leave no point to play. */
    static final int SMALLEST_BOARD = 9;

    /** The rule itself sets no limit, but the board has only so many different moves. */
    private static final int MOST_YAMAGUCHI_OFFERS = 12;

    /** The rule with this name, however it is spaced or cut short, as "Long Pro" and "soosyrv" are; or null. */
    public static @Nullable OpeningRule find(String name) {
        String wanted = name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
        return Stream.of(values())
                .filter(rule -> wanted.equals(Ids.of(rule).replace("-", ""))
                        || wanted.equals(Ids.of(rule).replaceFirst("-\\d+$", "")))
                .findFirst()
                .orElse(null);
    }

    /** The largest number of fifth moves that a player may declare; 0 if nobody declares one. */
    public int mostDeclared() {
        return stages().stream().mapToInt(Stage::most).max().orElse(0);
    }

    /** Where the stone with this number may go, if it is placed and not offered. */
    public Zone zoneOf(int stone) {
        return stages().stream()
                .filter(stage -> stage.kind() == Stage.Kind.STONE)
                .skip(stone - 1L)
                .findFirst()
                .map(Stage::zone)
                .orElse(ANYWHERE);
    }

    List<Stage> stages() {
        List<Stage> anyThree = Collections.nCopies(3, stone(FIRST, ANYWHERE));
        List<Stage> renjuOpening = List.of(stone(FIRST, within(0)), stone(FIRST, within(1)), stone(FIRST, within(2)));
        Stage fourth = stone(MOVER, ANYWHERE);
        return switch (this) {
            case FREE -> List.of();
            case PRO, LONG_PRO ->
                List.of(stone(MOVER, within(0)), stone(MOVER, ANYWHERE), stone(MOVER, beyond(this == PRO ? 2 : 3)));
            case SWAP -> then(anyThree, colour(SECOND));
            case SWAP2 -> then(anyThree, colour(SECOND, Action.Option.ADD_TWO));
            case RIF -> then(renjuOpening, colour(SECOND), fourth, OFFER, PICK);
            case YAMAGUCHI ->
                then(renjuOpening, count(FIRST, MOST_YAMAGUCHI_OFFERS), colour(SECOND), fourth, OFFER, PICK);
            case SOOSYRV_8 -> then(renjuOpening, colour(SECOND), fourth, count(WAITER, 8), colour(MOVER), OFFER, PICK);
            case TARAGUCHI_10 ->
                List.of(
                        stone(MOVER, within(0)),
                        colour(MOVER),
                        stone(MOVER, within(1)),
                        colour(MOVER),
                        stone(MOVER, within(2)),
                        colour(MOVER),
                        stone(MOVER, within(3)),
                        colour(MOVER, Action.Option.OFFER_TEN),
                        stone(MOVER, within(4)),
                        colour(MOVER));
        };
    }

    /** The stages that follow a choice, given those that were to come. */
    static List<Stage> after(Action.Option choice, List<Stage> planned) {
        return switch (choice) {
            case BLACK, WHITE -> planned;
            case ADD_TWO -> List.of(stone(SECOND, ANYWHERE), stone(SECOND, ANYWHERE), colour(FIRST));
            case OFFER_TEN -> List.of(OFFER, PICK);
        };
    }

    private static List<Stage> then(List<Stage> first, Stage... rest) {
        return Stream.concat(first.stream(), Stream.of(rest)).toList();
    }
}
