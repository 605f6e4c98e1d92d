package fivefold.session.games;

import fivefold.database.games.GameDatabase;
import fivefold.database.games.GameRow;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.session.events.Notices;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.lessons.Departure;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The user's game collection. Each piece of work opens it anew, so any thread may have one. For the UI thread. */
public final class GameCollection {
    private static final Messages TEXT = Messages.of(GameCollection.class);

    private final Scheduler scheduler;
    private final Signal changed = new Signal();
    private final Notices notices;
    private final Path file;
    private final OpenRecords openRecords;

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

    /** Fires when games have been added or removed. */
    public Signal changed() {
        return changed;
    }

    public <T> Work<T> work(Query<T> query) {
        return progress -> {
            try (GameDatabase games = new GameDatabase(file, this::tellOfMigration)) {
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

    public void remove(List<GameRow> rows) {
        List<Integer> ids = rows.stream().map(GameRow::id).toList();
        Work<List<Integer>> removal = work((games, progress) -> {
            games.remove(ids);
            return ids;
        });
        scheduler.run(TEXT.get("remove.title"), removal).onEnd(changed::fire);
    }
}
