package fivefold.session.files;

import fivefold.records.RecordFormat;
import fivefold.records.files.Counts;
import fivefold.session.events.UserPrompts;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What opening and saving have to ask or tell the user. */
public interface FilePrompts extends UserPrompts {

    /** A kind of file in a dialog's list. The first extension is the usual one. */
    record Kind(String title, List<String> extensions) {

        public static Kind of(RecordFormat format) {
            return new Kind(Export.titleOf(format), format.extensions());
        }
    }

    /** What the user left in a save dialog: the path as typed, and the index of the kind that was chosen. */
    record Named(Path path, int kind) {}

    /** Lists what was guessed or left out in reading a file. */
    void remark(String name, List<String> warnings);

    /** Whether the user wants what could be read of a damaged file. */
    boolean acceptsPart(String name, List<String> damage, Counts part);

    /** The indices of the games picked; none if the user cancels. */
    List<Integer> pickGames(String name, GameList games);

    /** It does not ask before a file is replaced. Null if the user cancels. */
    @Nullable
    Named askWhereToSave(String title, @Nullable String folder, String suggested, List<Kind> kinds);
}
