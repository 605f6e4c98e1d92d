package fivefold.records.files;

import static java.util.Objects.requireNonNull;

import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers all that is found in one file, or in one archive, into one study. */
final class LoadCollector implements RecordSink {
    private final Reading how;
    private final ReadLimits allowance;
    private final List<Study> studies = new ArrayList<>();
    private final CappedList<String> warnings = new CappedList<>();
    private final CappedList<RecordException> damage = new CappedList<>();
    private long skipped;
    private @Nullable RecordFormat format;
    private @Nullable Charset encoding;

    LoadCollector(Reading how, ReadLimits allowance) {
        this.how = how;
        this.allowance = allowance;
    }

    @Override
    public Rule preferredRule() {
        return how.preferredRule();
    }

    @Override
    public int preferredSize() {
        return how.preferredSize();
    }

    @Override
    public void accept(Study study) {
        // A format holds one study to the limit itself, which spares a large library a second walk.
        if (studies.size() == 1) {
            allowance.take(studies.get(0));
        }
        if (!studies.isEmpty()) {
            allowance.take(study);
        }
        ReadLimits.checkMemory();
        studies.add(study.withChapters(
                study.chapters().stream().map(SourceRule::settled).toList()));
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

    /** Throws unless the format finds at least one game. */
    void read(Source source, RecordFormat reader) throws IOException, RecordException {
        format = reader;
        Charset chosen = how.encoding();
        (chosen == null ? reader : reader.withEncoding(chosen)).read(source, this);
        requireGames();
    }

    boolean isEmpty() {
        return studies.isEmpty();
    }

    boolean isDamaged() {
        return !damage.first().isEmpty();
    }

    /** Takes over the findings of a member of an archive, whose name titles the games that have no title. */
    void addMember(String name, LoadCollector member) {
        for (Study study : member.studies) {
            accept(study.withChapters(study.chapters().stream()
                    .map(chapter -> chapter.title().isEmpty() ? chapter.withTitle(name) : chapter)
                    .toList()));
        }
        warnings.addAll(member.warnings, warning -> FileFaults.TEXT.get("member.warning", name, warning));
        damage.addAll(member.damage, fault -> fault.in(name));
        skipped += member.skipped;
        format = format == null ? member.format : format;
        encoding = encoding == null ? member.encoding : encoding;
    }

    Loaded loaded(String name, boolean packed) throws RecordException {
        requireGames();
        if (isDamaged() && !how.salvage()) {
            throw damage.first().get(0);
        }
        Study whole = studies.get(0)
                .withChapters(studies.stream()
                        .flatMap(study -> study.chapters().stream())
                        .toList());
        return new Loaded(
                whole,
                studies.size() > 1,
                packed,
                requireNonNull(format),
                encoding,
                warnings.told(warning -> warning),
                skipped,
                damage.told(fault -> String.valueOf(fault.in(name).getMessage())));
    }

    private void requireGames() throws RecordException {
        if (isEmpty()) {
            throw isDamaged() ? damage.first().get(0) : FileFaults.of("read.noGames");
        }
    }
}
