package fivefold.formats.moves;

import fivefold.game.Move;
import fivefold.game.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides whether lines without move numbers are one wrapped game or a game each. The stones tell: a game uses no point
 * twice, while two games nearly always share several.
 *
 * @param doubt the key of a message that says why they could be read the other way, or ""
 */
record Grouping(List<List<MoveLine>> games, String doubt) {
    private static final String JOINED = "doubt.joined";

    static Grouping of(List<MoveLine> all) {
        List<MoveLine> lines = all.stream().filter(line -> !line.isAddition()).toList();
        if (lines.size() == all.size() || lines.isEmpty()) {
            return ofMoves(all);
        }
        // A line of notes or a result goes with the line before it.
        Grouping grouping = ofMoves(lines);
        List<List<MoveLine>> games = new ArrayList<>();
        int end = 0;
        for (List<MoveLine> game : grouping.games()) {
            int start = end;
            for (int left = game.size();
                    end < all.size() && (left > 0 || all.get(end).isAddition());
                    end++) {
                left -= all.get(end).isAddition() ? 0 : 1;
            }
            games.add(all.subList(start, end));
        }
        return new Grouping(games, grouping.doubt());
    }

    private static Grouping ofMoves(List<MoveLine> lines) {
        boolean column = lines.stream().allMatch(line -> line.moves().size() <= 2);
        long repeats = repeats(lines);
        if (lines.size() == 1 || repeats == 0) {
            return new Grouping(List.of(lines), lines.size() == 1 || column ? "" : JOINED);
        }
        List<List<MoveLine>> paragraphs = paragraphs(lines);
        if (paragraphs.size() < lines.size() && paragraphs.stream().allMatch(paragraph -> repeats(paragraph) == 0)) {
            return new Grouping(paragraphs, column ? "" : JOINED);
        }
        boolean beginAlike = firstOf(lines.get(0)).equals(firstOf(lines.get(1)));
        if (column && !beginAlike) {
            return new Grouping(List.of(lines), "");
        }
        return new Grouping(lines.stream().map(List::of).toList(), repeats == 1 && !beginAlike ? "doubt.parted" : "");
    }

    /** How often a point comes again. */
    private static long repeats(List<MoveLine> lines) {
        Set<Move> seen = new HashSet<>();
        long repeats = 0;
        for (MoveLine line : lines) {
            for (Move move : line.moves()) {
                repeats += move instanceof Point && !seen.add(move) ? 1 : 0;
            }
        }
        return repeats;
    }

    private static List<Move> firstOf(MoveLine line) {
        return line.moves().subList(0, Math.min(1, line.moves().size()));
    }

    private static List<List<MoveLine>> paragraphs(List<MoveLine> lines) {
        List<List<MoveLine>> paragraphs = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= lines.size(); i++) {
            if (i == lines.size() || lines.get(i).afterBlank()) {
                paragraphs.add(lines.subList(start, i));
                start = i;
            }
        }
        return paragraphs;
    }
}
