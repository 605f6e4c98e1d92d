package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.database.sqlite.VersionedFile;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.symmetry.RunningKey;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import fivefold.study.lessons.Departure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A file of games, which the first import creates. Several programs may use it at once; an instance serves one thread. */
public final class GameDatabase implements AutoCloseable {
    static final Messages TEXT = Messages.of(GameDatabase.class);

    private final VersionedFile file;

    /** How many games a filter lets through, and the latest of them. */
    public record Found(int count, List<GameRow> latest) {}

    private interface VisitReader {
        void read(int shelf, int visit);
    }

    /** If the file is of an earlier version, its first use tells {@code migrating} of each hundredth that is done, up to 1. */
    public GameDatabase(Path file, DoubleConsumer migrating) {
        this.file = GameSchema.open(file, migrating);
    }

    /** What to tell the user meanwhile. */
    public static String migrationNews(double share) {
        return TEXT.get("migrating", share);
    }

    /** The collection that is used unless another is named. */
    public static Path usualFile(Path home) {
        return home.resolve("games.sqlite");
    }

    /** Finds the position under any rotation, mirror and move order. */
    public Exploration explore(Position position, int mostGames) throws RecordException {
        RunningKey key = RunningKey.of(position);
        return file.read(Exploration.none(position), connection -> {
            int[] counts = new int[Visits.OUTCOMES];
            List<Integer> latest = new ArrayList<>();
            visit(connection, key.key(), (shelf, visit) -> {
                counts[Visits.outcome(visit)]++;
                if (latest.size() < mostGames) {
                    latest.add((shelf << Visits.SHELF_BITS) | Visits.placeOnShelf(visit));
                }
            });
            List<GameRow> games = Sql.select(
                    connection,
                    "SELECT " + GameRow.COLUMNS
                            + " FROM games WHERE id IN (SELECT value FROM json_each(?)) ORDER BY date DESC, id DESC",
                    GameRow::read,
                    latest.toString());
            return tallied(position, key, counts, games);
        });
    }

    public Found list(Filter filter, int most) throws RecordException {
        Filter.Condition condition = filter.condition();
        Object[] values = condition.values().toArray();
        String source = " FROM games WHERE " + condition.text();
        return file.read(
                new Found(0, List.of()),
                connection -> new Found(
                        Sql.select(connection, "SELECT count(*)" + source, row -> row.getInt(1), values)
                                .get(0),
                        Sql.select(
                                connection,
                                "SELECT " + GameRow.COLUMNS + source + " ORDER BY date DESC, id DESC LIMIT " + most,
                                GameRow::read,
                                values)));
    }

    /** The rule that most games have, for one who asks under a rule that none has; otherwise null. */
    public @Nullable Rule usualRuleInsteadOf(Rule asked) throws RecordException {
        if (file.read(false, connection -> rulesIn(connection).contains(asked))) {
            return null;
        }
        List<String> ids = file.read(
                List.of(),
                connection -> Sql.select(
                        connection,
                        "SELECT rule FROM games GROUP BY rule ORDER BY count(*) DESC LIMIT 1",
                        row -> row.getString(1)));
        return ids.isEmpty() ? null : Ids.find(Rule.class, ids.get(0));
    }

    /** The whole game with the comments and variations of every copy that was imported. */
    public Chapter game(int id) throws RecordException {
        return file.read(Optional.<Chapter>empty(), connection -> recordOf(connection, id))
                .orElseThrow(() -> new RecordException(TEXT.get("gone")));
    }

    /** Where a game parts from all the others, whether or not it is stored itself. */
    public @Nullable Departure departureOf(Chapter game) throws RecordException {
        GameEntry entry = GameEntry.of(game);
        int lastKnown = file.read(0, connection -> {
            int own;
            try (Duplicates duplicates = new Duplicates(connection)) {
                own = duplicates.holds(entry) ? 1 : 0;
            }
            int ply = entry.moves().size();
            while (ply > 0 && count(connection, entry.keys().get(ply)) <= own) {
                ply--;
            }
            return ply;
        });
        return Departure.fromDatabase(game, lastKnown);
    }

    /** Takes games out, all or none. */
    public void remove(List<Integer> ids) throws RecordException {
        file.write(connection -> {
            for (int id : ids) {
                Optional<Chapter> game = recordOf(connection, id);
                if (game.isPresent()) {
                    PositionRows.remove(connection, id, GameEntry.of(game.get()));
                    deleteRows(connection, id);
                }
            }
            return true;
        });
    }

    @Override
    public void close() throws RecordException {
        file.close();
    }

    /** Stores the games, all or none, and says what became of each. */
    List<Batch.Effect> add(List<Chapter> games, Runnable eachGame) throws RecordException {
        return file.write(connection -> {
            List<Batch.Effect> effects = new ArrayList<>();
            try (Batch batch = new Batch(connection)) {
                for (Chapter game : games) {
                    eachGame.run();
                    effects.add(batch.store(game, 1));
                }
                batch.finish();
            }
            return effects;
        });
    }

    static int lastId(Connection connection) throws SQLException {
        return Sql.select(connection, "SELECT max(id) FROM games", row -> row.getInt(1))
                .get(0);
    }

    static Set<Rule> rulesIn(Connection connection) throws SQLException {
        Set<Rule> rules = EnumSet.noneOf(Rule.class);
        try (Sql any = new Sql(connection, "SELECT 1 FROM games WHERE rule = ? LIMIT 1")) {
            for (Rule rule : Rule.values()) {
                rules.addAll(any.rows(row -> rule, Ids.of(rule)));
            }
        }
        return rules;
    }

    /** Leaves the game's visits to positions. */
    static void deleteRows(Connection connection, int id) throws SQLException {
        Sql.change(connection, "DELETE FROM games WHERE id = ?", id);
        Sql.change(connection, "DELETE FROM records WHERE id = ?", id);
    }

    static Optional<Chapter> recordOf(Connection connection, int id) throws SQLException, IOException, RecordException {
        List<byte[]> json = Sql.select(connection, "SELECT json FROM records WHERE id = ?", row -> row.getBytes(1), id);
        return json.isEmpty()
                ? Optional.empty()
                : Optional.of(JsonPieces.readStudy(json.get(0)).chapter(0));
    }

    private static int count(Connection connection, PositionKey key) throws SQLException {
        int[] count = {0};
        visit(connection, key, (shelf, visit) -> count[0]++);
        return count[0];
    }

    /** The games that were imported last come first. */
    private static void visit(Connection connection, PositionKey key, VisitReader reader) throws SQLException {
        try (Sql select = new Sql(
                connection, "SELECT visits FROM positions WHERE shelf = ? AND position = ? ORDER BY first DESC")) {
            for (int shelf = lastId(connection) >> Visits.SHELF_BITS; shelf >= 0; shelf--) {
                for (IntBuffer visits :
                        select.rows(row -> ByteBuffer.wrap(row.getBytes(1)).asIntBuffer(), shelf, key.value())) {
                    for (int index = visits.limit() - 1; index >= 0; index--) {
                        reader.read(shelf, visits.get(index));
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
