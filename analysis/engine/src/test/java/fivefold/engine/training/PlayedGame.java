package fivefold.engine.training;

import fivefold.engine.builtin.board.Board;
import fivefold.game.Rule;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One game of self-play, as the samples taken from it in the order of play.
 *
 * @param blacksShare of the point: 0, ½ or 1
 */
record PlayedGame(Rule rule, float blacksShare, List<Sample> samples) {
    private static final int FORMAT = 1;

    static void write(List<PlayedGame> games, DataOutput out) throws IOException {
        out.writeByte(FORMAT);
        out.writeInt(games.size());
        for (PlayedGame game : games) {
            out.writeByte(game.rule.ordinal());
            out.writeFloat(game.blacksShare);
            out.writeShort(game.samples.size());
            for (Sample sample : game.samples) {
                sample.writeTo(out);
            }
        }
    }

    static List<PlayedGame> readAll(Path folder) throws IOException {
        List<PlayedGame> games = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(any -> any.toString().endsWith(".games"))
                    .sorted()
                    .toList()) {
                games.addAll(read(file));
            }
        }
        return games;
    }

    static List<PlayedGame> read(Path file) throws IOException {
        DataInput in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
        if (in.readByte() != FORMAT) {
            throw new IOException(file + " is not a file of games in format " + FORMAT);
        }
        List<PlayedGame> games = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Rule rule = Rule.values()[in.readByte()];
            float share = in.readFloat();
            List<Sample> samples = new ArrayList<>();
            for (int count = in.readShort(); count > 0; count--) {
                samples.add(new Sample(rule, in));
            }
            games.add(new PlayedGame(rule, share, samples));
        }
        return games;
    }

    float shareOf(int side) {
        return side == Board.BLACK ? blacksShare : 1 - blacksShare;
    }
}
