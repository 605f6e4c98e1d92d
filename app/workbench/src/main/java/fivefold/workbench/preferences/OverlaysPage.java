package fivefold.workbench.preferences;

import fivefold.game.overlay.BoardOverlay;
import fivefold.game.text.Messages;
import fivefold.scene.Layer;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.PreferencePage;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.swt.widgets.Composite;

/** A switch for each overlay. Those of the coordinates are on the board's page. */
record OverlaysPage(Settings draft, List<BoardOverlay> overlays) implements PreferencePage {
    private static final Messages TEXT = Messages.of(OverlaysPage.class);

    @Override
    public String title() {
        return TEXT.get("overlays");
    }

    @Override
    public void fill(Composite area, Runnable edited) {
        Forms.note(area, "overlays-note", TEXT.get("overlays.note"));
        Composite grid = Forms.grid(area, 2);
        overlays.stream()
                .filter(overlay -> !Layer.isPrinted(overlay))
                .forEach(overlay ->
                        SettingControls.check(grid, draft, Setting.layer(overlay), Widgets.literal(overlay.title())));
    }
}
