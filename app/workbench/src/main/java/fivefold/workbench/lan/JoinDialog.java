package fivefold.workbench.lan;

import fivefold.game.text.Messages;
import fivefold.lan.Discovery;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.concurrent.Executor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Lists the rooms that are found while it is open, and asks for an address and a code. */
final class JoinDialog extends TitledDialog {
    static final Setting<String> ADDRESS = Setting.text("lan.address");
    static final Setting<Boolean> WATCHING = Setting.flag("watching", false);

    private static final Messages TEXT = Messages.of(JoinDialog.class);

    private final Settings draft;

    /** The choices go into {@code draft}, where they are still found after a failed attempt. */
    JoinDialog(Settings draft) {
        super(TEXT.get("join.title"), TEXT.get("join"));
        this.draft = draft;
    }

    @Override
    protected void fill(Composite area) {
        ((GridLayout) area.getLayout()).numColumns = 2;
        ValueTable<Discovery.Found> rooms = new ValueTable<>(
                area,
                SWT.SINGLE | SWT.BORDER,
                "rooms",
                TEXT.get("found"),
                List.of(
                        ValueTable.Column.wide(TEXT.get("found"), Discovery.Found::name),
                        ValueTable.Column.narrow("", 9, room -> TEXT.get(room.isClass() ? "kind.class" : "kind.game")),
                        ValueTable.Column.narrow(TEXT.get("address"), 23, Discovery.Found::address)));
        int digit = Widgets.widthOf(area, 1);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(62 * digit, 15 * digit)
                .applyTo(rooms.control());
        Text address = SettingControls.text(area, draft, ADDRESS, SettingControls.caption(area, TEXT.get("address")));
        address.setMessage(TEXT.get("address.example"));
        Text code = SettingControls.text(area, draft, HostDialog.CODE, SettingControls.caption(area, TEXT.get("code")));
        SettingControls.text(area, draft, HostDialog.NAME, SettingControls.caption(area, TEXT.get("name")));
        new Label(area, SWT.NONE);
        SettingControls.check(area, draft, WATCHING, TEXT.get("watching"));
        FirewallNote.add(area, "firewall.join");
        rooms.onSelect(room -> address.setText(room.address().toString()));
        rooms.onOpen(room -> code.setFocus());
        (address.getText().isEmpty() ? address : code).setFocus();

        Executor ui = Widgets.threadOf(area);
        Discovery discovery = Discovery.browse(found -> ui.execute(() -> {
            if (!area.isDisposed()) {
                rooms.show(found);
            }
        }));
        area.addListener(SWT.Dispose, event -> discovery.close());
    }
}
