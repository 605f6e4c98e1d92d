package fivefold.engine.builtin.network;

import fivefold.engine.EngineException;
import fivefold.engine.builtin.board.Board;
import fivefold.game.Rule;
import fivefold.game.text.Messages;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * The file of weights: {@code FVNN}, a version, and then for each rule the length and bytes of a gzip stream, whose
 * CRC-32 guards it. A stream holds the rows as bytes and both heads as big-endian floats.
 */
public final class NetworkFile {
    /** Names a file to use in place of the shipped one, so that new weights can play a match against it. */
    private static final String PROPERTY = "fivefold.network";

    private static final Messages TEXT = Messages.of(NetworkFile.class);
    private static final String SHIPPED = "fivefold.network";
    private static final int MAGIC = 0x46564E4E;
    private static final int VERSION = 3;
    private static final int LONGEST_SECTION = 1 << 22;

    private NetworkFile() {}

    static Network shipped(Rule rule) {
        String other = System.getProperty(PROPERTY);
        try (InputStream in = other == null
                ? Objects.requireNonNull(NetworkFile.class.getResourceAsStream(SHIPPED))
                : Files.newInputStream(Path.of(other))) {
            return read(in, rule);
        } catch (IOException failure) {
            String cause = failure instanceof EOFException || failure instanceof ZipException
                    ? TEXT.get("damaged")
                    : failure instanceof NoSuchFileException ? TEXT.get("missing") : failure.getMessage();
            throw new EngineException(TEXT.get("unreadable", other == null ? SHIPPED : other, cause));
        }
    }

    public static Network read(InputStream file, Rule rule) throws IOException {
        DataInputStream in = new DataInputStream(file);
        if (in.readInt() != MAGIC || in.readInt() != VERSION) {
            throw new IOException(TEXT.get("version", VERSION));
        }
        for (int earlier = 0; earlier < rule.ordinal(); earlier++) {
            section(in);
        }
        try (InputStream unpacked = new GZIPInputStream(new ByteArrayInputStream(section(in)), 1 << 16)) {
            return decode(ByteBuffer.wrap(unpacked.readNBytes(LONGEST_SECTION)));
        }
    }

    public static void write(Function<Rule, Network> networks, OutputStream file) throws IOException {
        DataOutputStream out = new DataOutputStream(file);
        out.writeInt(MAGIC);
        out.writeInt(VERSION);
        for (Rule rule : Rule.values()) {
            ByteArrayOutputStream section = new ByteArrayOutputStream();
            try (OutputStream packed = new GZIPOutputStream(section)) {
                packed.write(encode(networks.apply(rule)));
            }
            out.writeInt(section.size());
            section.writeTo(out);
        }
    }

    private static byte[] section(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > LONGEST_SECTION) {
            throw new IOException(TEXT.get("damaged"));
        }
        return in.readNBytes(length);
    }

    private static Network decode(ByteBuffer bytes) throws IOException {
        List<Head> heads = List.of(new Head(), new Head());
        if (bytes.remaining() != length(heads.get(0))) {
            throw new IOException(TEXT.get("damaged"));
        }
        byte[] rows = new byte[Network.BLANK];
        FloatBuffer numbers = bytes.get(rows).asFloatBuffer();
        heads.forEach(head -> head.parts().forEach(numbers::get));
        return new Network(rows, heads);
    }

    private static byte[] encode(Network network) {
        ByteBuffer bytes = ByteBuffer.allocate(length(network.head(Board.BLACK)));
        for (int index = 0; index < Network.BLANK; index++) {
            bytes.put((byte) network.rows[index]);
        }
        FloatBuffer numbers = bytes.asFloatBuffer();
        network.head(Board.BLACK).parts().forEach(numbers::put);
        network.head(Board.WHITE).parts().forEach(numbers::put);
        return bytes.array();
    }

    private static int length(Head head) {
        return Network.BLANK
                + 2
                        * Float.BYTES
                        * head.parts().stream().mapToInt(part -> part.length).sum();
    }
}
