package fivefold.formats.sgf;

import fivefold.formats.games.Wording;
import fivefold.formats.tree.Remarks;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Dates;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.OpeningPlay;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers what a game says about itself: title, rule, players, result and opening play. */
final class SgfHeading {
    private static final Set<String> TEXTS = Stream.concat(
                    Stream.of("GN", "RU", "RE", Names.ASSUMED_RULE, Names.OPENING_RULE),
                    Stream.of(GameInfo.Tag.values()).map(Names::of))
            .collect(Collectors.toUnmodifiableSet());
    private static final Pattern MOVE_NUMBER = Pattern.compile("-?\\d{1,9}");

    private final SgfPoints board;
    private final Remarks remarks;
    private final Map<String, String> texts = new HashMap<>();
    private final List<Integer> swaps = new ArrayList<>();
    private final List<Point> offers = new ArrayList<>();
    private final SgfExtras kept = new SgfExtras();
    private boolean twoAdded;

    SgfHeading(SgfPoints board, Remarks remarks) {
        this.board = board;
        this.remarks = remarks;
    }

    /** False for a property that is not about the game. */
    boolean take(Property property) throws RecordException {
        String name = property.name();
        if (TEXTS.contains(name)) {
            takeText(property);
            return true;
        }
        if (name.equals(Names.SWAPS) && property.values().stream().allMatch(MOVE_NUMBER.asMatchPredicate())) {
            property.values().forEach(number -> swaps.add(Integer.valueOf(number)));
            return true;
        }
        if (name.equals(Names.TWO_ADDED)) {
            twoAdded = true;
            return true;
        }
        return (name.equals("FA") || name.equals("5A")) && takeOffers(property);
    }

    void keep(Property unknown) throws RecordException {
        kept.add(unknown);
    }

    private void takeText(Property property) throws RecordException {
        String text = property.text();
        if (text.isBlank() && !property.name().equals(Names.OPENING_RULE)) {
            return;
        }
        String earlier = texts.putIfAbsent(property.name(), text);
        if (earlier == null) {
            if (isOwnWording(property.name(), text)) {
                kept.add(property);
            }
            if (property.name().equals("DT") && Dates.isAmbiguous(text)) {
                remarks.add("ambiguousDate", property.place()::inWords);
            }
        } else if (!earlier.equals(text)) {
            remarks.add("repeated", property.place()::inWords);
        }
    }

    /** Whether the text says more than would be written for it, as {@code W+Resign} does. */
    private static boolean isOwnWording(String name, String text) {
        return switch (name) {
            case "RU" -> Names.find(Rule.values(), Names::valueOf, text) == null;
            case "RE" -> Names.find(Result.values(), Names::valueOf, text) == null;
            default -> false;
        };
    }

    private boolean takeOffers(Property property) throws RecordException {
        if (property.values().stream().anyMatch(value -> board.pointOf(value) == null)) {
            return false;
        }
        offers.addAll(board.pointsOf(property, remarks));
        if (property.name().equals("5A")) {
            kept.add(property);
        }
        return true;
    }

    /** A chapter with no stones and no moves. */
    Chapter toChapter(Rule preferred) {
        Rule stated = Wording.ruleOf(text("RU"));
        Rule rule = Stream.of(stated, Ids.find(Rule.class, text(Names.ASSUMED_RULE)), Wording.ruleInTitle(text("GN")))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(preferred);
        Map<GameInfo.Tag, String> tags = new EnumMap<>(GameInfo.Tag.class);
        for (GameInfo.Tag tag : GameInfo.Tag.values()) {
            tags.put(tag, tag == GameInfo.Tag.DATE ? Dates.normalize(text("DT")) : text(Names.of(tag)));
        }
        String opening = texts.getOrDefault(Names.OPENING_RULE, Wording.openingOf(text("RU")));
        GameInfo info =
                new GameInfo(tags, Wording.resultOf(text("RE")), new OpeningPlay(opening, swaps, offers, twoAdded));
        return new Chapter(
                text("GN"), Position.empty(rule, board.size()), stated == null, info, Node.EMPTY_ROOT, kept.toExtras());
    }

    private String text(String name) {
        return texts.getOrDefault(name, "");
    }
}
