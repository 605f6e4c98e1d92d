package fivefold.records.json;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every field name that this version of the format knows. Each kind of object takes some of them. */
enum JsonField {
    VERSION("version"),
    CHAPTERS("chapters"),
    OPENS_AS_LESSON("opensAsLesson"),
    FOREIGN_FIELDS("foreignFields"),
    FOREIGN_START_FIELDS("foreignStartFields"),

    TITLE("title"),
    RULE("rule"),
    RULE_ASSUMED("ruleAssumed"),
    SIZE("size"),
    SETUP("setup"),
    TURN("turn"),

    INFO("info"),
    BLACK("black"),
    WHITE("white"),
    EVENT("event"),
    SITE("site"),
    ROUND("round"),
    DATE("date"),
    RESULT("result"),
    OPENING_PLAY("openingPlay"),
    SWAPS("swaps"),
    OFFERS("offers"),
    TWO_ADDED("twoAdded"),

    PLAY("play"),
    PLAYERS("players"),
    CLOCK("clock"),
    TEACHING("teaching"),
    FROM("from"),
    MOVE_MS("moveMs"),
    CHOICES("choices"),
    CHOICE_MS("choiceMs"),
    THINKING_MS("thinkingMs"),
    ENDING("ending"),
    MOVES("moves"),
    MOVE("move"),
    VARIATIONS("variations"),
    GLYPH("glyph"),
    COMMENT("comment"),

    BOARD_TEXT("boardText"),
    MARKED("marked"),
    RATING("tableRating"),
    VERDICT("verdict"),
    BOUND("bound"),
    MARKS("marks"),
    CIRCLE("circle"),
    SQUARE("square"),
    TRIANGLE("triangle"),
    CROSS("cross"),
    LABELS("labels"),
    ARROWS("arrows"),

    ANALYSIS("analysis"),
    ENGINE("engine"),
    DEPTH("depth"),
    NODES("nodes"),
    TIME_MS("timeMs"),
    LINES("lines"),
    PV("pv"),
    SCORE("score"),
    WIN_RATE("winRate"),
    MATE("mate"),
    CONFIRMED("confirmed"),
    CLAIM("claim"),
    CLAIM_PLIES("claimPlies"),
    VISITS("visits"),
    POLICY("policy"),

    REVIEW("review"),
    SUGGESTED("suggested"),
    GRADE("grade"),
    LOSING("losing"),
    REASON("reason"),
    POINTS("points"),
    BEST("best"),
    PLAYED("played"),
    OPTIONS("options"),
    SEARCH_MS("searchMs"),
    PROVISIONAL("provisional"),

    PAGE_TITLE("pageTitle"),
    QUESTION("question"),
    PROMPT("prompt"),
    ANSWERS("answers"),
    HINTS("hints"),
    REPLIES("replies");

    private static final Map<String, JsonField> BY_KEY =
            Arrays.stream(values()).collect(Collectors.toMap(field -> fold(field.key), Function.identity()));

    private final String key;

    JsonField(String key) {
        this.key = key;
    }

    /** The field with this key, in any case, or null. */
    static @Nullable JsonField find(String key) {
        return BY_KEY.get(fold(key));
    }

    /** The field that has the name of a tag or a symbol. */
    static JsonField of(Enum<?> namesake) {
        return valueOf(namesake.name());
    }

    String key() {
        return key;
    }

    private static String fold(String key) {
        return key.strip().toLowerCase(Locale.ROOT);
    }
}
