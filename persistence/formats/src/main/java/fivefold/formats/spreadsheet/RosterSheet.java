package fivefold.formats.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.study.lessons.ClassResults;
import fivefold.study.lessons.Roster;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.apache.commons.csv.CSVPrinter;

/** A roster for a spreadsheet, with a row for each pupil, day and lesson. */
public final class RosterSheet {
    private RosterSheet() {}

    /** It begins with a byte order mark, without which Excel misreads names. */
    public static byte[] of(Roster roster, ZoneId zone) {
        StringBuilder text = new StringBuilder("\uFEFF");
        List<String> columns = List.of("pupil", "date", "lesson", "questions", "answered", "at first try", "solved");
        try (CSVPrinter sheet = SheetCells.dialect(columns).print(text)) {
            for (ClassResults.Work work : roster.days(zone)) {
                sheet.printRecord(
                        SheetCells.guarded(work.pupil()),
                        LocalDate.ofInstant(work.last(), zone),
                        SheetCells.guarded(work.lesson()),
                        work.questions(),
                        work.answered(),
                        work.unaided(),
                        work.solved());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString().getBytes(UTF_8);
    }
}
