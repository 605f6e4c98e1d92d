package fivefold.session.records;

import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;

/** The tab of the Learn home. It has no moves, and takes no edits. */
public final class HomeTab {
    private static final Messages TEXT = Messages.of(HomeTab.class);

    private HomeTab() {}

    public static boolean is(Document document) {
        return document.mode() instanceof BoardMode.HomeMode;
    }

    /** Brings it to the front, and opens it if need be. */
    public static Document show(OpenRecords openRecords) {
        Document home =
                openRecords.documents().stream().filter(HomeTab::is).findAny().orElse(null);
        if (home == null) {
            Position board = openRecords.active().position();
            home = Document.untitled(
                    TEXT.get("home"), Study.of(Chapter.of(Position.empty(board.rule(), board.size()))));
            home.enter(new BoardMode.HomeMode());
            openRecords.open(home);
        }
        openRecords.activate(home);
        return home;
    }

    /** Whether it is in front, or is open behind a practice. */
    public static boolean isInUse(OpenRecords openRecords) {
        return openRecords.active().mode().hidesStudy()
                && openRecords.documents().stream().anyMatch(HomeTab::is);
    }
}
