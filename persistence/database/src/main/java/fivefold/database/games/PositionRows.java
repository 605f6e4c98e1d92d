package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.game.Move;
import fivefold.game.PositionKey;
import fivefold.study.library.TreeWalk;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Gathers the visits of games on one shelf, and writes them in the order of their keys, which is far the quickest. */
final class PositionRows {
    private static final String INSERT = "INSERT INTO positions VALUES (?, ?, ?, ?)";
    private static final int INDEX_BITS = 22;
    private static final long INDEX = (1 << INDEX_BITS) - 1;
    private static final int FULL = 1 << (INDEX_BITS - 1);
    private static final int FIRST_ROOM = 256;

    private long[] keys = new long[FIRST_ROOM];
    private int[] visits = new int[FIRST_ROOM];
    private int count;

    static void remove(Connection connection, int game, GameEntry entry) throws SQLException {
        record Row(int first, IntBuffer visits) {}
        int shelf = game >> Visits.SHELF_BITS;
        int place = Visits.placeOnShelf(Visits.of(game, null, null));
        try (Sql find = new Sql(
                        connection,
                        "SELECT first, visits FROM positions WHERE shelf = ? AND position = ? AND first <= ? ORDER BY first DESC LIMIT 1");
                Sql drop = new Sql(connection, "DELETE FROM positions WHERE shelf = ? AND position = ? AND first = ?");
                Sql insert = new Sql(connection, INSERT)) {
            for (PositionKey key : Set.copyOf(entry.keys())) {
                for (Row row : find.rows(
                        found -> new Row(
                                found.getInt(1),
                                ByteBuffer.wrap(found.getBytes(2)).asIntBuffer()),
                        shelf,
                        key.value(),
                        place)) {
                    ByteBuffer rest = ByteBuffer.allocate(row.visits.limit() * Integer.BYTES);
                    IntStream.range(0, row.visits.limit())
                            .map(row.visits::get)
                            .filter(visit -> Visits.placeOnShelf(visit) != place)
                            .forEach(rest::putInt);
                    drop.run(shelf, key.value(), row.first);
                    if (rest.position() > 0) {
                        insert.run(
                                shelf,
                                key.value(),
                                Visits.placeOnShelf(rest.getInt(0)),
                                Arrays.copyOf(rest.array(), rest.position()));
                    }
                }
            }
        }
    }

    void add(int game, GameEntry entry) {
        List<PositionKey> line = entry.keys();
        for (int ply = 0; ply < line.size(); ply++) {
            // After two passes a game is in the same position, and must not count twice.
            if (ply + 2 >= line.size() || !line.get(ply + 2).equals(line.get(ply))) {
                Move move = ply < entry.moves().size() ? entry.moves().get(ply) : null;
                append(line.get(ply).value(), Visits.of(game, move, entry.result()));
            }
        }
    }

    boolean isFull() {
        return count >= FULL;
    }

    void writeTo(Connection connection, int shelf) throws SQLException {
        // The low bits of each key give way to its index. Keys that differ only there get a few more rows.
        long[] order = new long[count];
        Arrays.setAll(order, index -> (keys[index] & ~INDEX) | index);
        Arrays.sort(order);
        ByteBuffer row = ByteBuffer.allocate(Visits.MOST_IN_A_ROW * Integer.BYTES);
        try (Sql insert = new Sql(connection, INSERT)) {
            for (int rank = 0; rank < count; rank++) {
                int index = (int) (order[rank] & INDEX);
                row.putInt(visits[index]);
                if (!row.hasRemaining() || rank + 1 == count || keys[(int) (order[rank + 1] & INDEX)] != keys[index]) {
                    TreeWalk.stopIfInterrupted();
                    insert.queue(
                            shelf,
                            keys[index],
                            Visits.placeOnShelf(row.getInt(0)),
                            Arrays.copyOf(row.array(), row.position()));
                    row.clear();
                }
            }
            insert.flush();
        }
        count = 0;
    }

    private void append(long key, int visit) {
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, 2 * count);
            visits = Arrays.copyOf(visits, 2 * count);
        }
        keys[count] = key;
        visits[count++] = visit;
    }
}
