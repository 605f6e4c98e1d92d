package fivefold.formats.sgf;

import static java.util.Objects.requireNonNull;

import fivefold.formats.tree.Comments;
import fivefold.formats.tree.Remarks;
import fivefold.game.Point;
import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.study.Signpost;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The notes of a node while properties may still be added to them, as they are by later nodes that have no move. */
final class NodeDraft {
    private static final Pattern RATING = Pattern.compile("([a-z]+) (-?\\d{1,10}) (-?\\d{1,10}) ([a-z]+)");

    private final LimitedText comment = new LimitedText("\n\n");
    private final Map<Point, Marks.Symbol> symbols = new HashMap<>();
    private final Map<Point, String> labels = new HashMap<>();
    private final List<Marks.Arrow> arrows = new ArrayList<>();
    private final SgfExtras kept = new SgfExtras();
    private @Nullable Glyph glyph;
    private Signpost signpost = Signpost.NONE;

    /** False for a property that means nothing here. */
    boolean take(Property property, SgfPoints board, Remarks remarks) throws RecordException {
        switch (property.name()) {
            case "C" -> addComment(property);
            case "LB", "AR" -> addPairs(property, board, remarks);
            case "CR", "SQ", "TR", "MA" -> addSymbols(property, board, remarks);
            case "TE", "BM", "IT", "DO" -> {
                return takeGlyph(property);
            }
            case Names.BOARD_TEXT -> setBoardText(property.text());
            case Names.MARKED -> signpost = signpost.withMarked(true);
            case Names.RATING -> {
                return takeRating(property);
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    void keep(Property unknown) throws RecordException {
        kept.add(unknown);
    }

    /** Gives up a label that turns out to be the board text of a next move. */
    @Nullable
    String takeLabel(Point point) {
        return labels.remove(point);
    }

    void setBoardText(String text) {
        signpost = signpost.withText(text);
    }

    boolean isAnnotated() {
        return !comment.isEmpty() || isMarked();
    }

    private boolean isMarked() {
        return !symbols.isEmpty() || !labels.isEmpty() || !arrows.isEmpty();
    }

    Notes toNotes() {
        Marks marks = isMarked() ? new Marks(symbols, labels, arrows) : Marks.NONE;
        return new Notes(comment.toString(), glyph, marks, null, signpost, kept.toExtras());
    }

    private void addComment(Property property) throws RecordException {
        String text = Comments.plain(property.text());
        if (!text.isEmpty()) {
            comment.add(text, property);
        }
    }

    private void addSymbols(Property property, SgfPoints board, Remarks remarks) {
        Marks.Symbol symbol = requireNonNull(Names.find(Marks.Symbol.values(), Names::of, property.name()));
        board.pointsOf(property, remarks).forEach(point -> put(symbols, point, symbol, property, remarks));
    }

    private void addPairs(Property property, SgfPoints board, Remarks remarks) throws RecordException {
        for (String value : property.values()) {
            int colon = SgfInput.narrow(value).indexOf(':');
            Point point = colon < 0 ? null : board.pointOf(value.substring(0, colon));
            String rest = property.limited(Property.unescaped(value.substring(colon + 1)));
            boolean label = property.name().equals("LB");
            Point tip = label ? point : board.pointOf(rest);
            if (point == null || tip == null) {
                if (!value.isBlank()) {
                    remarks.add("offBoard", property.place()::inWords);
                }
            } else if (!label) {
                arrows.add(new Marks.Arrow(point, tip));
            } else if (!rest.isEmpty()) {
                put(labels, point, rest, property, remarks);
            }
        }
    }

    private static <T> void put(Map<Point, T> marks, Point point, T mark, Property source, Remarks remarks) {
        T earlier = marks.put(point, mark);
        if (earlier != null && !earlier.equals(mark)) {
            remarks.add("covered", source.place()::inWords);
        }
    }

    /** Some programs use these names for text of their own, such as {@code TE[timeout]}. */
    private boolean takeGlyph(Property property) throws RecordException {
        String word = property.word();
        for (Glyph candidate : Glyph.values()) {
            if (glyph == null
                    && Names.of(candidate).equals(property.name())
                    && (word.isEmpty() || word.equals(Names.valueOf(candidate)))) {
                glyph = candidate;
                return true;
            }
        }
        return false;
    }

    private boolean takeRating(Property property) throws RecordException {
        Matcher parts = RATING.matcher(property.word());
        if (!parts.matches()) {
            return false;
        }
        Rating.Verdict verdict = Ids.find(Rating.Verdict.class, parts.group(1));
        Rating.Bound bound = Ids.find(Rating.Bound.class, parts.group(4));
        long score = Long.parseLong(parts.group(2));
        long depth = Long.parseLong(parts.group(3));
        if (verdict == null || bound == null || score != (int) score || depth != (int) depth) {
            return false;
        }
        signpost = signpost.withRating(new Rating(verdict, (int) score, (int) depth, bound));
        return true;
    }
}
