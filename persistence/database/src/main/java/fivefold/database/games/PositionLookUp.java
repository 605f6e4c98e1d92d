package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Result;
import fivefold.game.symmetry.RunningKey;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Finds the games that reached a position, from their visits alone. */
final class PositionLookUp {
    private interface VisitReader {
        void read(int game, int visit);
    }

    private PositionLookUp() {}

    /** Counts only the games whose ids are {@code wanted}. */
    static Exploration explore(Connection connection, Position position, IntPredicate wanted, int mostGames)
            throws SQLException, IOException, RecordException {
        RunningKey key = RunningKey.of(position);
        int[] counts = new int[Visits.OUTCOMES];
        List<Integer> latest = new ArrayList<>();
        visit(connection, key.key(), (game, visit) -> {
            if (wanted.test(game)) {
                counts[Visits.outcome(visit)]++;
                if (latest.size() < mostGames) {
                    latest.add(game);
                }
            }
        });
        List<GameRow> games = GameRows.where(connection, "id IN (SELECT value FROM json_each(?))", latest.toString());
        return tallied(
                position,
                key,
                counts,
                games.stream().sorted(GameColumn.LATEST_FIRST).toList());
    }

    static int count(Connection connection, PositionKey key) throws SQLException {
        int[] count = {0};
        visit(connection, key, (game, visit) -> count[0]++);
        return count[0];
    }

    /** The games that were imported last come first. */
    private static void visit(Connection connection, PositionKey key, VisitReader reader) throws SQLException {
        try (Sql select = new Sql(
                connection, "SELECT visits FROM positions WHERE shelf = ? AND position = ? ORDER BY first DESC")) {
            for (int shelf = GameDatabase.lastId(connection) >> Visits.SHELF_BITS; shelf >= 0; shelf--) {
                for (IntBuffer visits :
                        select.rows(row -> ByteBuffer.wrap(row.getBytes(1)).asIntBuffer(), shelf, key.value())) {
                    for (int index = visits.limit() - 1; index >= 0; index--) {
                        int visit = visits.get(index);
                        reader.read((shelf << Visits.SHELF_BITS) | Visits.placeOnShelf(visit), visit);
                    }
                }
            }
        }
    }

    private static Exploration tallied(Position position, RunningKey key, int[] counts, List<GameRow> games) {
        Results total = Results.NONE;
        Map<Move, Results> byMove = new LinkedHashMap<>();
        for (int outcome = 0; outcome < counts.length; outcome++) {
            if (counts[outcome] > 0) {
                Result result = Visits.result(outcome);
                Move stored = Visits.move(outcome, position.size());
                total = total.plus(result, counts[outcome]);
                if (stored != null) {
                    Move move = key.seen(stored);
                    byMove.put(move, byMove.getOrDefault(move, Results.NONE).plus(result, counts[outcome]));
                }
            }
        }
        List<Exploration.Played> moves = byMove.entrySet().stream()
                .map(entry -> new Exploration.Played(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(played -> -played.results().games()))
                .toList();
        return new Exploration(position, total, moves, games);
    }
}
