package fivefold.records.files;

import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers all that a format finds in one file into one study. */
final class Findings implements RecordSink {
    private final Rule preferredRule;
    private final List<Study> studies = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<RecordException> damage = new ArrayList<>();
    private long skipped;
    private @Nullable Charset encoding;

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

    @Override
    public void damaged(RecordException fault) {
        damage.add(fault);
    }

    @Override
    public void decodedAs(Charset found) {
        encoding = found;
    }

    Loaded loadedBy(RecordFormat format, boolean salvage) throws RecordException {
        if (!damage.isEmpty() && (!salvage || studies.isEmpty())) {
            throw damage.get(0);
        }
        if (studies.isEmpty()) {
            throw Faults.of("read.noGames");
        }
        Study whole = studies.get(0)
                .withChapters(studies.stream()
                        .flatMap(study -> study.chapters().stream())
                        .toList());
        return new Loaded(
                whole,
                studies.size() > 1,
                format,
                encoding,
                warnings,
                skipped,
                damage.stream().map(Throwable::getMessage).toList());
    }
}
