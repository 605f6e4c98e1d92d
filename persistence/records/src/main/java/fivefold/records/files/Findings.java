package fivefold.records.files;

import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import java.util.ArrayList;
import java.util.List;

/** Gathers all that a format finds in one file into one study. */
final class Findings implements RecordSink {
    private final Rule preferredRule;
    private final List<Study> studies = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private long skipped;

    Findings(Rule preferredRule) {
        this.preferredRule = preferredRule;
    }

    @Override
    public Rule preferredRule() {
        return preferredRule;
    }

    @Override
    public void accept(Study study) {
        studies.add(study);
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    @Override
    public void skipped(long moves) {
        skipped += moves;
    }

    Loaded loadedBy(RecordFormat format) throws RecordException {
        if (studies.isEmpty()) {
            throw Faults.of("read.noGames");
        }
        Study whole = studies.get(0)
                .withChapters(studies.stream()
                        .flatMap(study -> study.chapters().stream())
                        .toList());
        return new Loaded(whole, format, warnings, skipped);
    }
}
