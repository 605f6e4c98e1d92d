package fivefold.workbench.engines;

import fivefold.engine.external.ExternalEngine;
import fivefold.game.text.Messages;
import fivefold.plugins.engines.Registration;
import fivefold.scene.GameFigures;
import fivefold.session.analysis.EngineCatalog;
import fivefold.session.analysis.EngineTrial;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.PreferencePage;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** Sets the built-in engine's threads and table, and adds, edits and tests external engines. */
public final class EnginesPage implements PreferencePage {
    private static final Messages TEXT = Messages.of(EnginesPage.class);
    private static final int SMALLEST_TABLE = 16;
    private static final int LARGEST_TABLE = 8192;

    private final EngineCatalog catalog;
    private final Settings settings;
    private final Scheduler scheduler;
    private final int boardSize;
    private final List<Registration> stored;
    private final List<Registration> entries;
    private Runnable validate = () -> {};

    /** Engines are tested on {@code boardSize}. */
    public EnginesPage(
            EngineCatalog catalog, Settings settings, Scheduler scheduler, int boardSize, List<Registration> stored) {
        this.catalog = catalog;
        this.settings = settings;
        this.scheduler = scheduler;
        this.boardSize = boardSize;
        this.stored = stored;
        entries = new ArrayList<>(stored);
    }

    @Override
    public String title() {
        return TEXT.get("title");
    }

    @Override
    public void fill(Composite area, Runnable edited) {
        Forms.heading(area, TEXT.get("builtIn"));
        fillLimits(area);
        GridDataFactory.swtDefaults().indent(0, 10).applyTo(Forms.heading(area, TEXT.get("external")));
        fillEngines(area);
        Label flaw = Widgets.name(new Label(area, SWT.NONE), "engine-flaw", TEXT.get("flaw"));
        flaw.setForeground(Widgets.legible(flaw, GameFigures.ALERT));
        GridDataFactory.fillDefaults().hint(0, SWT.DEFAULT).applyTo(flaw);
        validate = () -> {
            String problem = firstFlaw();
            flaw.setText(problem == null ? "" : Widgets.literal(TEXT.get("flaw.text", problem)));
            edited.run();
        };
    }

    @Override
    public boolean isValid() {
        return firstFlaw() == null;
    }

    @Override
    public Pending<Boolean> save() {
        List<Registration> engines = List.copyOf(entries);
        Work<Boolean> writing = progress -> {
            catalog.file().write(engines);
            return true;
        };
        return engines.equals(stored)
                ? Pending.of(true)
                : scheduler.run(title(), writing).onResult(written -> catalog.register(engines));
    }

    private void fillLimits(Composite area) {
        Composite row = Forms.grid(area, 4);
        long most = Math.min(LARGEST_TABLE, Runtime.getRuntime().maxMemory() >> 21);
        choice(
                row,
                "threads",
                Setting.THREADS,
                IntStream.rangeClosed(1, Runtime.getRuntime().availableProcessors()));
        choice(
                row,
                "table",
                Setting.TABLE_MEGABYTES,
                IntStream.iterate(SMALLEST_TABLE, size -> size <= most, size -> 2 * size));
    }

    private void choice(Composite row, String key, Setting<Integer> setting, IntStream offered) {
        List<Integer> values = IntStream.concat(offered, IntStream.of(settings.get(setting)))
                .distinct()
                .sorted()
                .boxed()
                .toList();
        SettingControls.combo(
                        row,
                        settings,
                        setting,
                        SettingControls.caption(row, TEXT.get(key)),
                        values,
                        value -> TEXT.get(key + ".value", value))
                .setToolTipText(TEXT.get(key + ".tip"));
    }

    private void fillEngines(Composite area) {
        Composite both = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(14, 0).applyTo(both);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(both);
        Composite left = new Composite(both, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).applyTo(left);
        GridDataFactory.fillDefaults().grab(false, true).applyTo(left);
        var list = new org.eclipse.swt.widgets.List(left, SWT.BORDER | SWT.SINGLE | SWT.V_SCROLL);
        Widgets.name(list, "engine-list", TEXT.get("external"));
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(0, 0).applyTo(list);
        entries.forEach(entry -> list.add(entry.name()));
        Consumer<Registration> edited = entry -> {
            int index = list.getSelectionIndex();
            entries.set(index, entry);
            list.setItem(index, entry.name().isEmpty() ? TEXT.get("unnamed") : entry.name());
            validate.run();
        };
        EngineForm form = new EngineForm(both, edited, this::test);
        IntConsumer select = index -> {
            list.setSelection(index);
            form.edit(index < 0 ? null : entries.get(index));
            validate.run();
        };
        list.addListener(SWT.Selection, event -> select.accept(list.getSelectionIndex()));
        EngineForm.button(left, "add", () -> {
            entries.add(new Registration("", "", Map.of()));
            list.add(TEXT.get("unnamed"));
            select.accept(entries.size() - 1);
            form.focus();
        });
        EngineForm.button(left, "remove", () -> {
            int index = list.getSelectionIndex();
            if (index >= 0) {
                entries.remove(index);
                list.remove(index);
                select.accept(Math.min(index, entries.size() - 1));
            }
        });
        select.accept(entries.isEmpty() ? -1 : 0);
    }

    private Pending<EngineTrial> test(Registration entry) {
        ExternalEngine engine = catalog.engineOf(entry);
        return scheduler.run(
                TEXT.get("testing", entry.name()), progress -> EngineTrial.of(engine, boardSize, progress));
    }

    private @Nullable String firstFlaw() {
        List<String> taken = new ArrayList<>(catalog.reservedNames());
        for (Registration entry : entries) {
            String flaw = entry.flaw(taken);
            if (flaw != null) {
                return flaw;
            }
            taken.add(entry.name());
        }
        return null;
    }
}
