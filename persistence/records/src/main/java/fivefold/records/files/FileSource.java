package fivefold.records.files;

import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** A file that tells how many of its bytes have been read, so that no format needs to. */
record FileSource(Path file, LongConsumer position) implements RecordSource {
    private static final int HEAD_BYTES = 4096;

    @Override
    public String name() {
        return String.valueOf(file.getFileName());
    }

    byte[] head() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(HEAD_BYTES);
        }
    }

    @Override
    public InputStream open() throws IOException {
        InputStream in = Files.newInputStream(file);
        return new InputStream() {
            private long done;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = in.read(bytes, offset, length);
                done += Math.max(count, 0);
                position.accept(done);
                return count;
            }

            @Override
            public void close() throws IOException {
                in.close();
            }
        };
    }
}
