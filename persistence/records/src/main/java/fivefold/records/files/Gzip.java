package fivefold.records.files;

import fivefold.records.RecordException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** One compressed file, as RenjuNet's database is often passed on. */
record Gzip(Source content, Optional<RecordException> damage) {
    private static final int BUFFER_BYTES = 1 << 16;

    static boolean recognizes(byte[] head) {
        return head.length > 2 && head[0] == 0x1F && head[1] == (byte) 0x8B && head[2] == Deflater.DEFLATED;
    }

    /** Unpacks it once to nowhere, which finds damage and swelling before any memory is spent. */
    static Gzip of(Source packed, ReadLimits allowance) throws IOException, RecordException {
        try (InputStream in = packed.open();
                Unpacking trial = unpack(in)) {
            allowance.unpack(trial.transferTo(OutputStream.nullOutputStream()));
            return new Gzip(
                    new Source(packed.name().replaceFirst("(?i)\\.gz$", ""), () -> unpack(packed.open())),
                    trial.isBroken() ? Optional.of(trial.damage()) : Optional.empty());
        } catch (ZipException | EOFException inTheHeader) {
            throw FileFaults.of("packed.broken", 0);
        }
    }

    private static Unpacking unpack(InputStream packed) throws IOException {
        return new Unpacking(new GZIPInputStream(packed, BUFFER_BYTES));
    }
}
