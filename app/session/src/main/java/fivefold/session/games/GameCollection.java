package fivefold.session.games;

import fivefold.database.games.Catalogue;
import fivefold.database.games.Filter;
import fivefold.database.games.GameDatabase;
import fivefold.database.games.GameEndings;
import fivefold.database.games.GameRow;
import fivefold.database.games.Importer;
import fivefold.database.players.OpeningGroup;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.files.RecordFiles;
import fivefold.session.events.Notices;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Sequence;
import fivefold.session.tasks.Work;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.lessons.Departure;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's game collection. Each piece of work opens it anew, so any thread may have one. For the UI thread. */
public final class GameCollection {
    private static final Messages TEXT = Messages.of(GameCollection.class);

    private final Scheduler scheduler;
    private final Signal changed = new Signal();
    private final Signal filtered = new Signal();
    private final Catalogue catalogue = new Catalogue();
    private final Sequence writes = new Sequence();
    private final Notices notices;
    private final Path file;
    private final OpenRecords openRecords;
    private Filter filter = Filter.ALL;

    /** Work on the collection. */
    public interface Query<T> {
        T run(GameDatabase games, Progress progress) throws RecordException;
    }

    public GameCollection(Scheduler scheduler, Path file, OpenRecords openRecords, Notices notices) {
        this.scheduler = scheduler;
        this.notices = notices;
        this.file = file;
        this.openRecords = openRecords;
    }

    /** Fires when games have been added or removed, or the user's names have changed. */
    public Signal changed() {
        return changed;
    }

    /** Which games the list, the Explorer and the profile are about. */
    public Filter filter() {
        return filter;
    }

    public void setFilter(Filter other) {
        if (!other.equals(filter)) {
            filter = other;
            filtered.fire();
        }
    }

    /** Fires when the filter has changed. */
    public Signal filtered() {
        return filtered;
    }

    public <T> Work<T> work(Query<T> query) {
        return progress -> {
            try (GameDatabase games = new GameDatabase(file, this::tellOfMigration, catalogue)) {
                return query.run(games, progress);
            }
        };
    }

    /** Opens a copy of a game: at a position that it reaches, turned to match that, or else at its start. */
    public void open(GameRow row, @Nullable Position reached) {
        scheduler
                .run(TEXT.get("opening"), work((games, progress) -> games.game(row.id())))
                .onResult(game -> open(game, row, reached));
    }

    /** Other work may have found the file locked meanwhile, so at the end all ask again. */
    private void tellOfMigration(double share) {
        scheduler.ui().execute(() -> {
            notices.inform(GameDatabase.migrationNews(share));
            if (share == 1) {
                changed.fire();
            }
        });
    }

    private void open(Chapter game, GameRow row, @Nullable Position reached) {
        int ply = reached == null ? 0 : Math.max(0, Departure.keysOf(game).indexOf(reached.key()));
        Cursor cursor = Cursor.START.withPath(game.mainLineEnd().prefix(ply));
        List<Symmetry> turns =
                reached == null ? List.of() : Symmetries.between(game.positionAt(cursor.path()), reached);
        Study study = turns.isEmpty()
                ? Study.of(game)
                : new ChapterEdit.Transform(cursor, turns.get(0))
                        .applyTo(Study.of(game))
                        .study();
        Document copy =
                Document.untitled(game.heading().isEmpty() ? TEXT.get("game", row.id()) : game.heading(), study);
        copy.moveTo(cursor);
        openRecords.open(copy);
    }

    /** Opens a board on which an opening has been played. */
    public void open(OpeningGroup opening) {
        Document board = Document.untitled(opening.title(), Study.of(opening.chapter()));
        board.go(Step.END);
        openRecords.open(board);
    }

    /** Adds the chapters of a record as they are now. */
    public Pending<Importer.Account> add(Document document) {
        String name = document.name();
        Study record = document.kept().study();
        return scheduler
                .run(TEXT.get("adding"), work((games, progress) -> new Importer(games, progress).run(name, record)))
                .onEnd(changed::fire);
    }

    /** Adds a game that has just ended, without holding up the next one. */
    void add(GameEndings.Ended ended) {
        Work<Boolean> adding = work((games, progress) -> {
            games.add(ended);
            return true;
        });
        writes.add(() -> scheduler
                .start(TEXT.get("adding"), adding)
                .onFailure(failure -> notices.warn(TEXT.get("unstored", scheduler.explain(failure))))
                .onEnd(changed::fire));
    }

    public Pending<List<String>> myNames() {
        return scheduler.run(TEXT.get("names"), work((games, progress) -> games.myNames()));
    }

    public void setMyNames(List<String> names) {
        Work<Boolean> setting = work((games, progress) -> {
            games.setMyNames(names);
            return true;
        });
        scheduler.run(TEXT.get("names"), setting).onEnd(changed::fire);
    }

    /** Writes all games that pass the filter, in the format that the file's name asks for. */
    public Work<Optional<Path>> export(Path target, Comparator<GameRow> order, RecordFiles files) {
        Filter chosen = filter;
        return work((games, progress) -> {
            List<GameRow> rows =
                    games.select(chosen).rows().stream().sorted(order).toList();
            return files.write(games.studyOf(rows, progress), target, progress);
        });
    }

    public void remove(List<GameRow> rows) {
        List<Integer> ids = rows.stream().map(GameRow::id).toList();
        Work<List<Integer>> removal = work((games, progress) -> {
            games.remove(ids);
            return ids;
        });
        scheduler.run(TEXT.get("remove.title"), removal).onEnd(changed::fire);
    }
}
