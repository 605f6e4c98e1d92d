package fivefold.database.games;

import fivefold.game.study.Chapter;
import fivefold.game.study.Limits;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Loaded;
import fivefold.records.files.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** Brings files, folders and archives into the collection. What cannot be read is listed, and the rest goes in. */
public final class Importer {
    /** A larger tree is a library. */
    public static final int MOST_MOVES = 20_000;

    /** What a kill or a cancellation can cost. */
    private static final int BATCH = 16_384;
    /** Of the time for one file. */
    private static final double SHARE_OF_READING = 0.15;

    private final GameDatabase database;
    private final Progress progress;
    private final List<Chapter> waiting = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private long movesWaiting;
    private final Map<Batch.Effect, Integer> effects = new EnumMap<>(Batch.Effect.class);
    private double from;
    private double to;

    /** Reads one file, salvaging what it can. */
    public interface Reader {
        Loaded read(Path file, Progress progress) throws RecordException;
    }

    /**
     * What came of an import.
     *
     * @param updated the copies of stored games that added something to them
     * @param duplicates those that added nothing
     * @param faults the files and games that did not go in, or not whole
     * @param warnings what the formats had to guess, change or leave out
     */
    public record Account(
            int added, int updated, int duplicates, List<String> faults, List<String> warnings, boolean cancelled) {
        public String sentence() {
            return GameDatabase.TEXT.get(cancelled ? "account.cancelled" : "account", added, duplicates, updated);
        }
    }

    public Importer(GameDatabase database, Progress progress) {
        this.database = database;
        this.progress = progress;
    }

    /** A fault of the collection itself is thrown. Batches that were complete by then stay. */
    public Account run(List<Path> files, Reader reader) throws RecordException {
        try {
            // A collection that cannot be written is better found out before the reading.
            database.add(List.of(), () -> {});
            for (int index = 0; index < files.size(); index++) {
                double start = (double) index / files.size();
                double read = start + SHARE_OF_READING / files.size();
                from = start;
                to = read;
                List<Chapter> games = gamesIn(files.get(index), reader);
                queue(games, read, (index + 1.0) / files.size());
            }
            store();
            return account(false);
        } catch (CancellationException stopped) {
            return account(true);
        }
    }

    /** The same for the chapters of a record that is open. */
    public Account run(String name, Study record) throws RecordException {
        try {
            queue(gamesIn(name, record), 0, 1);
            return account(false);
        } catch (CancellationException stopped) {
            return account(true);
        }
    }

    private List<Chapter> gamesIn(Path file, Reader reader) {
        String name = String.valueOf(file.getFileName());
        Loaded loaded;
        try {
            loaded = reader.read(file, new Progress() {
                @Override
                public void report(double fraction) {
                    advance(Math.max(0, fraction));
                }

                @Override
                public boolean cancelled() {
                    return progress.cancelled();
                }
            });
        } catch (RecordException fault) {
            faults.add(String.valueOf(fault.getMessage()));
            return List.of();
        }
        faults.addAll(loaded.damage());
        loaded.warnings().forEach(warning -> warnings.add(GameDatabase.TEXT.get("warning", name, warning)));
        return gamesIn(name, loaded.study());
    }

    private List<Chapter> gamesIn(String name, Study study) {
        List<Chapter> games = new ArrayList<>();
        for (int index = 0; index < study.chapters().size(); index++) {
            Chapter game = study.chapter(index);
            long moves = game.root().movesBelow();
            if (moves == 0 || moves > MOST_MOVES) {
                faults.add(GameDatabase.TEXT.get(moves == 0 ? "noMoves" : "library", name, index + 1, MOST_MOVES));
            } else {
                games.add(game);
            }
        }
        return games;
    }

    private void queue(List<Chapter> games, double start, double end) throws RecordException {
        for (int index = 0; index < games.size(); index++) {
            waiting.add(games.get(index));
            movesWaiting += games.get(index).root().movesBelow();
            boolean last = index == games.size() - 1;
            // Small files share a batch, since each commit waits for the disk.
            if (waiting.size() == BATCH || movesWaiting > Limits.MOVES / 10 || (last && end == 1)) {
                from = to;
                to = start + (end - start) * (index + 1) / games.size();
                store();
            }
        }
        from = to;
    }

    private void store() throws RecordException {
        int[] done = {0};
        if (!waiting.isEmpty()) {
            database.add(waiting, () -> advance((double) done[0]++ / waiting.size()))
                    .forEach(effect -> effects.merge(effect, 1, Integer::sum));
        }
        waiting.clear();
        movesWaiting = 0;
    }

    private Account account(boolean cancelled) {
        return new Account(
                effects.getOrDefault(Batch.Effect.ADDED, 0),
                effects.getOrDefault(Batch.Effect.UPDATED, 0),
                effects.getOrDefault(Batch.Effect.DUPLICATE, 0),
                faults,
                warnings,
                cancelled);
    }

    private void advance(double share) {
        if (progress.cancelled()) {
            throw new CancellationException();
        }
        progress.report(from + (to - from) * share);
    }
}
