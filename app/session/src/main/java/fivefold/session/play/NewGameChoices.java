package fivefold.session.play;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.Engine;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.edit.Snapshot;
import java.text.Normalizer;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The choices for a new game, which are remembered from one to the next. */
public final class NewGameChoices {
    public static final String GROUP = "game";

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
    public static final Setting<String> MINUTES = Setting.text("game.minutes", "10");
    public static final Setting<String> MOVE_SECONDS = Setting.text("game.moveSeconds", "30");
    public static final Setting<String> INCREMENT = Setting.text("game.increment", "5");
    /** In seconds. Blank leaves it to the clock. */
    public static final Setting<String> THINKING = Setting.text("game.thinking");

    private static final Messages TEXT = Messages.of(NewGameChoices.class);
    private static final int MOST_MINUTES = 600;
    private static final int MOST_SECONDS = 3600;
    /** Three digits after a comma could be thousands. */
    private static final Pattern AMOUNT = Pattern.compile("\\d{1,6}|\\d{0,6}[.,]\\d{1,2}");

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
        if (!(first.isHuman() && second.isHuman()) && !settings.get(THINKING).isBlank()) {
            seconds(settings, THINKING);
        }
        Terms terms = terms(settings, first, second, from);
        return heads && settings.get(BY_LOT) ? terms.reversed() : terms;
    }

    /** The computer's time for a move; zero if none is chosen. */
    public static Duration thinkingTime(Settings settings) {
        return requireNonNullElse(span(settings.get(THINKING), ChronoUnit.SECONDS, MOST_SECONDS), Duration.ZERO);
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
        return switch (settings.get(TIMING)) {
            case NONE -> TimeControl.NONE;
            case PER_MOVE -> new TimeControl(seconds(settings, MOVE_SECONDS), Duration.ZERO, true);
            case SUDDEN_DEATH -> new TimeControl(minutes(settings), Duration.ZERO, false);
            case INCREMENT -> new TimeControl(minutes(settings), seconds(settings, INCREMENT), false);
        };
    }

    private static Duration minutes(Settings settings) {
        return required(settings.get(MINUTES), ChronoUnit.MINUTES, MOST_MINUTES);
    }

    private static Duration seconds(Settings settings, Setting<String> setting) {
        return required(settings.get(setting), ChronoUnit.SECONDS, MOST_SECONDS);
    }

    private static Duration required(String typed, ChronoUnit unit, int most) {
        Duration span = span(typed, unit, most);
        if (span == null) {
            throw new GameException(TEXT.get("unreadable." + Ids.of(unit), typed.strip(), most));
        }
        return span;
    }

    /** Null unless the text is a number above zero and up to {@code most}. */
    private static @Nullable Duration span(String typed, ChronoUnit unit, int most) {
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
        double amount = AMOUNT.matcher(plain).matches() ? Double.parseDouble(plain.replace(',', '.')) : 0;
        return amount > 0 && amount <= most ? TimeControl.span(amount, unit) : null;
    }
}
