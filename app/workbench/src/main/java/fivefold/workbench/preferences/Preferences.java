package fivefold.workbench.preferences;

import fivefold.game.text.Messages;
import fivefold.session.analysis.EngineCatalog;
import fivefold.session.board.Overlays;
import fivefold.session.plugins.Extensions;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.engines.EnginesPage;
import fivefold.workbench.plugins.PluginsPage;
import fivefold.workbench.shell.MainWindow;
import fivefold.workbench.ui.PreferencePage;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;

/** Opens the Preferences dialog, and puts what was chosen in it into effect. */
@Creatable
public final class Preferences {
    private static final Messages TEXT = Messages.of(Preferences.class);

    private final Settings settings;
    private final EngineCatalog catalog;
    private final Overlays layers;
    private final Extensions extensions;
    private final OpenRecords openRecords;
    private final MainWindow window;

    @Inject
    Preferences(
            Settings settings,
            EngineCatalog catalog,
            Overlays layers,
            Extensions extensions,
            OpenRecords openRecords,
            MainWindow window) {
        this.settings = settings;
        this.catalog = catalog;
        this.layers = layers;
        this.extensions = extensions;
        this.openRecords = openRecords;
        this.window = window;
    }

    /** {@code page} is "engines", "plugins", or anything else for the first. */
    public void open(String page) {
        Map<String, String> before = settings.values();
        Settings draft = new Settings(before);
        List<PreferencePage> pages = new ArrayList<>(
                List.of(new GeneralPage(draft), new BoardPage(draft), new OverlaysPage(draft, layers.installed())));
        Optional.ofNullable(EnginesPage.load(
                        catalog, draft, openRecords.active().position().size()))
                .ifPresent(pages::add);
        pages.add(new PluginsPage(extensions));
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
