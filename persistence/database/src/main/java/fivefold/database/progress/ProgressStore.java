package fivefold.database.progress;

import static java.util.Objects.requireNonNull;

import fivefold.database.sqlite.Sql;
import fivefold.database.sqlite.VersionedFile;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.RepertoireSource;
import fivefold.study.text.PositionText;
import java.net.URI;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The progress of all who learn at this computer. A memory belongs to a position and not to a place in a file, so it
 * outlasts any edit of a study. For one thread at a time.
 */
public final class ProgressStore implements AutoCloseable {
    private static final Messages TEXT = Messages.of(ProgressStore.class);
    /** "5fpr". */
    private static final int APPLICATION = 0x35667072;

    private static final List<String> VERSION_1 =
            List.of("CREATE TABLE learners (name TEXT PRIMARY KEY)", """
            CREATE TABLE repertoires (
              learner TEXT NOT NULL,
              file TEXT NOT NULL,          -- a URI
              side TEXT NOT NULL,
              branch TEXT NOT NULL,        -- rule, size and stones; empty for a whole record
              name TEXT NOT NULL,
              PRIMARY KEY (learner, file, side, branch))""", """
            CREATE TABLE memories (
              learner TEXT NOT NULL,
              deck TEXT NOT NULL,
              position INTEGER NOT NULL,   -- PositionKey
              stability REAL NOT NULL,
              difficulty REAL NOT NULL,
              reviewed INTEGER NOT NULL,   -- seconds since 1970, like all times here
              due INTEGER NOT NULL,
              reviews INTEGER NOT NULL,
              lapses INTEGER NOT NULL,
              PRIMARY KEY (learner, deck, position)) WITHOUT ROWID""", """
            CREATE TABLE results (
              learner TEXT NOT NULL,
              lesson TEXT NOT NULL,
              questions INTEGER NOT NULL,
              question INTEGER NOT NULL,   -- PositionKey
              title TEXT NOT NULL,
              hints INTEGER NOT NULL,
              wrong TEXT NOT NULL,
              unaided INTEGER NOT NULL,
              solved INTEGER NOT NULL,
              time INTEGER NOT NULL,
              PRIMARY KEY (learner, lesson, question))""");

    private static final String MEMORIES = "SELECT * FROM memories WHERE learner = ? AND deck = ?";
    private static final String RESULTS = "SELECT * FROM results WHERE learner = ?";

    /** A later attempt keeps the row's place, since the rating is replayed in the order of first attempts. */
    private static final String NOTE = """
            INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (learner, lesson, question) DO UPDATE SET
              questions = excluded.questions, title = excluded.title, solved = excluded.solved, time = excluded.time""";

    private final VersionedFile file;

    public ProgressStore(Path file) {
        this.file = new VersionedFile(
                file,
                new VersionedFile.Layout(APPLICATION, TEXT.get("kind"), List.of(VersionedFile.Step.of(VERSION_1))));
    }

    public List<String> learners() throws RecordException {
        return file.read(
                List.of(),
                connection -> Sql.select(
                        connection, "SELECT name FROM learners ORDER BY name COLLATE NOCASE", row -> row.getString(1)));
    }

    public LearnerProgress load(String name) throws RecordException {
        return file.read(LearnerProgress.fresh(name), connection -> {
            Map<Memory.Deck, Map<PositionKey, Memory>> decks = new EnumMap<>(Memory.Deck.class);
            for (Memory.Deck deck : Memory.Deck.values()) {
                Map<PositionKey, Memory> memories = new HashMap<>();
                Sql.select(
                                connection,
                                MEMORIES,
                                row -> Map.entry(new PositionKey(row.getLong("position")), memoryOf(row)),
                                name,
                                Ids.of(deck))
                        .forEach(entry -> memories.put(entry.getKey(), entry.getValue()));
                decks.put(deck, memories);
            }
            return new LearnerProgress(
                    name,
                    Sql.select(
                            connection,
                            "SELECT * FROM repertoires WHERE learner = ? ORDER BY rowid",
                            ProgressStore::plateOf,
                            name),
                    decks,
                    Sql.select(connection, RESULTS + " ORDER BY rowid", ProgressStore::resultOf, name));
        });
    }

    public void enrol(String learner) throws RecordException {
        write(learner, connection -> 0);
    }

