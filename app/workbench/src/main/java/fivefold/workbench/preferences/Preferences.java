package fivefold.workbench.preferences;

import fivefold.game.text.Messages;
import fivefold.plugins.engines.Registration;
import fivefold.session.analysis.EngineCatalog;
import fivefold.session.board.Overlays;
import fivefold.session.plugins.Extensions;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import fivefold.workbench.engines.EnginesPage;
import fivefold.workbench.plugins.PluginsPage;
import fivefold.workbench.shell.MainWindow;
import fivefold.workbench.ui.PreferencePage;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;

/** Opens the Preferences dialog, and puts what was chosen in it into effect. */
@Creatable
public final class Preferences {
    private static final Messages TEXT = Messages.of(Preferences.class);

    private final Settings settings;
    private final EngineCatalog catalog;
    private final Overlays overlays;
    private final Extensions extensions;
    private final OpenRecords openRecords;
    private final MainWindow window;
    private final Scheduler scheduler;

    @Inject
    Preferences(
            Settings settings,
            EngineCatalog catalog,
            Overlays overlays,
            Extensions extensions,
            OpenRecords openRecords,
            MainWindow window,
            Scheduler scheduler) {
        this.settings = settings;
        this.catalog = catalog;
        this.overlays = overlays;
        this.extensions = extensions;
        this.openRecords = openRecords;
        this.window = window;
        this.scheduler = scheduler;
    }

    /** {@code page} is "engines", "plugins", or anything else for the first. */
    public void open(String page) {
        Task<List<Registration>> engines = scheduler.waitFor(catalog.load(scheduler));
        engines.onEnd(() -> open(page, engines.result()));
    }

    /** Engines whose file cannot be read get no page, which would write over it. */
    private void open(String page, @Nullable List<Registration> engines) {
        Map<String, String> before = settings.values();
        Settings draft = new Settings(before);
        List<PreferencePage> pages = new ArrayList<>(
                List.of(new GeneralPage(draft), new BoardPage(draft), new OverlaysPage(draft, overlays.installed())));
        if (engines != null) {
            pages.add(new EnginesPage(
                    catalog, draft, scheduler, openRecords.active().position().size(), engines));
        }
        pages.add(new PluginsPage(extensions, scheduler));
        Class<? extends PreferencePage> first = switch (page) {
            case "engines" -> EnginesPage.class;
            case "plugins" -> PluginsPage.class;
            default -> GeneralPage.class;
        };
        if (new PreferencesDialog(pages, first).open() == Window.OK) {
            boolean needsRestart = draft.get(Setting.LANGUAGE) != settings.get(Setting.LANGUAGE)
                    || draft.get(Setting.THEME) != settings.get(Setting.THEME);
            settings.adoptChanges(before, draft);
            if (needsRestart && agreesToRestart()) {
                window.restart();
            }
        }
    }

    private static boolean agreesToRestart() {
        return MessageDialog.open(
                        MessageDialog.QUESTION,
                        Problems.parent(),
                        TEXT.get("restart.title"),
                        TEXT.get("restart.question"),
                        SWT.NONE,
                        TEXT.get("restart.now"),
                        TEXT.get("restart.later"))
                == 0;
    }
}
