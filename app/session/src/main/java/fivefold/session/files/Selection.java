package fivefold.session.files;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import java.util.List;

/**
 * What the user takes of a file: all of it, some of its games, or what is left of a damaged one.
 *
 * @param name for its tab
 * @param whole whether it is all that the file holds
 */
record Selection(String name, Study study, boolean whole) {
    private static final Messages TEXT = Messages.of(Selection.class);

    /** What could be read of a damaged file. */
    static Selection partOf(String name, Study study) {
        return new Selection(TEXT.get("partial.name", Formats.baseName(name)), study, false);
    }

    /** All the games stay in the file's order, however the list was sorted. */
    Selection only(List<Integer> indices) {
        if (indices.size() == study.chapters().size()) {
            return this;
        }
        String base = Formats.baseName(name);
        return new Selection(
                indices.size() == 1
                        ? TEXT.get("game.name", base, Integer.toString(indices.get(0) + 1))
                        : TEXT.get("games.name", base, indices.size()),
                study.withChapters(indices.stream().map(study::chapter).toList()),
                false);
    }
}
