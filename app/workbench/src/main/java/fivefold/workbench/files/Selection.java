package fivefold.workbench.files;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.files.Counts;
import fivefold.records.files.Loaded;
import fivefold.workbench.exchange.GamePicker;
import fivefold.workbench.exchange.RemarksDialog;
import fivefold.workbench.ui.TaskDialogs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user takes of a file: all of it, some of its games, or what is left of a damaged one.
 *
 * @param name for its tab
 * @param whole whether it is all that the file holds
 */
record Selection(String name, Study study, boolean whole) {
    private static final Messages TEXT = Messages.of(Selection.class);

    /** Asks whether a damaged file is wanted, and which of many games. Null if the user cancels. */
    static @Nullable Selection ask(String name, Loaded loaded) {
        Selection all = askWhole(name, loaded);
        if (all == null || !loaded.collection()) {
            return all;
        }
        List<Integer> picked = GamePicker.ask(all.name, all.study.chapters());
        return picked.isEmpty() ? null : all.only(picked);
    }

    /** Asks only the first of those questions. */
    static @Nullable Selection askWhole(String name, Loaded loaded) {
        if (!loaded.isPartial()) {
            return new Selection(name, loaded.study(), true);
        }
        Counts part = TaskDialogs.await(TEXT.get("opening", name), progress -> Counts.of(loaded.study()));
        return part != null && RemarksDialog.offerPart(name, loaded.damage(), part)
                ? new Selection(TEXT.get("partial.name", Formats.baseName(name)), loaded.study(), false)
                : null;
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
