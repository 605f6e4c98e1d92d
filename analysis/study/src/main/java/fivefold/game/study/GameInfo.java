package fivefold.game.study;

import fivefold.game.Result;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who played, where and when, and how the game began and ended.
 *
 * @param tags free text as the user gave it; empty ones are dropped
 * @param result the recorded result, which a resignation or a clock may have decided instead of the board
 * @param opening the swaps and offers; {@link OpeningPlay#NONE} for a free opening
 * @param play null unless the game was played in Fivefold
 */
public record GameInfo(
        Map<Tag, String> tags,
        @Nullable Result result,
        OpeningPlay opening,
        @Nullable PlayLog play) {
    /** No tags, no result and a free opening. */
    public static final GameInfo NONE = new GameInfo(Map.of(), null, OpeningPlay.NONE);

    /** The kinds of text that describe a game. */
    public enum Tag {
        BLACK,
        WHITE,
        EVENT,
        SITE,
        ROUND,
        DATE
    }

    /** Copies the tags into the order of {@link Tag}, without the empty ones. */
    public GameInfo {
        Map<Tag, String> sorted = new EnumMap<>(Tag.class);
        sorted.putAll(tags);
        sorted.values().removeIf(String::isEmpty);
        tags = Collections.unmodifiableMap(sorted);
    }

    /** Of a game that was played elsewhere. */
    public GameInfo(Map<Tag, String> tags, @Nullable Result result, OpeningPlay opening) {
        this(tags, result, opening, null);
    }

    /** The text of a tag, or "". */
    public String get(Tag tag) {
        return tags.getOrDefault(tag, "");
    }

    /** A copy with one tag set; "" removes it. */
    public GameInfo with(Tag tag, String text) {
        Map<Tag, String> changed = new HashMap<>(tags);
        changed.put(tag, text);
        return new GameInfo(changed, result, opening, play);
    }

    /** A copy with another recorded result, or null for none. It need not agree with the board. */
    public GameInfo withResult(@Nullable Result other) {
        return new GameInfo(tags, other, opening, play);
    }

    /** A copy with other swaps and offers. The chapter's moves are not checked against them. */
    public GameInfo withOpening(OpeningPlay other) {
        return new GameInfo(tags, result, other, play);
    }

    /** A copy with another log; with null, the game can no longer be resumed. */
    public GameInfo withPlay(@Nullable PlayLog other) {
        return new GameInfo(tags, result, opening, other);
    }
}
