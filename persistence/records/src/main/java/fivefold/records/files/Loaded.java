package fivefold.records.files;

import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file held.
 *
 * @param study the games of a file that has many are its chapters
 * @param collection whether those are separate games to pick from, and not the chapters of one study
 * @param packed whether the file is an archive, which cannot be written back
 * @param format in an archive, that of the first game
 * @param encoding of the text, in a format that has several; null also if all of it is ASCII
 * @param skipped the number of moves left out as unplayable
 * @param damage where the file breaks, if it was salvaged; the study is then partial
 */
public record Loaded(
        Study study,
        boolean collection,
        boolean packed,
        RecordFormat format,
        @Nullable Charset encoding,
        List<String> warnings,
        long skipped,
        List<String> damage) {
    public Loaded {
        warnings = List.copyOf(warnings);
        damage = List.copyOf(damage);
    }

    public boolean isPartial() {
        return !damage.isEmpty();
    }

    public Loaded withStudy(Study other) {
        return new Loaded(other, collection, packed, format, encoding, warnings, skipped, damage);
    }
}
