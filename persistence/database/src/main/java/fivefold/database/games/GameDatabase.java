package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.database.sqlite.VersionedFile;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Limits;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.json.JsonPieces;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.lessons.Departure;
import fivefold.study.review.ReviewedGame;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A file of games, which the first import creates. Several programs may use it at once; an instance serves one thread. */
public final class GameDatabase implements AutoCloseable {
    static final Messages TEXT = Messages.of(GameDatabase.class);

    private final VersionedFile file;
    private final Catalogue catalogue;

    /** If the file is of an earlier version, its first use tells {@code migrating} of each hundredth that is done, up to 1. */
    public GameDatabase(Path file, DoubleConsumer migrating) {
        this(file, migrating, new Catalogue());
    }

    /** For one who opens the same file again and again. */
    public GameDatabase(Path file, DoubleConsumer migrating, Catalogue catalogue) {
        this.file = GameSchema.open(file, migrating);
        this.catalogue = catalogue;
    }

    /** What to tell the user meanwhile. */
    public static String migrationNews(double share) {
        return TEXT.get("migrating", share);
    }

    /** The collection that is used unless another is named. */
    public static Path usualFile(Path home) {
        return home.resolve("games.sqlite");
    }

    /** Finds the position under any rotation, mirror and move order, in the games that pass a filter. */
    public Exploration explore(Position position, Filter filter, int mostGames) throws RecordException {
        return file.read(Exploration.none(position), connection -> {
            if (filter.equals(Filter.ALL)) {
                return PositionLookUp.explore(connection, position, game -> true, mostGames);
            }
            BitSet wanted = new BitSet();
            catalogue.select(connection, filter).rows().forEach(row -> wanted.set(row.id()));
            return PositionLookUp.explore(connection, position, wanted::get, mostGames);
        });
    }

    /** A date that cannot be read is a {@link GameException}. */
    public FilteredGames select(Filter filter) throws RecordException {
        return file.read(FilteredGames.of(filter, null, List.of()), connection -> catalogue.select(connection, filter));
    }

    /** The rule that most of a filter's games have, for one who asks under a rule that none has; otherwise null. */
    public @Nullable Rule usualRuleInsteadOf(Rule asked, Filter filter) throws RecordException {
        if (filter.equals(Filter.ALL)
                && file.read(false, connection -> rulesIn(connection).contains(asked))) {
            return null;
        }
        Map<Rule, Long> counts = filter.equals(Filter.ALL)
                ? file.read(Map.of(), GameRows::countsByRule)
                : select(filter).rows().stream()
                        .collect(Collectors.groupingBy(GameRow::rule, TreeMap::new, Collectors.counting()));
        return counts.isEmpty() || counts.containsKey(asked)
                ? null
                : Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    /** The names under which the user plays. */
    public List<String> myNames() throws RecordException {
        return file.read(List.of(), GameDatabase::myNames);
    }

    /** Leaves out blank names, and those that differ from an earlier one only in case, accents or the order of words. */
    public void setMyNames(List<String> names) throws RecordException {
        file.write(connection -> {
            Sql.change(connection, "DELETE FROM my_names");
            Set<String> seen = new HashSet<>(Set.of(""));
            for (String name : names) {
                if (seen.add(GameEntry.wordsOf(name))) {
                    Sql.change(connection, "INSERT INTO my_names VALUES (?)", name.strip());
                }
            }
            return true;
        });
    }

    /** The games of these rows, in their order. A cancellation is thrown. */
    public Study studyOf(List<GameRow> rows, Progress progress) throws RecordException {
        List<Chapter> games = new ArrayList<>();
        long moves = 0;
        for (GameRow row : rows) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            progress.report((double) games.size() / rows.size());
            Chapter game = game(row.id());
            games.add(game);
            moves += game.root().movesBelow();
            if (moves > Limits.MOVES) {
                throw new RecordException(TEXT.get("tooMany", rows.size(), Limits.MOVES));
            }
        }
        if (games.isEmpty()) {
            throw new RecordException(TEXT.get("noGames"));
        }
        return new Study(games, Extras.NONE);
    }

