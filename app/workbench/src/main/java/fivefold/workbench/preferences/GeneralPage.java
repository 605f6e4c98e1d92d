package fivefold.workbench.preferences;

import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.Perspective;
import fivefold.session.settings.Language;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.settings.Theme;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.PreferencePage;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Scale;

/** Language, theme, what is assumed, and sound. */
record GeneralPage(Settings draft) implements PreferencePage {
    private static final Messages TEXT = Messages.of(GeneralPage.class);

    @Override
    public String title() {
        return TEXT.get("general");
    }

    @Override
    public void fill(Composite area, Runnable edited) {
        Composite grid = Forms.grid(area, 2);
        SettingControls.combo(
                grid,
                draft,
                Setting.LANGUAGE,
                SettingControls.caption(grid, TEXT.get("language")),
                List.of(Language.values()),
                TEXT::nameOf);
        // Windows has no dark variant of its own controls.
        if (!SWT.getPlatform().equals("win32")) {
            SettingControls.combo(
                    grid,
                    draft,
                    Setting.THEME,
                    SettingControls.caption(grid, TEXT.get("theme")),
                    List.of(Theme.values()),
                    TEXT::nameOf);
        }
        SettingControls.combo(
                grid,
                draft,
                Setting.PREFERRED_RULE,
                SettingControls.caption(grid, TEXT.get("rule")),
                List.of(Rule.values()),
                Words::of);
        SettingControls.combo(
                grid,
                draft,
                Setting.PERSPECTIVE,
                SettingControls.caption(grid, TEXT.get("perspective")),
                List.of(Perspective.values()),
                GeneralPage::nameOf);
        Forms.note(area, "restart-note", TEXT.get("restart.note"));

        GridDataFactory.swtDefaults().indent(0, 10).applyTo(Forms.heading(area, TEXT.get("sound")));
        SettingControls.check(area, draft, Setting.ANIMATIONS, TEXT.get("animations"));
        SettingControls.check(area, draft, Setting.SOUNDS, TEXT.get("sounds"));
        fillVolume(Forms.grid(area, 2));
    }

    private void fillVolume(Composite row) {
        String name = SettingControls.caption(row, TEXT.get("volume"));
        Scale volume = Widgets.name(new Scale(row, SWT.HORIZONTAL), Setting.SOUND_VOLUME.key(), name);
        volume.setSelection(draft.get(Setting.SOUND_VOLUME));
        volume.addListener(SWT.Selection, event -> draft.set(Setting.SOUND_VOLUME, volume.getSelection()));
        GridDataFactory.swtDefaults()
                .hint(Widgets.widthOf(volume, 26), SWT.DEFAULT)
                .applyTo(volume);
        Runnable enable = () -> volume.setEnabled(draft.get(Setting.SOUNDS));
        Widgets.listen(volume, draft.changed(), enable);
        enable.run();
    }

    private static String nameOf(Perspective perspective) {
        return perspective == Perspective.SIDE_TO_MOVE
                ? TEXT.get("perspective.toMove")
                : Words.of(perspective.side(Side.BLACK));
    }
}
