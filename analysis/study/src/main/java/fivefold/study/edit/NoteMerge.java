package fivefold.study.edit;

import fivefold.game.Point;
import fivefold.game.notation.Notation;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Extras;
import fivefold.game.study.Glyph;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.study.Rating;
import fivefold.game.study.Review;
import fivefold.game.study.Signpost;
import fivefold.game.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Joins the notes of two nodes that have the same position. Where there is room for only one side's word, ours stands
 * and theirs is written into the comment. Joining the same notes again changes nothing.
 */
final class NoteMerge {
    private final ImportCounter tally;

    NoteMerge(ImportCounter tally) {
        this.tally = tally;
    }

    /** Whether joining would add nothing. */
    static boolean holds(Notes ours, Notes theirs) {
        return ours.equals(theirs) || joined(ours, theirs, new ArrayList<>()).equals(ours);
    }

    Notes join(Notes ours, Notes theirs) {
        List<String> conflicts = new ArrayList<>();
        Notes joined = joined(ours, theirs, conflicts);
        Checks.requireFits(joined.comment());
        tally.add(Imported.Count.NOTES_JOINED, 1);
        tally.add(Imported.Count.CONFLICTS, conflicts.size());
        return joined;
    }

    private static Notes joined(Notes ours, Notes theirs, List<String> conflicts) {
        Signpost signpost = signpost(ours.signpost(), theirs.signpost(), conflicts);
        Marks marks = marks(ours.marks(), theirs.marks(), conflicts);
        Glyph glyph = ours.glyph() == null ? theirs.glyph() : ours.glyph();
        if (theirs.glyph() != null && theirs.glyph() != glyph) {
            conflicts.add(Checks.TEXT.get("conflict.glyph", theirs.glyph().symbol()));
        }
        Map<String, String> extras = new LinkedHashMap<>(ours.extras().fields());
        unite(
                extras,
                theirs.extras().fields(),
                (key, text) -> conflicts.add(Checks.TEXT.get("conflict.field", key, text)));
        Question question = question(ours.question(), theirs.question(), conflicts);
        String pageTitle = text(ours.pageTitle(), theirs.pageTitle(), "conflict.pageTitle", conflicts);
        String comment = comment(ours.comment(), theirs.comment());
        for (String conflict : conflicts) {
            comment = comment(comment, conflict);
        }
        return new Notes(
                comment,
                glyph,
                marks,
                deeper(ours.analysis(), theirs.analysis()),
                signpost,
                review(ours.review(), theirs.review()),
                question,
                pageTitle,
                extras.isEmpty() ? Extras.NONE : new Extras(extras));
    }

    private static @Nullable Question question(
            @Nullable Question ours, @Nullable Question theirs, List<String> conflicts) {
        if (ours != null && theirs != null && !ours.equals(theirs)) {
            conflicts.add(Checks.TEXT.get(
                    "conflict.question",
                    Notation.spaced(theirs.answers()),
                    String.join(" ", theirs.texts()).strip()));
        }
        return ours == null ? theirs : ours;
    }

    /** A move that either side holds as its own is no mere suggestion. */
    private static Review review(Review ours, Review theirs) {
        Judgement judgement = ours.judgement() == null ? theirs.judgement() : ours.judgement();
        return new Review(judgement, ours.suggested() && theirs.suggested());
    }

    private static String comment(String ours, String theirs) {
        if (theirs.isBlank() || containsLines(ours, theirs)) {
            return ours;
        }
        return ours.isBlank() || containsLines(theirs, ours) ? theirs : ours + "\n\n" + theirs;
    }

    /** Only whole lines count: "Black wins" is not said by "Black wins nothing". */
    private static boolean containsLines(String text, String part) {
        return asLines(text).contains(asLines(part));
    }

    private static String asLines(String text) {
        return text.strip().lines().map(String::strip).collect(Collectors.joining("\n", "\n", "\n"));
    }

    private static String text(String ours, String theirs, String conflictKey, List<String> conflicts) {
        String text = ours.isEmpty() ? theirs : ours;
        if (!theirs.isEmpty() && !theirs.equals(text)) {
            conflicts.add(Checks.TEXT.get(conflictKey, theirs));
        }
        return text;
    }

    private static Signpost signpost(Signpost ours, Signpost theirs, List<String> conflicts) {
        String text = text(ours.text(), theirs.text(), "conflict.text", conflicts);
        Signpost joined =
                new Signpost(text, ours.marked() || theirs.marked(), rating(ours.rating(), theirs.rating(), conflicts));
        return joined.equals(ours) ? ours : joined.equals(theirs) ? theirs : joined;
    }

    private static @Nullable Rating rating(@Nullable Rating ours, @Nullable Rating theirs, List<String> conflicts) {
        if (ours == null || theirs == null) {
            return ours == null ? theirs : ours;
        }
        if (ours.verdict() == theirs.verdict()) {
            return theirs.depth() > ours.depth() ? theirs : ours;
        }
        if (ours.verdict() == Rating.Verdict.NONE) {
            return theirs;
        }
        if (theirs.verdict() != Rating.Verdict.NONE) {
            conflicts.add(Checks.TEXT.get("conflict.verdict", Words.of(theirs.verdict())));
        }
        return ours;
    }

    private static @Nullable Evaluation deeper(@Nullable Evaluation ours, @Nullable Evaluation theirs) {
        return ours != null && (theirs == null || ours.supersedes(theirs)) ? ours : theirs;
    }

    private static Marks marks(Marks ours, Marks theirs, List<String> conflicts) {
        if (theirs.equals(Marks.NONE)) {
            return ours;
        }
        Map<Point, Marks.Symbol> symbols = new HashMap<>(ours.symbols());
        unite(
                symbols,
                theirs.symbols(),
                (point, symbol) -> conflicts.add(Checks.TEXT.get("conflict.mark", point, Checks.TEXT.nameOf(symbol))));
        Map<Point, String> labels = new HashMap<>(ours.labels());
        unite(labels, theirs.labels(), (point, label) -> conflicts.add(Checks.TEXT.get("conflict.mark", point, label)));
        List<Marks.Arrow> arrows = new ArrayList<>(ours.arrows());
        theirs.arrows().stream().filter(arrow -> !ours.arrows().contains(arrow)).forEach(arrows::add);
        return new Marks(symbols, labels, arrows);
    }

    private static <K, V> void unite(Map<K, V> ours, Map<K, V> theirs, BiConsumer<K, V> conflict) {
        theirs.forEach((key, value) -> {
            if (!ours.computeIfAbsent(key, missing -> value).equals(value)) {
                conflict.accept(key, value);
            }
        });
    }
}
