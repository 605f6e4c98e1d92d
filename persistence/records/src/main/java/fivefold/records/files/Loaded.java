package fivefold.records.files;

import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import java.util.List;

/**
 * What a file held.
 *
 * @param study the games of a file that has many are its chapters
 * @param skipped the number of moves left out as unplayable
 */
public record Loaded(Study study, RecordFormat format, List<String> warnings, long skipped) {
    public Loaded {
        warnings = List.copyOf(warnings);
    }
}
