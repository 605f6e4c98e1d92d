package fivefold.records.files;

import fivefold.game.study.Limits;
import java.io.IOException;
import java.io.OutputStream;

/** Stops a write that the user has cancelled, or that would make a file too large to open again. */
final class LimitedOutput extends OutputStream {
    private final OutputStream out;
    private final Monitor monitor;
    private long written;

    LimitedOutput(OutputStream out, Monitor monitor) {
        this.out = out;
        this.monitor = monitor;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        monitor.stopIfCancelled();
        written += length;
        if (written > Limits.FILE_BYTES) {
            throw new IOException(FileFaults.TEXT.get("limit.file", Limits.FILE_BYTES >> 20));
        }
        out.write(bytes, offset, length);
    }
}
