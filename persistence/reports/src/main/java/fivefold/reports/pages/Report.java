package fivefold.reports.pages;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.util.List;

/**
 * A study as a web page: for each game a board to step through, its graph and summary, its moves with their comments,
 * and for printing the turning points. Without scripts it shows the final position and all the text.
 */
public final class Report {
    public static final int MOST_MOVES = 10_000;
    public static final int MOST_GAMES = 200;

    static final Messages TEXT = Messages.of(Report.class);

    private Report() {}

    /** Refuses a study that is too large for a page. */
    public static void checkSize(Study study) throws RecordException {
        if (study.moveCount() > MOST_MOVES || study.chapters().size() > MOST_GAMES) {
            throw new RecordException(TEXT.get("tooLarge", MOST_MOVES, MOST_GAMES));
        }
    }

    /** {@code name} is the title of a page whose game has none. An interrupt cancels the work. */
    public static byte[] of(Study study, String name) throws RecordException {
        checkSize(study);
        String heading = study.chapters().size() == 1 ? study.chapter(0).heading() : "";
        return WebPage.of(
                heading.isEmpty() ? name : heading, List.of("report.css"), List.of("elements.js", "report.js"), out -> {
                    for (int index = 0; index < study.chapters().size(); index++) {
                        String untitled = study.chapters().size() == 1 ? name : TEXT.get("game", index + 1);
                        new Article(out, study.chapter(index), untitled).write();
                    }
                });
    }
}
