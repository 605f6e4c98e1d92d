package fivefold.workbench.roster;

import fivefold.formats.spreadsheet.RosterSheet;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.files.RecordFiles;
import fivefold.records.results.PastedCodes;
import fivefold.records.results.ResultsFile;
import fivefold.records.results.RosterFile;
import fivefold.session.events.Notices;
import fivefold.session.files.Saver;
import fivefold.session.lan.ClassWork;
import fivefold.session.looks.Looks;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.study.lessons.ClassResults;
import fivefold.study.lessons.Roster;
import fivefold.workbench.files.FileDialogs;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Shows the roster and results that were handed in, adds those to it, and exports it. */
@Creatable
public final class RosterActions {
    private static final Messages TEXT = Messages.of(RosterActions.class);

    private final RosterFile file = new RosterFile(Path.of(System.getProperty("fivefold.home")));
    private final Scheduler scheduler;
    private final OpenRecords openRecords;
    private final FileDialogs dialogs;
    private final Saver saver;
    private final Notices notices;
    private final Looks looks;

    private record Report(Roster roster, ClassDialog.Shown shown) {
        static Report of(Roster roster, ClassResults results, List<String> faults) {
            return new Report(roster, new ClassDialog.Shown(results, roster.positionsOf(results.questions()), faults));
        }
    }

    @Inject
    RosterActions(
            Scheduler scheduler,
            OpenRecords openRecords,
            FileDialogs dialogs,
            Saver saver,
            Notices notices,
            Looks looks) {
        this.scheduler = scheduler;
        this.openRecords = openRecords;
        this.dialogs = dialogs;
        this.saver = saver;
        this.notices = notices;
        this.looks = looks;
    }

    public void open() {
        String title = TEXT.get("roster.title");
        Work<Report> reading = progress -> {
            RosterFile.Contents contents = file.read();
            Roster roster = contents.roster();
            return Report.of(
                    roster,
                    new ClassResults(roster.days(ZoneId.systemDefault()), roster.questions()),
                    contents.faults());
        };
        scheduler
                .run(title, reading)
                .onResult(report -> new ClassDialog(title, report.shown, looks.present())
                        .offering(TEXT.get("roster.folder"), pupils -> openFolder())
                        .offering(TEXT.get("roster.codes"), pupils -> readCodes())
                        .offering(TEXT.get("roster.remove"), this::remove)
                        .offering(TEXT.get("roster.export"), pupils -> export(report.roster))
                        .open());
    }

    public void openFolder() {
        Path folder = dialogs.chooseFolder(TEXT.get("class.choose"));
        if (folder != null) {
            showHandedIn(openLessons(), progress -> ResultsFile.readAll(folder, progress));
        }
    }

    private void readCodes() {
        String pasted = CodesDialog.ask();
        Map<String, Study> lessons = openLessons();
        if (pasted != null) {
            showHandedIn(lessons, progress -> PastedCodes.read(pasted, lessons, Instant.now()));
        }
    }

    /** They supply the questions and positions, which neither codes nor results files hold. */
    private Map<String, Study> openLessons() {
        Map<String, Study> lessons = new LinkedHashMap<>();
        openRecords
                .documents()
                .forEach(document -> lessons.putIfAbsent(
                        ClassWork.nameOf(document), document.kept().study()));
        return lessons;
    }

    private void showHandedIn(Map<String, Study> lessons, Work<ResultsFile.Folder> source) {
        String title = TEXT.get("class.title");
        Work<Report> reading = progress -> {
            ResultsFile.Folder found = source.run(progress);
            return Report.of(
                    Roster.of(found.pupils(), List.copyOf(lessons.values())),
                    ClassResults.of(found.pupils()),
                    found.faults());
        };
        scheduler
                .run(title, reading)
                .onResult(report -> new ClassDialog(title, report.shown, looks.present())
                        .offering(TEXT.get("roster.add"), pupils -> add(report.roster))
                        .offering(TEXT.get("roster.export"), pupils -> export(report.roster))
                        .open());
    }

    private void add(Roster handedIn) {
        scheduler
                .run(TEXT.get("roster.title"), progress -> file.addNew(handedIn))
                .onResult(count -> {
                    notices.inform(TEXT.get("roster.added", count));
                    open();
                });
    }

    private void remove(List<String> pupils) {
        String title = TEXT.get("roster.title");
        if (pupils.isEmpty()) {
            Problems.warn(title, TEXT.get("roster.nobody"));
            open();
        } else if (Problems.ask(title, TEXT.get("roster.sure", pupils.get(0)), TEXT.get("roster.removeNow")) == 0) {
            scheduler.run(title, progress -> file.remove(pupils.get(0))).onResult(backup -> {
                notices.inform(Saver.withBackup(TEXT.get("roster.removed", pupils.get(0)), backup));
                open();
            });
        }
    }

    private void export(Roster roster) {
        saver.askForOther(TEXT.get("roster.exporting"), null, TEXT.get("roster.file"), List.of("csv"))
                .onResult(sheet -> saver.writeOther(
                        sheet,
                        TEXT.get("roster.exported", sheet.getFileName()),
                        progress -> RecordFiles.write(RosterSheet.of(roster, ZoneId.systemDefault()), sheet)));
    }
}
