package fivefold.records;

import fivefold.game.Rule;
import fivefold.game.study.Study;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** All that a sink was told. */
public final class RecordingSink implements RecordSink {
    public final List<Study> studies = new ArrayList<>();
    public final List<String> warnings = new ArrayList<>();
    public final List<RecordException> damage = new ArrayList<>();
    public Charset encoding;
    private final Rule preferredRule;

    public RecordingSink(Rule preferredRule) {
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
        throw new AssertionError("Nothing here leaves moves out");
    }

    @Override
    public void damaged(RecordException fault) {
        damage.add(fault);
    }

    @Override
    public void decodedAs(Charset found) {
        encoding = found;
    }
}
