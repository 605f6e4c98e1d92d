package fivefold.workbench.games;

import fivefold.database.games.Filter;
import fivefold.database.games.Importer;
import fivefold.game.text.Messages;
import fivefold.records.files.Listing;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.events.Notices;
import fivefold.session.files.Formats;
import fivefold.session.files.Opener;
import fivefold.session.games.GameCollection;
import fivefold.session.records.Document;
import fivefold.session.tasks.Scheduler;
import fivefold.workbench.exchange.RemarksDialog;
import fivefold.workbench.files.FileDialogs;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Asks for files or a folder, and brings their games into the collection. */
@Creatable
public final class ImportAction {
    private static final Messages TEXT = Messages.of(ImportAction.class);
    private static final int MOST_REMARKS = 1000;

    private final Scheduler scheduler;
    private final GameCollection gameCollection;
    private final Opener opener;
    private final FileDialogs dialogs;
    private final Formats formats;
    private final Notices notices;
    private final GamesActions actions;

    @Inject
    ImportAction(
            Scheduler scheduler,
            GameCollection gameCollection,
            Opener opener,
            FileDialogs dialogs,
            Formats formats,
            Notices notices,
            GamesActions actions) {
        this.scheduler = scheduler;
        this.gameCollection = gameCollection;
        this.opener = opener;
        this.dialogs = dialogs;
        this.formats = formats;
        this.notices = notices;
        this.actions = actions;
    }

    public void ask(boolean folder) {
        String title = TEXT.get(folder ? "import.folder" : "import.files");
        List<Path> chosen =
                folder ? Stream.ofNullable(dialogs.chooseFolder(title)).toList() : dialogs.chooseSeveral(title);
        if (chosen.isEmpty()) {
            return;
        }
        RecordFiles files = formats.files();
        Reading how = opener.reading();
        scheduler
                .run(
                        TEXT.get("importing"),
                        gameCollection.work((games, progress) -> new Importer(games, progress)
                                .run(
                                        chosen.stream()
                                                .flatMap(path -> Listing.of(path, files::isNamedAsRecord).stream())
                                                .toList(),
                                        (file, reading) -> files.read(file, how, reading))))
                .onEnd(gameCollection.changed()::fire)
                .onResult(account -> {
                    gameCollection.setFilter(Filter.ALL);
                    actions.showList();
                    report(title, account);
                });
    }

    /** Adds the games of a record that is open. */
    public void add(Document document) {
        gameCollection.add(document).onResult(account -> report(TEXT.get("import.record"), account));
    }

    private void report(String title, Importer.Account account) {
        List<String> remarks = new ArrayList<>(account.faults());
        remarks.addAll(account.warnings());
        if (remarks.size() > MOST_REMARKS) {
            remarks.set(MOST_REMARKS, TEXT.get("import.more", remarks.size() - MOST_REMARKS));
            remarks.subList(MOST_REMARKS + 1, remarks.size()).clear();
        }
        notices.inform(account.sentence());
        if (!remarks.isEmpty()) {
            RemarksDialog.list(title, TEXT.get("import.remarks", account.sentence()), remarks);
        }
    }
}
