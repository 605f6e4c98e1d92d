package fivefold.plugins;

import fivefold.engine.match.Match;
import fivefold.game.GameException;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** A plug-in's record format. A fault refuses the one file, and leaves it as it was. */
final class GuardedFormat implements RecordFormat {
    private final RecordFormat format;
    private final Guard guard;
    private final String id;
    private final String name;
    private final List<String> extensions;
    private final List<String> writtenExtensions;
    private final boolean canWrite;
    private final boolean generalPurpose;

    private interface Work {
        void run() throws IOException, RecordException;
    }

    GuardedFormat(RecordFormat format, Guard guard) {
        this.format = format;
        this.guard = guard;
        this.id = guard.call(format::id);
        this.name = guard.call(format::name);
        this.canWrite = guard.call(format::canWrite);
        this.extensions = guard.call(() -> List.copyOf(format.extensions()));
        this.writtenExtensions = guard.call(() -> List.copyOf(format.writtenExtensions()));
        this.generalPurpose = guard.call(format::isGeneralPurpose);
        guard.call(() -> extensions.get(0));
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<String> extensions() {
        return extensions;
    }

    @Override
    public List<String> writtenExtensions() {
        return writtenExtensions;
    }

    @Override
    public boolean isGeneralPurpose() {
        return generalPurpose;
    }

    @Override
    public boolean canWrite() {
        return canWrite;
    }

    /** Every format is shown every file, so a fault here must not keep the others from reading it. */
    @Override
    public Match recognize(byte[] head) {
        return orElse(() -> format.recognize(head.clone()), Match.NO);
    }

    @Override
    public RecordFormat withEncoding(Charset encoding) {
        return orElse(() -> new GuardedFormat(format.withEncoding(encoding), guard), this);
    }

    @Override
    public List<String> losses(Study study) {
        return orElse(() -> List.copyOf(format.losses(study)), List.of());
    }

    @Override
    public void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        Callbacks ours = new Callbacks();
        RecordException refusal = ours.around(() -> attempt(() -> format.read(source, new CheckingSink(sink, ours))))
                .orElse(null);
        if (refusal != null) {
            throw refusal;
        }
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        require(() -> format.write(study, out, progress));
    }

    @Override
    public void checkReplaceable(RecordSource existing) throws IOException, RecordException {
        require(() -> format.checkReplaceable(existing));
    }

    private <T> T orElse(Supplier<T> call, T fallback) {
        try {
            return guard.call(call::get);
        } catch (Guard.Closed closed) {
            return fallback;
        }
    }

    private void require(Work work) throws IOException, RecordException {
        RecordException refusal = attempt(work).orElse(null);
        if (refusal != null) {
            throw refusal;
        }
    }

    /** A move that the game refuses is a fault of the file, not of the plug-in. */
    private Optional<RecordException> attempt(Work work) throws IOException {
        try {
            return guard.call(() -> {
                try {
                    work.run();
                    return Optional.empty();
                } catch (UncheckedIOException failure) {
                    throw failure.getCause();
                } catch (GameException unplayable) {
                    return Optional.of(new RecordException(unplayable.getMessage()));
                } catch (RecordException refusal) {
                    return Optional.of(refusal);
                }
            });
        } catch (Guard.Closed closed) {
            return Optional.of(new RecordException(closed.getMessage()));
        }
    }
}
