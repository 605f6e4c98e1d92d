package fivefold.records.recovery;

import com.fasterxml.jackson.core.JsonProcessingException;
import fivefold.game.GameException;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a journal's file holds.
 *
 * @param draft the state after the last sound frame; null if there is none
 * @param firstEnd where the first frame ends
 * @param end where the last sound frame ends
 */
record JournalContent(Condition condition, @Nullable Draft draft, long firstEnd, long end) {
    private static final int VERSION = 1;
    private static final byte[] SIGNATURE = "Fivefold journal".getBytes(StandardCharsets.US_ASCII);

    static final int PREAMBLE_BYTES = SIGNATURE.length + Integer.BYTES;

    enum Condition {
        /** The last frame may be torn: its writing never finished, so nothing was promised of it. */
        SOUND,
        DAMAGED,
        LATER_VERSION
    }

    static ByteBuffer preamble() {
        return ByteBuffer.allocate(PREAMBLE_BYTES)
                .put(SIGNATURE)
                .putInt(VERSION)
                .flip();
    }

    static JournalContent of(Path journal, Progress progress) throws IOException {
        try (FileChannel file = FileChannel.open(journal)) {
            ByteBuffer preamble = FrameInput.readAt(file, 0, ByteBuffer.allocate(PREAMBLE_BYTES));
            if (preamble.equals(preamble())) {
                return replay(file, progress);
            }
            boolean later = preamble.limit() == PREAMBLE_BYTES
                    && preamble.slice(0, SIGNATURE.length).equals(ByteBuffer.wrap(SIGNATURE))
                    && preamble.getInt(SIGNATURE.length) > VERSION;
            return new JournalContent(later ? Condition.LATER_VERSION : Condition.DAMAGED, null, 0, 0);
        }
    }

    private static JournalContent replay(FileChannel file, Progress progress) throws IOException {
        long size = file.size();
        LongConsumer reached = position -> {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            progress.report((double) position / size);
        };
        Draft draft = null;
        long firstEnd = 0;
        long position = PREAMBLE_BYTES;
        while (true) {
            FrameHeader header =
                    FrameHeader.at(FrameInput.readAt(file, position, ByteBuffer.allocate(FrameHeader.BYTES)), 0);
            long start = position + FrameHeader.BYTES;
            if (header == null || start + header.length() > size) {
                // The first frame is whole before the file gets its name, so it cannot be torn.
                boolean sound = draft != null && (header != null || isTornWithoutHeader(file, position));
                return new JournalContent(sound ? Condition.SOUND : Condition.DAMAGED, draft, firstEnd, position);
            }
            long end = start + header.length();
            boolean intact = new FrameInput(file, start, end, unseen -> {}).checksum() == header.checksum();
            Draft next = intact ? decode(draft, new FrameInput(file, start, end, reached)) : null;
            if (next == null) {
                return new JournalContent(Condition.DAMAGED, draft, firstEnd, position);
            }
            firstEnd = draft == null ? end : firstEnd;
            draft = next;
            position = end;
        }
    }

    /** Null if the frame makes no sense although its checksum is right. */
    private static @Nullable Draft decode(@Nullable Draft before, FrameInput frame) throws IOException {
        try {
            return DraftCodec.read(before, frame);
        } catch (RecordException
                | JsonProcessingException
                | GameException
                | FileSystemNotFoundException
                | IllegalArgumentException
                | IndexOutOfBoundsException nonsense) {
            return null;
        }
    }

    /** A header is written last, into a gap of zeros, and no frame is begun until the one before it is on disk. */
    private static boolean isTornWithoutHeader(FileChannel file, long position) throws IOException {
        ByteBuffer gap = FrameInput.readAt(file, position, ByteBuffer.allocate(FrameHeader.BYTES));
        return gap.limit() < FrameHeader.BYTES
                || (gap.equals(ByteBuffer.allocate(FrameHeader.BYTES)) && !hasFrameFrom(file, position));
    }

    private static boolean hasFrameFrom(FileChannel file, long start) throws IOException {
        int stride = 1 << 16;
        ByteBuffer window = ByteBuffer.allocate(stride + FrameHeader.BYTES);
        for (long position = start; position < file.size(); position += stride) {
            FrameInput.readAt(file, position, window.clear());
            if (IntStream.range(0, window.limit()).anyMatch(offset -> FrameHeader.at(window, offset) != null)) {
                return true;
            }
        }
        return false;
    }
}
