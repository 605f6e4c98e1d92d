package fivefold.session.settings;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.play.OpeningRule;
import fivefold.game.text.Ids;
import fivefold.scene.Perspective;
import fivefold.scene.Scores;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.OpeningTerms;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One choice: its key in the file, its default, and how its text is read. Text that cannot be read means the default.
 *
 * @param parser gives null for such text
 */
public record Setting<T>(String key, T fallback, Function<String, @Nullable T> parser) {
    public static final Setting<Boolean> ANALYSING = flag("analysis.running", true);
    public static final Setting<Boolean> EVERY_POINT = flag("analysis.everyPoint", false);
    public static final Setting<Integer> LINES = number("analysis.lines", Scores.USUAL_FEW, 1, 20);
    public static final Setting<Perspective> PERSPECTIVE = choice("analysis.perspective", Perspective.BLACK);
    public static final Setting<String> ENGINE = text("analysis.engine");
    public static final Setting<String> SECOND_ENGINE = text("analysis.secondEngine");
    /** By default one core is left to the window, and a laptop's fans are spared. */
    public static final Setting<Integer> THREADS = number(
            "analysis.threads", Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1)), 1, 256);

    public static final Setting<Integer> TABLE_MEGABYTES = number("analysis.tableMegabytes", 32, 1, 8192);
    public static final Setting<Integer> FIFTH_MOVES = number("analysis.fifthMoves", 8, 1, 50);
    public static final Setting<OpeningRule> ATLAS_RULE = choice("atlas.rule", OpeningRule.RIF);
    public static final Setting<Integer> ATLAS_OFFERS =
            number("atlas.offers", OpeningTerms.UNDECLARED, 0, AtlasPosition.LEAST_FIFTH_MOVES);
    public static final Setting<ReviewEffort> REVIEW_EFFORT = choice("review.effort", ReviewEffort.NORMAL);

    public static final Setting<String> LEARNER = text("study.learner");
    public static final Setting<Boolean> RANDOM_ORIENTATION = flag("study.randomOrientation", false);
    public static final Setting<Arrangement> ARRANGEMENT = choice("perspective", Arrangement.ANALYSIS);
    public static final Setting<Boolean> SOUNDS = flag("play.sounds", true);
    public static final Setting<Integer> SOUND_VOLUME = number("play.volume", 100, 0, 100);
    public static final Setting<Boolean> ANIMATIONS = flag("play.animations", true);
    public static final Setting<Language> LANGUAGE = choice("language", Language.SYSTEM);
    public static final Setting<Theme> THEME = choice("theme", Theme.SYSTEM);
    public static final Setting<BoardStyle> BOARD_STYLE = choice("board.style", BoardStyle.WOOD);
    public static final Setting<String> BOARD_IMAGE = text("board.image");
    public static final Setting<String> BLACK_IMAGE = text("board.blackImage");
    public static final Setting<String> WHITE_IMAGE = text("board.whiteImage");
    public static final Setting<Boolean> CAPITALS = flag("board.capitals", false);
    public static final Setting<String> RECORDS_FOLDER = text("records.folder");
    public static final Setting<Boolean> WELCOMED = flag("welcomed", false);
    public static final Setting<Rule> PREFERRED_RULE = choice("files.rule", Rule.FREESTYLE);
    public static final Setting<String> EXPORT_FORMAT = text("files.export");
    public static final Setting<Rule> NEW_RULE = choice("new.rule", Rule.FREESTYLE);
    public static final Setting<Integer> NEW_SIZE =
            number("new.size", Position.DEFAULT_SIZE, Position.MIN_SIZE, Position.MAX_SIZE);

    public static Setting<Boolean> layer(BoardOverlay overlay) {
        return flag("layer." + overlay.id(), overlay.isOnByDefault());
    }

    public static Setting<Boolean> flag(String key, boolean fallback) {
        return new Setting<>(key, fallback, Map.of("true", true, "false", false)::get);
    }

    public static Setting<Integer> number(String key, int fallback, int least, int most) {
        return new Setting<>(key, fallback, text -> {
            boolean fits =
                    text.matches("-?\\d{1,9}") && Integer.parseInt(text) >= least && Integer.parseInt(text) <= most;
            return fits ? Integer.valueOf(text) : null;
        });
    }

    public static Setting<String> text(String key) {
        return text(key, "");
    }

    public static Setting<String> text(String key, String fallback) {
        return new Setting<>(key, fallback, text -> text);
    }

    public static <E extends Enum<E>> Setting<E> choice(String key, E fallback) {
        return new Setting<>(key, fallback, text -> Ids.find(fallback.getDeclaringClass(), text));
    }
}
