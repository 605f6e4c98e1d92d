package fivefold.cli;

import fivefold.formats.spreadsheet.RosterSheet;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.results.PastedCodes;
import fivefold.records.results.ResultsFile;
import fivefold.records.results.RosterFile;
import fivefold.study.lessons.ClassResults;
import fivefold.study.lessons.Roster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists or exports what the user's pupils have done, after adding any results that were handed in. */
@Command(name = "roster", sortOptions = false)
final class RosterCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(RosterCommand.class);

    private final StudyFiles studies;
    private final RosterFile file;
    private final Console console;

    @Option(names = "--add", paramLabel = "FOLDER", descriptionKey = "roster.add")
    private @Nullable Path handedIn;

    @Option(names = "--codes", paramLabel = "LESSON", descriptionKey = "roster.codes")
    private @Nullable Path codedLesson;

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "roster.out")
    private @Nullable Path out;

    RosterCommand(StudyFiles studies, Path home, Console console) {
        this.studies = studies;
        this.file = new RosterFile(home);
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        if (out != null && !out.toString().toLowerCase(Locale.ROOT).endsWith(".csv")) {
            throw new UsageException(TEXT.get("roster.extension"));
        }
        if (handedIn != null) {
            addFolder(handedIn);
        }
        if (codedLesson != null) {
            addCodes(codedLesson);
        }
        RosterFile.Contents contents = file.read();
        contents.faults().forEach(console::tell);
        if (out != null) {
            studies.write(RosterSheet.of(contents.roster(), ZoneId.systemDefault()), out);
        } else {
            console.print(Console.harmless(tableOf(contents.roster())));
        }
        return ExitStatus.DONE;
    }

    private void addFolder(Path folder) throws RecordException {
        if (!Files.isDirectory(folder)) {
            throw new RecordException(folder.toString(), TEXT.get("roster.noFolder"));
        }
        add(ResultsFile.readAll(folder, Progress.NONE), List.of());
    }

    private void addCodes(Path lessonFile) throws RecordException, IOException {
        Study lesson = studies.read(lessonFile, new FileOptions()).study();
        StringBuilder pasted = new StringBuilder();
        for (String line = console.readLine(); line != null; line = console.readLine()) {
            pasted.append(line).append('\n');
        }
        add(
                PastedCodes.read(pasted.toString(), Map.of(StudyFiles.nameOf(lessonFile), lesson), Instant.now()),
                List.of(lesson));
    }

    private void add(ResultsFile.Folder found, List<Study> lessons) throws RecordException {
        found.faults().forEach(console::tell);
        console.tell(TEXT.get("roster.added", file.addNew(Roster.of(found.pupils(), lessons))));
    }

    private static String tableOf(Roster roster) {
        if (roster.entries().isEmpty()) {
            return TEXT.get("roster.empty");
        }
        TextTable table = new TextTable(
                TextTable.Align.LEFT,
                TextTable.Align.LEFT,
                TextTable.Align.LEFT,
                TextTable.Align.RIGHT,
                TextTable.Align.RIGHT,
                TextTable.Align.RIGHT);
        table.row(TEXT.get("roster.columns").split("\\|", -1));
        for (ClassResults.Work work : roster.days(ZoneId.systemDefault())) {
            table.row(
                    work.pupil(),
                    LocalDate.ofInstant(work.last(), ZoneId.systemDefault()).toString(),
                    work.lesson(),
                    work.answered() + "/" + work.questions(),
                    Integer.toString(work.unaided()),
                    Integer.toString(work.solved()));
        }
        return table.toString();
    }
}
