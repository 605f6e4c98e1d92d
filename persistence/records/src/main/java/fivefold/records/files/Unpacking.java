package fivefold.records.files;

import fivefold.records.RecordException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipException;

/** Unpacked bytes that end quietly where the packed ones are broken, so that what came before can be salvaged. */
final class Unpacking extends BlockStream {
    private long length;
    private boolean broken;

    Unpacking(InputStream in) {
        super(in);
    }

    @Override
    public int read(byte[] bytes, int offset, int wanted) throws IOException {
        try {
            int count = broken ? -1 : super.read(bytes, offset, wanted);
            length += Math.max(count, 0);
            // What an archive says of its size may be a lie.
            ReadLimits.checkUnpacked(length);
            return count;
        } catch (ZipException | EOFException damage) {
            broken = true;
            return -1;
        }
    }

    boolean isBroken() {
        return broken;
    }

    RecordException damage() {
        return FileFaults.of("packed.broken", length);
    }
}
