package fivefold.workbench.lan;

import fivefold.game.GameException;
import fivefold.game.play.Player;
import fivefold.game.play.Terms;
import fivefold.game.text.Messages;
import fivefold.lan.Address;
import fivefold.lan.Secrets;
import fivefold.session.play.NewGameChoices;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.play.TermsForm;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** Asks for a room's name, port and code, and for a game also its terms. */
final class HostDialog extends TitledDialog {
    static final String GROUP = "lan";
    static final Setting<String> NAME = Setting.text("lan.name", System.getProperty("user.name", ""));
    static final Setting<Integer> PORT = Setting.number("lan.port", Address.USUAL_PORT, 1, Address.HIGHEST_PORT);
    static final Setting<Colour> COLOUR = Setting.choice("lan.colour", Colour.BY_LOT);
    static final Setting<Boolean> ANNOUNCED = Setting.flag("lan.announced", true);

    /** Outside the group, so it is not remembered. */
    static final Setting<String> CODE = Setting.text("code");

    private static final Messages TEXT = Messages.of(HostDialog.class);

    private final Settings draft;
    private final boolean forGame;

    /** That which the host begins with. */
    enum Colour {
        BLACK,
        WHITE,
        BY_LOT
    }

    private HostDialog(Settings settings, boolean forGame) {
        super(TEXT.get(forGame ? "host.game" : "host.class"), TEXT.get("host"));
        this.draft = new Settings(settings.values());
        this.forGame = forGame;
        draft.set(CODE, Secrets.newCode());
    }

    static Terms termsOf(Settings chosen) {
        return NewGameChoices.terms(chosen, Player.human(""), Player.human(""), null);
    }

    /** The choices, or null if the user cancels. */
    static @Nullable Settings ask(Settings settings, boolean forGame) {
        HostDialog dialog = new HostDialog(settings, forGame);
        if (dialog.open() != OK) {
            return null;
        }
        settings.adopt(dialog.draft, GROUP);
        settings.adopt(dialog.draft, NewGameChoices.GROUP);
        return dialog.draft;
    }

    @Override
    protected void fill(Composite area) {
        ((GridLayout) area.getLayout()).numColumns = 3;
        row(area, SettingControls.text(area, draft, NAME, SettingControls.caption(area, TEXT.get("name"))), "");
        if (forGame) {
            row(
                    area,
                    SettingControls.combo(
                            area,
                            draft,
                            COLOUR,
                            SettingControls.caption(area, TEXT.get("colour")),
                            List.of(Colour.values()),
                            TEXT::nameOf),
                    "");
            TermsForm.addBoard(area, draft);
            TermsForm.addClock(area, draft);
        }
        row(
                area,
                SettingControls.text(area, draft, CODE, SettingControls.caption(area, TEXT.get("code"))),
                TEXT.get(forGame ? "code.note" : "code.class"));
        SettingControls.spinner(
                area, draft, PORT, SettingControls.caption(area, TEXT.get("port")), 1, Address.HIGHEST_PORT);
        SettingControls.check(area, draft, ANNOUNCED, TEXT.get("announced"));
        FirewallNote.add(area, "firewall.host");
        Widgets.listen(
                area,
                draft.changed(),
                () -> allowAction(!draft.get(CODE).isBlank() && draft.get(CODE).length() <= Secrets.LONGEST_CODE));
    }

    @Override
    protected void okPressed() {
        try {
            if (forGame) {
                termsOf(draft);
            }
            super.okPressed();
        } catch (GameException unfit) {
            Problems.warn(TEXT.get("host.game"), TEXT.get("unfit", unfit.getMessage()));
        }
    }

    private static void row(Composite area, Control field, String note) {
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .hint(Widgets.widthOf(field, 18), SWT.DEFAULT)
                .applyTo(field);
        Label label = new Label(area, SWT.NONE);
        label.setText(note);
        label.setForeground(Widgets.quiet(label));
    }
}
