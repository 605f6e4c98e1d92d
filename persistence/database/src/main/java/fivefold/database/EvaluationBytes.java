package fivefold.database;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * An evaluation as one value of a row: a checksum, the position in full, then the effort and the lines. SQLite notices
 * no damage inside a value, and a key alone may be another position's.
 */
final class EvaluationBytes {
    private static final int PROVEN = 1;
    private static final int VISITS = 2;
    private static final int POLICY = 4;

    private EvaluationBytes() {}

    static byte[] of(Evaluation evaluation, Position position) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(0);
            out.writeUTF(Ids.of(position.rule()));
            out.writeByte(position.size());
            out.writeBoolean(position.toMove() == Side.BLACK);
            writePoints(out, position.stones(Side.BLACK));
            writePoints(out, position.stones(Side.WHITE));
            out.writeUTF(evaluation.engine());
            out.writeInt(evaluation.depth());
            out.writeLong(evaluation.nodes());
            out.writeLong(evaluation.time().toNanos());
            out.writeShort(evaluation.lines().size());
            for (Candidate line : evaluation.lines()) {
                writeLine(out, line);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        byte[] value = bytes.toByteArray();
        return ByteBuffer.wrap(value).putInt(checksumOf(value)).array();
    }

    /** Null if the bytes are damaged or are for another position. */
    static @Nullable Evaluation read(byte @Nullable [] value, Position position) {
        if (value == null || value.length < Integer.BYTES) {
            return null;
        }
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(value))) {
            if (in.readInt() != checksumOf(value) || !describes(in, position)) {
                return null;
            }
            String engine = in.readUTF();
            int depth = in.readInt();
            long nodes = in.readLong();
            Duration time = Duration.ofNanos(in.readLong());
            List<Candidate> lines = new ArrayList<>();
            for (int left = in.readUnsignedShort(); left > 0; left--) {
                lines.add(readLine(in, position.size()));
            }
            return new Evaluation(engine, depth, nodes, time, lines);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return null;
        }
    }

    private static boolean describes(DataInput in, Position position) throws IOException {
        return in.readUTF().equals(Ids.of(position.rule()))
                && in.readByte() == position.size()
                && in.readBoolean() == (position.toMove() == Side.BLACK)
                && readPoints(in, position.size()).equals(position.stones(Side.BLACK))
                && readPoints(in, position.size()).equals(position.stones(Side.WHITE));
    }

    private static void writeLine(DataOutput out, Candidate line) throws IOException {
        writePoints(out, line.pv());
        out.writeShort(line.depth());
        out.writeByte((line.score() instanceof Score.Proven ? PROVEN : 0)
                | (line.visits().isPresent() ? VISITS : 0)
                | (line.policy().isPresent() ? POLICY : 0));
        if (line.score() instanceof Score.Proven proven) {
            out.writeShort(proven.plies());
        } else {
            out.writeInt(line.score().value());
            out.writeDouble(line.score().winRate());
        }
        if (line.visits().isPresent()) {
            out.writeLong(line.visits().getAsLong());
        }
        if (line.policy().isPresent()) {
            out.writeDouble(line.policy().getAsDouble());
        }
    }

    private static Candidate readLine(DataInput in, int size) throws IOException {
        List<Point> moves = readPoints(in, size);
        int depth = in.readUnsignedShort();
        int flags = in.readByte();
        return new Candidate(
                moves,
                (flags & PROVEN) != 0
                        ? new Score.Proven(in.readShort())
                        : new Score.Estimate(in.readInt(), in.readDouble()),
                depth,
                (flags & VISITS) != 0 ? OptionalLong.of(in.readLong()) : OptionalLong.empty(),
                (flags & POLICY) != 0 ? OptionalDouble.of(in.readDouble()) : OptionalDouble.empty());
    }

    private static void writePoints(DataOutput out, List<Point> points) throws IOException {
        out.writeShort(points.size());
        for (Point point : points) {
            out.writeByte(point.column());
            out.writeByte(point.row());
        }
    }

    private static List<Point> readPoints(DataInput in, int size) throws IOException {
        List<Point> points = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            points.add(Point.of(Objects.checkIndex(in.readByte(), size), Objects.checkIndex(in.readByte(), size)));
        }
        return points;
    }

    private static int checksumOf(byte[] value) {
        CRC32 checksum = new CRC32();
        checksum.update(value, Integer.BYTES, value.length - Integer.BYTES);
        return (int) checksum.getValue();
    }
}
