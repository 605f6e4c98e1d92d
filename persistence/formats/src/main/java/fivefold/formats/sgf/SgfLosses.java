package fivefold.formats.sgf;

import fivefold.formats.tree.Alphabet;
import fivefold.formats.tree.Comments;
import fivefold.formats.tree.Feature;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What SGF cannot hold of a study. */
final class SgfLosses {
    private static final Set<Feature> HOLDS = EnumSet.complementOf(EnumSet.of(
            Feature.ANALYSIS, Feature.REVIEW, Feature.QUESTIONS, Feature.PAGE_TITLES, Feature.OPENS_AS_LESSON));

    private final Alphabet alphabet = new Alphabet();
    private boolean controls;

    private SgfLosses() {}

    static List<String> of(Study study, Charset encoding) {
        SgfLosses texts = new SgfLosses();
        study.chapters().forEach(texts::add);
        List<String> lost = new ArrayList<>(Feature.lost(study, HOLDS));
        lost.addAll(Feature.lostExtras(study, "sgf"));
        lost.addAll(texts.alphabet.lostIn(encoding));
        if (texts.controls) {
            lost.add(SgfFormat.TEXT.get("lost.controls"));
        }
        return lost;
    }

    private void add(Chapter chapter) {
        add(chapter.title());
        chapter.info().tags().values().forEach(this::add);
        add(chapter.info().opening().rule());
        add(chapter.extras());
        for (Node node : chapter.root().preorder()) {
            if (!node.notes().equals(Notes.NONE)) {
                add(node.notes());
            }
        }
    }

    private void add(Notes notes) {
        controls |= notes.comment().indexOf(Comments.TITLE_END) >= 0;
        add(notes.comment());
        add(notes.signpost().text());
        notes.marks().labels().values().forEach(this::add);
        add(notes.extras());
    }

    private void add(Extras extras) {
        SgfExtras.in(extras).values().forEach(values -> values.forEach(this::add));
    }

    private void add(String text) {
        alphabet.add(text);
        controls |= text.indexOf('\r') >= 0;
    }
}