    /** The whole game with the comments and variations of every copy that was imported. */
    public Chapter game(int id) throws RecordException {
        return find(id).orElseThrow(() -> new RecordException(TEXT.get("gone")));
    }

    /** The same for a game that may have been removed. */
    public Optional<Chapter> find(int id) throws RecordException {
        return file.read(Optional.empty(), connection -> recordOf(connection, id));
    }

    /** The ids of those of these games that hold a review, whole or not. */
    public Set<Integer> reviewedAmong(List<GameRow> rows) throws RecordException {
        String reviewed = """
                SELECT id FROM records
                WHERE id IN (SELECT value FROM json_each(?)) AND instr(CAST(json AS TEXT), '"review"')""";
        String ids = rows.stream().map(GameRow::id).toList().toString();
        return Set.copyOf(
                file.read(List.of(), connection -> Sql.select(connection, reviewed, row -> row.getInt(1), ids)));
    }

    /** Puts a review into a stored game, unless that has been removed meanwhile. */
    public void store(int id, ReviewedGame review) throws RecordException {
        file.write(connection -> {
            Chapter game = recordOf(connection, id).orElse(null);
            if (game != null && review.sharedLength(game) == review.length()) {
                Chapter reviewed = new LibraryEdit.StoreReview(Cursor.START, 0, review)
                        .applyTo(Study.of(game))
                        .chapter();
                Sql.change(connection, "UPDATE records SET json = ? WHERE id = ?", Batch.json(reviewed), id);
            }
            return true;
        });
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
            while (ply > 0 && PositionLookUp.count(connection, entry.keys().get(ply)) <= own) {
                ply--;
            }
            return ply;
        });
        return Departure.fromDatabase(game, lastKnown);
    }

    /** Stores a game that has just ended, in place of any earlier ending of it that was taken back. */
    public void add(GameEndings.Ended ended) throws RecordException {
        file.write(connection -> {
            if (ended.takenBack() != null) {
                try (Duplicates duplicates = new Duplicates(connection)) {
                    Duplicates.Copy copy = duplicates.copyOf(GameEntry.of(ended.takenBack()), Set.of());
                    remove(connection, copy == null ? List.of() : List.of(copy.id()));
                }
            }
            return add(connection, List.of(ended.game()), () -> {});
        });
    }

    /** Takes games out, all or none. */
    public void remove(List<Integer> ids) throws RecordException {
        file.write(connection -> {
            remove(connection, ids);
            return true;
        });
    }

    @Override
    public void close() throws RecordException {
        file.close();
    }

    /** Stores the games, all or none, and says what became of each. */
    List<Batch.Effect> add(List<Chapter> games, Runnable eachGame) throws RecordException {
        return file.write(connection -> add(connection, games, eachGame));
    }

    private static List<Batch.Effect> add(Connection connection, List<Chapter> games, Runnable eachGame)
            throws SQLException, IOException, RecordException {
        List<Batch.Effect> effects = new ArrayList<>();
        try (Batch batch = new Batch(connection)) {
            for (Chapter game : games) {
                eachGame.run();
                effects.add(batch.store(game, 1));
            }
            batch.finish();
        }
        return effects;
    }

    private static void remove(Connection connection, List<Integer> ids)
            throws SQLException, IOException, RecordException {
        for (int id : ids) {
            Optional<Chapter> game = recordOf(connection, id);
            if (game.isPresent()) {
                PositionRows.remove(connection, id, GameEntry.of(game.get()));
                deleteRows(connection, id);
            }
        }
        Catalogue.outdate(connection);
    }

    static List<String> myNames(Connection connection) throws SQLException {
        return GameSchema.isUpToDate(connection)
                ? Sql.select(connection, "SELECT name FROM my_names ORDER BY rowid", row -> row.getString(1))
                : List.of();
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
}
