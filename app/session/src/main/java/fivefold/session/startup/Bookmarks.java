package fivefold.session.startup;

import fivefold.session.records.Document;
import fivefold.session.records.HomeTab;
import fivefold.session.records.OpenRecords;
import fivefold.session.recovery.JournalService;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import java.util.List;

/** The open tabs, as the settings hold them for the next start. */
final class Bookmarks {
    private static final Setting<String> ACTIVE = Setting.text("active");
    private static final Setting<Boolean> LEARNING = Setting.flag("learning", false);

    private final OpenRecords openRecords;
    private final Settings settings;
    private final JournalService journals;

    Bookmarks(OpenRecords openRecords, Settings settings, JournalService journals) {
        this.openRecords = openRecords;
        this.settings = settings;
        this.journals = journals;
    }

    List<Bookmark> stored() {
        return Bookmark.load(settings);
    }

    boolean wasInFront(Bookmark bookmark) {
        return bookmark.key().equals(settings.get(ACTIVE));
    }

    boolean wasLearning() {
        return settings.get(LEARNING);
    }

    void update() {
        List<Bookmark> open = openRecords.documents().stream()
                .filter(document -> document.mode().outlastsRun())
                .map(this::of)
                .filter(bookmark -> !bookmark.key().isEmpty())
                .toList();
        if (!open.equals(stored())) {
            Bookmark.store(open, settings);
        }
        settings.set(LEARNING, HomeTab.isInUse(openRecords));
        settings.set(ACTIVE, of(openRecords.active()).key());
    }

    private Bookmark of(Document document) {
        return Bookmark.of(document, journals.journalOf(document));
    }
}
