package fivefold.records.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.study.Limits;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.text.Texts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One reading of one file, whatever it is packed in. */
final class Loader {
    private static final int NAMES_TOLD = 5;

    private final Recognition recognition;
    private final Reading how;
    private final Monitor monitor;
    private final ReadLimits unpacking = new ReadLimits();

    Loader(Recognition recognition, Reading how, Monitor monitor) {
        this.recognition = recognition;
        this.how = how;
        this.monitor = monitor;
    }

    Loaded load(Path named) throws IOException, RecordException {
        Path file = ForeignNames.resolve(named);
        long size = RecordFiles.requireOrdinary(file).size();
        if (size > Limits.FILE_BYTES) {
            throw FileFaults.of("limit.file", Limits.FILE_BYTES >> 20);
        }
        Source source = Source.of(file);
        return Zip.recognizes(source.head()) ? loadArchive(file, source.name()) : load(source, size);
    }

    Loaded load(Source source, long size) throws IOException, RecordException {
        Source watched = source.watchedBy(done -> report(Math.min(1, (double) done / size)));
        try {
            return read(watched).loaded(source.name(), Gzip.recognizes(source.head()));
        } catch (RecordException fault) {
            throw mayBeMisread(source) ? FileFaults.of("read.ambiguous", String.valueOf(fault.getMessage())) : fault;
        }
    }

    private boolean mayBeMisread(Source source) throws IOException {
        return how.encoding() == null
                && Texts.isInCodePage(source.head())
                && (Texts.isAmbiguous(source.head()) || candidates(source).isEmpty());
    }

    private Loaded loadArchive(Path file, String name) throws IOException, RecordException {
        LoadCollector all = new LoadCollector(how, new ReadLimits());
        List<String> others = new ArrayList<>();
        List<RecordException> faults = new ArrayList<>();
        Zip.visit(file, unpacking, all::damaged, (path, member, share) -> {
            Source watched = member.watchedBy(done -> report(share));
            try {
                if (Gzip.recognizes(watched.head()) || !candidates(watched).isEmpty()) {
                    all.addMember(path, read(watched));
                } else {
                    others.add(path);
                }
            } catch (RecordException fault) {
                // It may be no more than a note that looked like moves, so the rest is not held to be partial.
                faults.add(fault.in(path));
                all.warn(FileFaults.TEXT.get("member.leftOut", fault.in(path).getMessage()));
            }
        });
        if (!others.isEmpty()) {
            String names = others.stream().limit(NAMES_TOLD).collect(Words.listing());
            all.warn(FileFaults.TEXT.get(
                    "member.others", others.size(), names + (others.size() > NAMES_TOLD ? ", …" : "")));
        }
        if (all.isEmpty() && !faults.isEmpty()) {
            throw faults.get(0);
        }
        return all.loaded(name, true);
    }

    private LoadCollector read(Source source) throws IOException, RecordException {
        if (!Gzip.recognizes(source.head())) {
            return readPlain(source);
        }
        Gzip gzip = Gzip.of(source, unpacking);
        try {
            LoadCollector collector = readPlain(gzip.content());
            gzip.damage().ifPresent(collector::damaged);
            return collector;
        } catch (RecordException fault) {
            throw gzip.damage().orElse(fault);
        }
    }

    /** Where several formats fit the beginning, the first that reads the whole has it. */
    private LoadCollector readPlain(Source source) throws IOException, RecordException {
        if (source.head().length == 0) {
            throw FileFaults.of("read.empty");
        }
        LoadCollector partial = null;
        RecordException firstFault = null;
        for (RecordFormat format : candidates(source)) {
            LoadCollector collector = new LoadCollector(how, new ReadLimits());
            try {
                collector.read(source, format);
                if (!collector.isDamaged()) {
                    return collector;
                }
                partial = partial == null ? collector : partial;
            } catch (RecordException fault) {
                firstFault = firstFault == null ? fault : firstFault;
            }
        }
        if (partial == null) {
            throw firstFault == null ? recognition.unknown(source) : firstFault;
        }
        return partial;
    }

    /** Some text shows its format only once it is read in the encoding that the user chose. */
    private List<RecordFormat> candidates(Source source) throws IOException {
        List<RecordFormat> found = recognition.candidates(source);
        Charset chosen = how.encoding();
        return found.isEmpty() && chosen != null
                ? recognition.candidates(Source.of(source.name(), new String(source.head(), chosen).getBytes(UTF_8)))
                : found;
    }

    private void report(double share) {
        monitor.report(share);
        ReadLimits.checkMemory();
    }
}
