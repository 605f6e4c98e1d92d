package fivefold.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.json.JsonRecordFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/**
 * Feeds a reader spoilt files and random bytes. Each must give a {@link RecordException}, or studies that JSON saves
 * and reopens and that the format's own writer refuses or writes readably.
 *
 * <p>{@code -Dfivefold.fuzz.runs=1000000} makes a long run, and {@code -Dfivefold.fuzz.seed} another one.
 */
public final class Fuzzing {
    private static final int RUNS = Integer.getInteger("fivefold.fuzz.runs", 1000);
    private static final long SEED = Long.getLong("fivefold.fuzz.seed", 1);
    private static final int RUNS_A_BATCH = 1000;

    /** Only there to turn a hang into a failure that shows the bytes. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final RecordFormat JSON = new JsonRecordFormat();
    private static final byte[] EDGE_BYTES = {0, 1, 8, '\n', '\r', ' ', '-', '0', '9', '\\', 0x7F, -0x80, -2, -1};

    private final RecordFormat format;
    private final List<byte[]> samples;
    private final Random random = new Random(SEED);
    private volatile byte[] input = {};
    private int opened;

    private Fuzzing(RecordFormat format, List<byte[]> samples) {
        this.format = format;
        this.samples = samples;
    }

    /** The samples are small valid files that between them use all that the format has. */
    public static void run(RecordFormat format, List<byte[]> samples) {
        Fuzzing fuzzing = new Fuzzing(format, samples);
        for (int done = 0; done < RUNS; done += RUNS_A_BATCH) {
            int runs = Math.min(RUNS_A_BATCH, RUNS - done);
            assertTimeoutPreemptively(PATIENCE, () -> fuzzing.batch(runs), fuzzing::describe);
        }
        assertThat(fuzzing.opened).as("inputs that gave a study").isPositive();
    }

    private void batch(int runs) {
        for (int i = 0; i < runs; i++) {
            input = random.nextInt(20) == 0 ? noise(200) : spoilt(sample());
            try {
                check(input);
            } catch (IOException | RecordException | RuntimeException | AssertionError | StackOverflowError failure) {
                throw new AssertionError(describe(), failure);
            }
        }
    }

    private String describe() {
        return format.id() + " fails on " + HexFormat.of().formatHex(input);
    }

    private void check(byte[] bytes) throws IOException, RecordException {
        assertThat(format.recognize(bytes)).isNotNull();
        ReadResult result;
        try {
            result = ReadResult.from(format, bytes);
        } catch (RecordException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
            return;
        }
        if (!result.studies.isEmpty()) {
            opened++;
            Study study = result.study();
            assertThat(ReadResult.from(JSON, ReadResult.written(JSON, study)).study())
                    .isEqualTo(study);
            if (format.canWrite()) {
                checkWriter(study);
            }
        }
    }

    private void checkWriter(Study study) throws IOException, RecordException {
        assertThat(format.losses(study)).doesNotHaveDuplicates();
        byte[] written;
        try {
            written = ReadResult.written(format, study);
        } catch (RecordException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
            return;
        }
        assertThat(ReadResult.from(format, written).damage).isEmpty();
    }

    private byte[] spoilt(byte[] sample) {
        byte[] bytes = sample;
        do {
            int from = random.nextInt(bytes.length + 1);
            int to = Math.min(bytes.length, from + 1);
            bytes = switch (random.nextInt(8)) {
                case 0 -> Arrays.copyOf(bytes, from);
                case 1 -> spliced(bytes, from, Math.min(bytes.length, from + random.nextInt(12)), new byte[0]);
                case 2 -> spliced(bytes, from, from, noise(4));
                case 3 -> spliced(bytes, from, from, piece(40));
                case 4 -> spliced(bytes, from, to, piece(1));
                case 5 -> spliced(bytes, from, to, new byte[] {EDGE_BYTES[random.nextInt(EDGE_BYTES.length)]});
                default ->
                    from == to
                            ? bytes
                            : spliced(bytes, from, to, new byte[] {(byte) (bytes[from] ^ 1 << random.nextInt(8))});
            };
        } while (random.nextBoolean());
        return bytes;
    }

    private static byte[] spliced(byte[] bytes, int from, int to, byte[] insert) {
        return ByteBuffer.allocate(bytes.length - (to - from) + insert.length)
                .put(bytes, 0, from)
                .put(insert)
                .put(bytes, to, bytes.length - to)
                .array();
    }

    private byte[] sample() {
        return samples.get(random.nextInt(samples.size()));
    }

    private byte[] piece(int longest) {
        byte[] sample = sample();
        int from = random.nextInt(sample.length);
        return Arrays.copyOfRange(sample, from, Math.min(sample.length, from + 1 + random.nextInt(longest)));
    }

    private byte[] noise(int longest) {
        byte[] bytes = new byte[random.nextInt(longest + 1)];
        random.nextBytes(bytes);
        return bytes;
    }
}
