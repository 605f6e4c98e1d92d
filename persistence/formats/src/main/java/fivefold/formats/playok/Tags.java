package fivefold.formats.playok;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.Wording;
import fivefold.game.Rule;
import fivefold.game.study.GameInfo;
import fivefold.game.text.Ids;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tags above a game, such as {@code [Black "name"]}. They speak of seats, which a swap turns into other colours. */
final class Tags {
    private static final Pattern OPENING = Pattern.compile("\\[\\s*+[a-z]\\w*+\\s*+[\"“]");
    private static final Pattern TAG =
            Pattern.compile("\\G\\[\\s*+([a-z]\\w{0,40}+)\\s*+[\"“](.*?)[\"”]\\s*+\\]\\s*+(?=\\[|$)");
    private static final Pattern GAME_TYPE = Pattern.compile("(\\d{1,9})\\s*+,\\s*+(\\d{1,9})(?:\\D.*)?");
    private static final Set<String> UNKNOWN = Set.of("?", "-", "????.??.??");
    private static final String SWAP2 = "61";

    /** By their names in lower case. */
    private final Map<String, String> values = new LinkedHashMap<>();

    static boolean opens(TextLine line) {
        return OPENING.matcher(line.plain()).lookingAt();
    }

    /** Whether a line has a tag that is here already, and so begins the next game. */
    boolean repeatedBy(TextLine line) {
        return TAG.matcher(line.plain()).results().anyMatch(tag -> values.containsKey(tag.group(1)));
    }

    /** False if the line is not all tags. */
    boolean add(TextLine line) {
        int end = 0;
        for (Matcher tag = TAG.matcher(line.plain()); tag.find(); end = tag.end()) {
            values.put(tag.group(1), line.written(tag, 2).replace("\\\"", "\"").replace("\\\\", "\\"));
        }
        return end == line.plain().length();
    }

    /** "" if there is none. */
    String score() {
        return TextLine.of(values.getOrDefault("result", "")).plain();
    }

    int size(int otherwise) {
        Matcher type = gameType();
        return type.matches() ? Integer.parseInt(type.group(2)) : otherwise;
    }

    /** Other programs and people write the same tags, under any rule. */
    boolean hasGameType() {
        return gameType().matches();
    }

    @Nullable
    Rule rule() {
        return Stream.of("rule", "rules", "variant")
                .flatMap(name -> Stream.ofNullable(Wording.ruleOf(values.getOrDefault(name, ""))))
                .findFirst()
                .orElse(null);
    }

    String openingRule() {
        Matcher type = gameType();
        return type.matches() && type.group(1).equals(SWAP2) ? "swap2" : "";
    }

    void describe(GameDraft game, boolean swapped) {
        values.forEach((seatName, value) -> {
            String name = swapped ? forOtherColour(seatName) : seatName;
            GameInfo.Tag known = Ids.find(GameInfo.Tag.class, name);
            if (known != null) {
                game.tag(known, UNKNOWN.contains(value) ? "" : value);
            } else if (!name.equals("result")) {
                game.keep("playok:" + name, value);
            }
        });
    }

    private Matcher gameType() {
        return GAME_TYPE.matcher(
                TextLine.of(values.getOrDefault("gametype", "")).plain());
    }

    private static String forOtherColour(String name) {
        return name.startsWith("black") ? name.replaceFirst("black", "white") : name.replaceFirst("^white", "black");
    }
}
