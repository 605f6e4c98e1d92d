package fivefold.training.games;

import fivefold.game.Point;
import fivefold.game.Result;
import fivefold.game.Rule;
import java.io.BufferedInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/** A file of games: one gzip stream of {@code FVSP}, a version, and the games' fields in order, big-endian. */
public final class GameFile {
    private static final int MAGIC = 0x46565350;
    private static final int VERSION = 1;
    private static final List<Rule> RULES = List.of(Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU, Rule.CARO);
    private static final List<Result> RESULTS = List.of(Result.BLACK, Result.WHITE, Result.DRAW);

    private GameFile() {}

    public static void write(List<PlayedGame> games, Path file) throws IOException {
        WholeFile.write(file, bytes -> {
            try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(bytes))) {
                out.writeInt(MAGIC);
                out.writeInt(VERSION);
                out.writeInt(games.size());
                for (PlayedGame game : games) {
                    write(game, out);
                }
            }
        });
    }

    public static List<PlayedGame> read(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                DataInputStream in = new DataInputStream(new BufferedInputStream(new GZIPInputStream(bytes)))) {
            if (in.readInt() != MAGIC || in.readInt() != VERSION) {
                throw new IOException(file + " is not a file of games in version " + VERSION);
            }
            List<PlayedGame> games = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                games.add(readGame(in));
            }
            // The checksum is only compared at the stream's end.
            in.readAllBytes();
            return games;
        } catch (EOFException | ZipException | IndexOutOfBoundsException | IllegalArgumentException damage) {
            throw new IOException(file + " is damaged", damage);
        }
    }

    private static void write(PlayedGame game, DataOutput out) throws IOException {
        out.writeByte(RULES.indexOf(game.rule()));
        out.writeByte(game.size());
        out.writeByte(game.result() == null ? -1 : RESULTS.indexOf(game.result()));
        out.writeShort(game.moves().size());
        for (Point move : game.moves()) {
            write(move, out);
        }
        out.writeShort(game.labels().size());
        for (SearchLabel label : game.labels()) {
            out.writeShort(label.estimate());
            out.writeByte(label.depth());
            out.writeInt(label.nodes());
            out.writeByte(label.moves().size());
            for (ScoredMove scored : label.moves()) {
                write(scored.move(), out);
                out.writeShort(scored.value());
            }
        }
    }

    private static PlayedGame readGame(DataInput in) throws IOException {
        Rule rule = RULES.get(in.readByte());
        int size = in.readByte();
        int result = in.readByte();
        List<Point> moves = new ArrayList<>();
        for (int left = in.readShort(); left > 0; left--) {
            moves.add(readPoint(in));
        }
        List<SearchLabel> labels = new ArrayList<>();
        for (int left = in.readShort(); left > 0; left--) {
            labels.add(readLabel(in));
        }
        return new PlayedGame(
                rule, size, List.copyOf(moves), List.copyOf(labels), result < 0 ? null : RESULTS.get(result));
    }

    private static SearchLabel readLabel(DataInput in) throws IOException {
        int estimate = in.readShort();
        int depth = in.readByte();
        int nodes = in.readInt();
        List<ScoredMove> moves = new ArrayList<>();
        for (int left = in.readByte(); left > 0; left--) {
            moves.add(new ScoredMove(readPoint(in), in.readShort()));
        }
        return new SearchLabel(estimate, depth, nodes, List.copyOf(moves));
    }

    private static void write(Point point, DataOutput out) throws IOException {
        out.writeByte(point.column());
        out.writeByte(point.row());
    }

    private static Point readPoint(DataInput in) throws IOException {
        return Point.of(in.readByte(), in.readByte());
    }
}
