package fivefold.formats.tree;

import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Something that a study can hold and a format may not. */
public enum Feature {
    CHAPTERS,
    VARIATIONS,
    SET_UP,
    TITLE,
    PLAYERS,
    /** Event, site, round and date. */
    OCCASION,
    RESULT,
    OPENING_PLAY,
    PLAY_LOG,
    COMMENTS,
    GLYPHS,
    SYMBOLS,
    LABELS,
    ARROWS,
    BOARD_TEXT,
    MARKED_MOVES,
    RATINGS,
    ANALYSIS,
    REVIEW,
    QUESTIONS,
    PAGE_TITLES,
    OPENS_AS_LESSON;

    private static final Messages TEXT = Messages.of(Feature.class);

    /** The phrases for what a study has beyond the features that a format {@code holds}. */
    public static List<String> lost(Study study, Set<Feature> holds) {
        Set<Feature> lost = in(study);
        lost.removeAll(holds);
        return lost.stream().map(TEXT::nameOf).toList();
    }

    /** The phrase for a stated rule that a format cannot name, unless it is the one that reading assumes anyway. */
    public static List<String> lostRule(Study study, @Nullable Rule assumed) {
        boolean lost = study.chapters().stream()
                .anyMatch(chapter -> !chapter.ruleAssumed() && chapter.start().rule() != assumed);
        return lost ? List.of(TEXT.get("lost.rule")) : List.of();
    }

    /** The phrase for other formats' unknown fields. A format's own have keys that begin with its id and a colon. */
    public static List<String> lostExtras(Study study, String formatId) {
        Predicate<Extras> foreign = extras -> !extras.fields().isEmpty()
                && extras.fields().keySet().stream().anyMatch(key -> !key.startsWith(formatId + ":"));
        boolean lost = foreign.test(study.extras());
        for (Chapter chapter : study.chapters()) {
            lost |= foreign.test(chapter.extras());
            for (Node node : chapter.root().preorder()) {
                lost = lost || foreign.test(node.notes().extras());
            }
        }
        return lost ? List.of(TEXT.get("lost.extras")) : List.of();
    }

    private static Set<Feature> in(Study study) {
        Set<Feature> found = EnumSet.noneOf(Feature.class);
        OPENS_AS_LESSON.addIf(study.opensAsLesson(), found);
        CHAPTERS.addIf(study.chapters().size() > 1, found);
        for (Chapter chapter : study.chapters()) {
            addHeading(chapter, found);
            for (Node node : chapter.root().preorder()) {
                VARIATIONS.addIf(node.childCount() > 1, found);
                if (!node.notes().equals(Notes.NONE)) {
                    addNotes(node.notes(), found);
                }
            }
        }
        return found;
    }

    private static void addHeading(Chapter chapter, Set<Feature> found) {
        GameInfo info = chapter.info();
        SET_UP.addIf(chapter.start().stoneCount() > 0 || chapter.start().toMove() != Side.BLACK, found);
        TITLE.addIf(!chapter.title().isEmpty(), found);
        info.tags()
                .keySet()
                .forEach(tag -> found.add(tag == GameInfo.Tag.BLACK || tag == GameInfo.Tag.WHITE ? PLAYERS : OCCASION));
        RESULT.addIf(info.result() != null, found);
        OPENING_PLAY.addIf(!info.opening().equals(OpeningPlay.NONE), found);
        PLAY_LOG.addIf(info.play() != null, found);
    }

    private static void addNotes(Notes notes, Set<Feature> found) {
        COMMENTS.addIf(!notes.comment().isEmpty(), found);
        GLYPHS.addIf(notes.glyph() != null, found);
        SYMBOLS.addIf(!notes.marks().symbols().isEmpty(), found);
        LABELS.addIf(!notes.marks().labels().isEmpty(), found);
        ARROWS.addIf(!notes.marks().arrows().isEmpty(), found);
        BOARD_TEXT.addIf(!notes.signpost().text().isEmpty(), found);
        MARKED_MOVES.addIf(notes.signpost().marked(), found);
        RATINGS.addIf(notes.signpost().rating() != null, found);
        ANALYSIS.addIf(notes.analysis() != null, found);
        REVIEW.addIf(notes.review().judgement() != null, found);
        QUESTIONS.addIf(notes.question() != null, found);
        PAGE_TITLES.addIf(!notes.pageTitle().isEmpty(), found);
    }

    private void addIf(boolean present, Set<Feature> found) {
        if (present) {
            found.add(this);
        }
    }
}
