package fivefold.engine.training;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.search.Teacher;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Score;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** A position from self-play with what a search made of it. Millions are held, so a move is one byte. */
final class Sample {
    static final int SIZE = Position.DEFAULT_SIZE;
    static final int POINTS = SIZE * SIZE;

    /** Places, which count row by row. */
    private final byte[] moves;

    final Rule rule;

    /** The search's, for the side to move. */
    final int score;

    /** The place of the search's move. */
    final int best;

    /** Whether the position lies beside the game's line, so that the rest of the game says nothing about it. */
    final boolean isDetour;

    Sample(Rule rule, List<Point> moves, Teacher.Label label, boolean isDetour) {
        this.rule = rule;
        this.moves = new byte[moves.size()];
        for (int index = 0; index < moves.size(); index++) {
            this.moves[index] = (byte) placeOf(Cells.of(moves.get(index)));
        }
        this.score = label.score();
        this.best = placeOf(label.best());
        this.isDetour = isDetour;
    }

    Sample(Rule rule, DataInput in) throws IOException {
        this.rule = rule;
        moves = new byte[in.readUnsignedByte()];
        in.readFully(moves);
        score = in.readShort();
        best = in.readUnsignedByte();
        isDetour = in.readBoolean();
    }

    void writeTo(DataOutput out) throws IOException {
        out.writeByte(moves.length);
        out.write(moves);
        out.writeShort(score);
        out.writeByte(best);
        out.writeBoolean(isDetour);
    }

    int length() {
        return moves.length;
    }

    int move(int index) {
        return Byte.toUnsignedInt(moves[index]);
    }

    int mover() {
        return moves.length % 2;
    }

    boolean isProven() {
        return Math.abs(score) > Score.WIN / 2;
    }

    /** Brings a board that began empty to this position. */
    void layOn(Board board) {
        int common = 0;
        while (common < Math.min(board.ply(), length()) && (board.stone(common) >>> 1) == cellOf(move(common))) {
            common++;
        }
        board.undoTo(common);
        while (board.ply() < length()) {
            board.play(cellOf(move(board.ply())));
        }
    }

    static int placeOf(int cell) {
        return Cells.row(cell) * SIZE + Cells.column(cell);
    }

    static int cellOf(int place) {
        return Cells.at(place % SIZE, place / SIZE);
    }
}
