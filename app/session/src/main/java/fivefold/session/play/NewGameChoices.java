package fivefold.session.play;

import fivefold.engine.Engine;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.text.Messages;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.edit.Snapshot;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The choices for a new game, which are remembered from one to the next. */
public final class NewGameChoices {
    public static final String GROUP = "game";
    public static final int MOST_MINUTES = 600;
    public static final int MOST_SECONDS = 3600;

    public static final Setting<String> FIRST = Setting.text("game.first", Player.HUMAN);
    public static final Setting<String> SECOND = Setting.text("game.second", "level-1");
    public static final Setting<String> FIRST_NAME = Setting.text("game.firstName");
    public static final Setting<String> SECOND_NAME = Setting.text("game.secondName");
    public static final Setting<Boolean> BY_LOT = Setting.flag("game.byLot", false);
    public static final Setting<Boolean> TEACHING = Setting.flag("game.teaching", false);
    public static final Setting<Rule> RULE = Setting.choice("game.rule", Rule.FREESTYLE);
    public static final Setting<Integer> SIZE =
            Setting.number("game.size", Position.DEFAULT_SIZE, Position.MIN_SIZE, Position.MAX_SIZE);
    public static final Setting<OpeningRule> OPENING = Setting.choice("game.opening", OpeningRule.FREE);
    public static final Setting<Timing> TIMING = Setting.choice("game.clock", Timing.NONE);
    public static final Setting<Integer> MINUTES = Setting.number("game.minutes", 10, 1, MOST_MINUTES);
    public static final Setting<Integer> MOVE_SECONDS = Setting.number("game.moveSeconds", 30, 1, MOST_SECONDS);
    public static final Setting<Integer> INCREMENT = Setting.number("game.increment", 5, 1, MOST_SECONDS);

    private static final Messages TEXT = Messages.of(NewGameChoices.class);

    /** The kinds of clock. */
    public enum Timing {
        NONE,
        PER_MOVE,
        SUDDEN_DEATH,
        INCREMENT
    }

    private NewGameChoices() {}

    /** Choices that do not go together are a {@link GameException}. {@code from} is where to play on, or null. */
    public static Terms terms(Settings settings, Player first, Player second, @Nullable Snapshot from) {
        boolean teaching = settings.get(TEACHING) && first.isHuman() != second.isHuman();
        return from != null
                ? new Terms(
                        from.chapter().start(),
                        from.moves(),
                        OpeningRule.FREE,
                        clock(settings),
                        first,
                        second,
                        teaching)
                : new Terms(
                        Position.empty(settings.get(RULE), settings.get(SIZE)),
                        List.of(),
                        settings.get(OPENING),
                        clock(settings),
                        first,
                        second,
                        teaching);
    }

    /** The terms for a game at this board. Heads lets the second player begin, if that is left to lot. */
    public static Terms localTerms(Settings settings, List<Engine> engines, @Nullable Snapshot from, boolean heads) {
        Player first = player(settings.get(FIRST), settings.get(FIRST_NAME), 1, engines);
        Player second = player(settings.get(SECOND), settings.get(SECOND_NAME), 2, engines);
        if (first.name().equals(second.name())) {
            second = new Player(TEXT.get("namesake", second.name()), second.engine());
        }
        Terms terms = terms(settings, first, second, from);
        return heads && settings.get(BY_LOT) ? terms.reversed() : terms;
    }

    public static String usualName(int number) {
        return TEXT.get("player", number);
    }

    private static Player player(String id, String name, int number, List<Engine> engines) {
        return engines.stream()
                .filter(engine -> engine.id().equals(id))
                .map(engine -> new Player(engine.name(), id))
                .findFirst()
                .orElse(Player.human(name.isBlank() ? usualName(number) : name.strip()));
    }

    private static TimeControl clock(Settings settings) {
        Duration game = Duration.ofMinutes(settings.get(MINUTES));
        return switch (settings.get(TIMING)) {
            case NONE -> TimeControl.NONE;
            case PER_MOVE -> new TimeControl(Duration.ofSeconds(settings.get(MOVE_SECONDS)), Duration.ZERO, true);
            case SUDDEN_DEATH -> new TimeControl(game, Duration.ZERO, false);
            case INCREMENT -> new TimeControl(game, Duration.ofSeconds(settings.get(INCREMENT)), false);
        };
    }
}
