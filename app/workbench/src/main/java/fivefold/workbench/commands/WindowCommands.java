package fivefold.workbench.commands;

import fivefold.game.text.Messages;
import fivefold.session.board.Overlays;
import fivefold.session.settings.Arrangement;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.menus.MainMenu;
import fivefold.workbench.preferences.Preferences;
import fivefold.workbench.shell.PerspectiveSwitcher;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jface.dialogs.MessageDialog;
import org.osgi.framework.FrameworkUtil;

/** The View and Help menus. */
public final class WindowCommands {
    private static final Messages TEXT = Messages.of(WindowCommands.class);

    private WindowCommands() {}

    public static final class ToggleLayer {
        @Execute
        void run(Overlays overlays, @Named(CommandParameter.ID) String layer) {
            overlays.toggle(layer);
        }
    }

    public static final class ShowView {
        @Execute
        void run(Layouts layouts, EPartService parts, @Named(CommandParameter.ID) String view) {
            layouts.show(view, parts);
        }
    }

    public static final class Maximize {
        @CanExecute
        boolean isEnabled(EPartService parts) {
            return parts.getActivePart() != null;
        }

        @Execute
        void run(Layouts layouts, EPartService parts) {
            layouts.toggleMaximized(parts.getActivePart());
        }
    }

    public static final class ResetLayout {
        @Execute
        void run(Layouts layouts, RecordTabs tabs) {
            tabs.keepDuring(layouts::reset);
            tabs.focusBoard();
        }
    }

    public static final class SwitchPerspective implements Checkable {
        private final Settings settings;

        @Inject
        SwitchPerspective(Settings settings) {
            this.settings = settings;
        }

        /** The value is a perspective. Choosing the one in use goes back to Analysis. */
        @Execute
        void run(PerspectiveSwitcher perspectives, @Named(CommandParameter.ID) String value) {
            perspectives.show(isChecked(value) ? Arrangement.ANALYSIS : CommandParameter.as(Arrangement.class, value));
        }

        @Override
        public boolean isChecked(String value) {
            return settings.get(Setting.ARRANGEMENT) == CommandParameter.as(Arrangement.class, value);
        }
    }

    public static final class BoardHelp {
        @Execute
        void run(MainMenu menu) {
            menu.showKeys();
        }
    }

    public static final class FindCommand {
        @Execute
        void run(MainMenu menu) {
            menu.findCommand();
        }
    }

    public static final class OpenPreferences {
        @Execute
        void run(Preferences preferences, @Named(CommandParameter.ID) String page) {
            preferences.open(page);
        }
    }

    public static final class About {
        @Execute
        void run() {
            org.osgi.framework.Version version =
                    FrameworkUtil.getBundle(About.class).getVersion();
            String number = version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
            MessageDialog.openInformation(
                    Problems.parent(),
                    TEXT.get("about.title"),
                    TEXT.get("about", number, System.getProperty("fivefold.home")));
        }
    }
}
