package fivefold.workbench.application;

import fivefold.session.events.Notices;
import fivefold.session.files.FileWatch;
import fivefold.session.files.Formats;
import fivefold.session.files.Opener;
import fivefold.session.files.RecentFiles;
import fivefold.session.files.Samples;
import fivefold.session.files.Saver;
import fivefold.session.plugins.Extensions;
import fivefold.session.records.OpenRecords;
import fivefold.session.recovery.JournalService;
import fivefold.session.settings.Settings;
import fivefold.session.startup.QuitCheck;
import fivefold.session.startup.StartupTabs;
import fivefold.session.tasks.Scheduler;
import fivefold.workbench.files.FileDialogs;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.core.contexts.IEclipseContext;

/** Puts opening, saving and recovery together for the window. */
final class FileSetUp {

    private FileSetUp() {}

    static void createServices(IEclipseContext context, Path home) {
        OpenRecords openRecords = context.get(OpenRecords.class);
        Settings settings = context.get(Settings.class);
        Notices notices = context.get(Notices.class);
        Scheduler scheduler = context.get(Scheduler.class);
        Formats formats = new Formats(context.get(Extensions.class).host()::formats);
        RecentFiles recent = new RecentFiles(settings);
        FileDialogs dialogs = new FileDialogs(formats, recent);
        Opener opener = new Opener(openRecords, formats, recent, settings, notices, scheduler, dialogs);
        Saver saver = new Saver(openRecords, formats, recent, notices, scheduler, dialogs);
        JournalService journals = new JournalService(openRecords, home.resolve("recovery"), scheduler.ui());
        StartupTabs startupTabs = new StartupTabs(openRecords, settings, opener, journals, notices, scheduler, dialogs);
        Samples samples = new Samples(Path.of(System.getProperty("fivefold.install"), "samples"), scheduler);
        context.set(Formats.class, formats);
        context.set(RecentFiles.class, recent);
        context.set(FileDialogs.class, dialogs);
        context.set(Opener.class, opener);
        context.set(Saver.class, saver);
        context.set(JournalService.class, journals);
        context.set(StartupTabs.class, startupTabs);
        context.set(Samples.class, samples);
        context.set(FileWatch.class, new FileWatch(openRecords, scheduler.ui()));
        context.set(QuitCheck.class, new QuitCheck(openRecords, journals, saver, startupTabs, scheduler));
        startupTabs.begin(namedFiles(), samples);
    }

    private static List<Path> namedFiles() {
        return System.getProperty("fivefold.open", "")
                .lines()
                .map(line -> Path.of(URI.create(line)))
                .toList();
    }
}
