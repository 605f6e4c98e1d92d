package fivefold.workbench.plugins;

import fivefold.game.text.Messages;
import fivefold.plugins.Plugin;
import fivefold.plugins.PluginHost;
import fivefold.records.RecordException;
import fivefold.session.plugins.Extensions;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.PreferencePage;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Adds, switches and removes plug-ins, at once. */
public final class PluginsPage implements PreferencePage {
    private static final Messages TEXT = Messages.of(PluginsPage.class);

    private final Extensions extensions;
    private final PluginHost host;
    private final Scheduler scheduler;

    private interface Change {
        void make() throws RecordException;
    }

    public PluginsPage(Extensions extensions, Scheduler scheduler) {
        this.scheduler = scheduler;
        this.extensions = extensions;
        this.host = extensions.host();
    }

    @Override
    public String title() {
        return TEXT.get("title");
    }

    @Override
    public void fill(Composite area, Runnable edited) {
        ValueTable<Plugin> list = new ValueTable<>(
                area,
                SWT.SINGLE | SWT.BORDER,
                "plugins",
                title(),
                List.of(
                        ValueTable.Column.wide(TEXT.get("name"), Plugin::name),
                        ValueTable.Column.narrow(
                                TEXT.get("state"), 10, plugin -> TEXT.get(plugin.isRunning() ? "on" : "off"))));
        Text details = Widgets.name(
                new Text(area, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL), "plugin-details", TEXT.get("details"));
        GridDataFactory.fillDefaults().hint(0, 4 * details.getLineHeight()).applyTo(details);

        Composite row = Forms.row(area, 3);
        Forms.button(row, "plugin-add", TEXT.get("add"), this::add);
        Button toggle = Forms.button(
                row,
                "plugin-switch",
                TEXT.get("switchOff"),
                () -> list.selected().forEach(this::toggle));
        Button remove = Forms.button(
                row, "plugin-remove", TEXT.get("remove"), () -> list.selected().forEach(this::remove));
        Forms.note(area, "plugin-note", TEXT.get("note", host.folder()));

        Runnable describe = () -> {
            Plugin chosen = list.selected().stream().findFirst().orElse(null);
            details.setText(chosen == null ? "" : detailsOf(chosen));
            toggle.setText(TEXT.get(chosen == null || chosen.isRunning() ? "switchOff" : "switchOn"));
            toggle.setEnabled(chosen != null);
            remove.setEnabled(chosen != null);
            row.layout();
        };
        Runnable refresh = () -> {
            list.show(host.plugins());
            list.control().select(Math.max(0, list.control().getSelectionIndex()));
            describe.run();
        };
        list.onSelect(plugin -> describe.run());
        Widgets.listen(area, extensions.changed(), refresh);
        refresh.run();
    }

    private static String detailsOf(Plugin plugin) {
        String offers = String.join(TEXT.get("offers.separator"), plugin.offers());
        return Stream.of(
                        plugin.description(),
                        offers.isEmpty() ? "" : TEXT.get("offers", offers),
                        plugin.isRunning() ? plugin.fileName() : TEXT.get("trouble", plugin.trouble()))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private void add() {
        FileDialog dialog = new FileDialog(Problems.parent(), SWT.OPEN);
        dialog.setText(TEXT.get("add.title"));
        dialog.setFilterNames(new String[] {TEXT.get("add.filter")});
        dialog.setFilterExtensions(new String[] {"*.jar;*.JAR"});
        String chosen = dialog.open();
        if (chosen != null) {
            make(() -> host.add(Path.of(chosen)));
        }
    }

    private void toggle(Plugin plugin) {
        extensions.dismissFaults();
        make(plugin.isRunning() ? () -> host.switchOff(plugin) : () -> host.switchOn(plugin));
    }

    private void remove(Plugin plugin) {
        if (Problems.ask(
                        TEXT.get("remove.title"),
                        TEXT.get("remove.question", plugin.fileName()),
                        TEXT.get("remove.confirm"))
                == 0) {
            make(() -> host.remove(plugin));
        }
    }

    private void make(Change change) {
        Shell dialog = Problems.parent();
        Work<Boolean> making = progress -> {
            change.make();
            return true;
        };
        // When a plug-in's view closes, the main window takes the keyboard for the next one.
        scheduler
                .run(title(), making)
                .onEnd(() -> scheduler.ui().execute(() -> {
                    if (dialog != null && !dialog.isDisposed()) {
                        dialog.forceActive();
                    }
                }));
    }
}
