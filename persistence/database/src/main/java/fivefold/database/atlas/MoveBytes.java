package fivefold.database.atlas;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Moves on the tournament board, at a byte each. In a tree, the number of its continuations follows each move. */
final class MoveBytes {
    private static final int SIZE = Position.DEFAULT_SIZE;
    private static final int PASS = SIZE * SIZE;

    private MoveBytes() {}

    static byte[] of(List<Point> points) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        points.forEach(point -> bytes.write(codeOf(point)));
        return bytes.toByteArray();
    }

    static byte[] of(Node tree) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Node node : tree.preorder()) {
            bytes.write(codeOf(node.move()));
            bytes.write(node.childCount());
        }
        return bytes.toByteArray();
    }

    static List<Point> points(byte[] bytes) throws SQLException {
        List<Point> points = new ArrayList<>(bytes.length);
        for (byte code : bytes) {
            points.add(pointOf(Byte.toUnsignedInt(code)));
        }
        return points;
    }

    static Node tree(byte[] bytes) throws SQLException {
        return node(ByteBuffer.wrap(bytes), 0);
    }

    private static Node node(ByteBuffer bytes, int depth) throws SQLException {
        if (bytes.remaining() < 2 || depth > 2 * PASS) {
            throw damage();
        }
        int code = Byte.toUnsignedInt(bytes.get());
        List<Node> children = new ArrayList<>();
        for (int left = Byte.toUnsignedInt(bytes.get()); left > 0; left--) {
            children.add(node(bytes, depth + 1));
        }
        return Node.of(code == PASS ? Move.PASS : pointOf(code), Notes.NONE, children);
    }

    private static int codeOf(Move move) {
        return move instanceof Point point ? point.column() * SIZE + point.row() : PASS;
    }

    private static Point pointOf(int code) throws SQLException {
        if (code >= PASS) {
            throw damage();
        }
        return Point.of(code / SIZE, code % SIZE);
    }

    private static SQLException damage() {
        return new SQLiteException("Not a list of moves", SQLiteErrorCode.SQLITE_CORRUPT);
    }
}