    public void add(String learner, RepertoireSource repertoireSource) throws RecordException {
        write(
                learner,
                connection -> Sql.change(
                        connection,
                        "REPLACE INTO repertoires VALUES (?, ?, ?, ?, ?)",
                        learner,
                        repertoireSource.file().toUri().toString(),
                        Ids.of(repertoireSource.side()),
                        textOf(repertoireSource.branch()),
                        repertoireSource.name()));
    }

    /** Its memories stay, for when it is added again. */
    public void remove(String learner, RepertoireSource repertoireSource) throws RecordException {
        write(
                learner,
                connection -> Sql.change(
                        connection,
                        "DELETE FROM repertoires WHERE learner = ? AND file = ? AND side = ? AND branch = ?",
                        learner,
                        repertoireSource.file().toUri().toString(),
                        Ids.of(repertoireSource.side()),
                        textOf(repertoireSource.branch())));
    }

    /** Gives {@code review} the memory of a position, or null if there is none, and keeps what it makes of it. */
    public void review(
            String learner, Memory.Deck deck, PositionKey position, Function<@Nullable Memory, Memory> review)
            throws RecordException {
        write(learner, connection -> {
            List<Memory> before = Sql.select(
                    connection,
                    MEMORIES + " AND position = ?",
                    ProgressStore::memoryOf,
                    learner,
                    Ids.of(deck),
                    position.value());
            Memory after = review.apply(before.isEmpty() ? null : before.get(0));
            return Sql.change(
                    connection,
                    "REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    learner,
                    Ids.of(deck),
                    position.value(),
                    after.stability(),
                    after.difficulty(),
                    after.reviewed().getEpochSecond(),
                    after.due().getEpochSecond(),
                    after.reviews(),
                    after.lapses());
        });
    }

    public void note(String learner, Answered attempt) throws RecordException {
        write(learner, connection -> {
            List<Answered> before = Sql.select(
                    connection,
                    RESULTS + " AND lesson = ? AND question = ?",
                    ProgressStore::resultOf,
                    learner,
                    attempt.lesson(),
                    attempt.question().value());
            Answered result = before.isEmpty() ? attempt : before.get(0).then(attempt);
            return Sql.change(
                    connection,
                    NOTE,
                    learner,
                    result.lesson(),
                    result.questions(),
                    result.question().value(),
                    result.title(),
                    result.hints(),
                    Notation.spaced(result.wrong()),
                    result.unaided(),
                    result.solved(),
                    result.when().getEpochSecond());
        });
    }

    /** Drops a learner's answers to questions. Memories and repertoires stay. */
    public void forgetResults(String learner) throws RecordException {
        write(learner, connection -> Sql.change(connection, "DELETE FROM results WHERE learner = ?", learner));
    }

    @Override
    public void close() throws RecordException {
        file.close();
    }

    private void write(String learner, VersionedFile.Job<Integer> job) throws RecordException {
        file.write(connection -> {
            Sql.change(connection, "INSERT OR IGNORE INTO learners VALUES (?)", learner);
            return job.run(connection);
        });
    }

    private static Memory memoryOf(ResultSet row) throws SQLException {
        return new Memory(
                row.getDouble("stability"),
                row.getDouble("difficulty"),
                Instant.ofEpochSecond(row.getLong("reviewed")),
                Instant.ofEpochSecond(row.getLong("due")),
                row.getInt("reviews"),
                row.getInt("lapses"));
    }

    private static Answered resultOf(ResultSet row) throws SQLException {
        return new Answered(
                row.getString("lesson"),
                row.getInt("questions"),
                new PositionKey(row.getLong("question")),
                row.getString("title"),
                row.getInt("hints"),
                Notation.parsePoints(row.getString("wrong")),
                row.getBoolean("unaided"),
                row.getBoolean("solved"),
                Instant.ofEpochSecond(row.getLong("time")));
    }

    private static RepertoireSource plateOf(ResultSet row) throws SQLException {
        String[] branch = row.getString("branch").split(" ", 3);
        return new RepertoireSource(
                Path.of(URI.create(row.getString("file"))),
                requireNonNull(Ids.find(Side.class, row.getString("side"))),
                branch.length < 3
                        ? null
                        : PositionText.parse(
                                        branch[2],
                                        requireNonNull(Ids.find(Rule.class, branch[0])),
                                        Integer.parseInt(branch[1]))
                                .start(),
                row.getString("name"));
    }

    private static String textOf(@Nullable Position branch) {
        return branch == null ? "" : Ids.of(branch.rule()) + " " + branch.size() + " " + Notation.stones(branch);
    }
}
