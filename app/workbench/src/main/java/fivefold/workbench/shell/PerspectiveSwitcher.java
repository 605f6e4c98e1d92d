package fivefold.workbench.shell;

import fivefold.session.settings.Arrangement;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.layout.Layouts;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** Changes the perspective. */
@Creatable
public final class PerspectiveSwitcher {
    private final Settings settings;
    private final Layouts layouts;
    private final RecordTabs tabs;
    private final MApplication application;

    @Inject
    PerspectiveSwitcher(Settings settings, Layouts layouts, RecordTabs tabs, MApplication application) {
        this.application = application;
        this.settings = settings;
        this.layouts = layouts;
        this.tabs = tabs;
    }

    /** Views may be closed, so this is not for a view's own event handler. */
    public void show(Arrangement wanted) {
        if (wanted != settings.get(Setting.ARRANGEMENT)) {
            layouts.store();
            settings.set(Setting.ARRANGEMENT, wanted);
            tabs.keepDuring(layouts::rearrange);
        }
        tabs.focusBoard();
    }

    /** The same, with a view in front. The keyboard stays with the board. */
    public void show(Arrangement wanted, String view) {
        show(wanted);
        layouts.show(view, application.getChildren().get(0).getContext().get(EPartService.class));
        tabs.focusBoard();
    }
}
