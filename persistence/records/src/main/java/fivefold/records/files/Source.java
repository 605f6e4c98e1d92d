package fivefold.records.files;

import fivefold.records.RecordSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.LongConsumer;

/** Bytes to read as a record: a file, a member of an archive, or pasted text. */
record Source(String name, RecordSource bytes) implements RecordSource {
    private static final int HEAD_BYTES = 4096;

    static Source of(Path file) {
        return new Source(
                Objects.requireNonNullElse(file.getFileName(), file).toString(), () -> Files.newInputStream(file));
    }

    static Source of(String name, byte[] content) {
        return new Source(name, () -> new ByteArrayInputStream(content));
    }

    @Override
    public InputStream open() throws IOException {
        return bytes.open();
    }

    byte[] head() throws IOException {
        try (InputStream in = open()) {
            return in.readNBytes(HEAD_BYTES);
        }
    }

    /** The same bytes, telling how many of them each stream has read, so that no format needs to. */
    Source watchedBy(LongConsumer position) {
        return new Source(name, () -> new Watched(open(), position));
    }

    private static final class Watched extends BlockStream {
        private final LongConsumer position;
        private long done;

        Watched(InputStream in, LongConsumer position) {
            super(in);
            this.position = position;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = super.read(bytes, offset, length);
            done += Math.max(count, 0);
            position.accept(done);
            return count;
        }
    }
}
