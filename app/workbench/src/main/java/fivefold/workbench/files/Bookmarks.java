package fivefold.workbench.files;

import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.recovery.JournalKeeper;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import java.util.List;

/** The open tabs, as the settings hold them for the next start. */
final class Bookmarks {
    private static final Setting<String> ACTIVE = Setting.text("active");

    private final Desk desk;
    private final Settings settings;
    private final JournalKeeper keeper;

    Bookmarks(Desk desk, Settings settings, JournalKeeper keeper) {
        this.desk = desk;
        this.settings = settings;
        this.keeper = keeper;
    }

    List<Bookmark> stored() {
        return Bookmark.load(settings);
    }

    boolean wasInFront(Bookmark bookmark) {
        return bookmark.key().equals(settings.get(ACTIVE));
    }

    void update() {
        List<Bookmark> open = desk.documents().stream()
                .map(this::of)
                .filter(bookmark -> !bookmark.key().isEmpty())
                .toList();
        if (!open.equals(stored())) {
            Bookmark.store(open, settings);
        }
        settings.set(ACTIVE, of(desk.active()).key());
    }

    private Bookmark of(Document document) {
        return Bookmark.of(document, keeper.journalOf(document));
    }
}
