package fivefold.workbench.engines;

import fivefold.engine.external.ExternalEngine;
import fivefold.game.scene.GameFigures;
import fivefold.game.text.Messages;
import fivefold.records.engines.Registration;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.ui.Background;
import fivefold.workbench.ui.TitledDialog;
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
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** Sets the built-in engine's threads and table, and adds, edits and tests external engines. */
public final class EnginePreferences extends TitledDialog {
    private static final Messages TEXT = Messages.of(EnginePreferences.class);
    private static final int SMALLEST_TABLE = 16;
    private static final int LARGEST_TABLE = 8192;

    private final Catalog catalog;
    private final Settings settings;
    private final int boardSize;
    private final List<Registration> stored;
    private final List<Registration> entries;
    private int threads;
    private int megabytes;
    private Runnable validate = () -> {};

    private EnginePreferences(Catalog catalog, Settings settings, int boardSize, List<Registration> stored) {
        super(TEXT.get("title"), TEXT.get("save"));
        this.catalog = catalog;
        this.settings = settings;
        this.boardSize = boardSize;
        this.stored = stored;
        entries = new ArrayList<>(stored);
        threads = settings.get(Setting.THREADS);
        megabytes = settings.get(Setting.TABLE_MEGABYTES);
    }

    /** Reads the list afresh, since a person may have edited its file. Engines are tested on {@code boardSize}. */
    public static void open(Catalog catalog, Settings settings, int boardSize) {
        List<Registration> stored = Background.start(
                        TEXT.get("title"), progress -> catalog.file().read())
                .await();
        if (stored != null) {
            catalog.register(stored);
            new EnginePreferences(catalog, settings, boardSize, stored).open();
        }
    }

    @Override
    protected void fill(Composite area) {
        heading(area, TEXT.get("builtIn"));
        fillLimits(area);
        GridDataFactory.swtDefaults().indent(0, 10).applyTo(heading(area, TEXT.get("external")));
        fillEngines(area);
        Label flaw = Widgets.name(new Label(area, SWT.NONE), "engine-flaw", TEXT.get("flaw"));
        flaw.setForeground(Widgets.legible(flaw, GameFigures.ALERT));
        GridDataFactory.fillDefaults().hint(0, SWT.DEFAULT).applyTo(flaw);
        validate = () -> {
            String problem = firstFlaw();
            flaw.setText(problem == null ? "" : Widgets.literal(TEXT.get("flaw.text", problem)));
            allowAction(problem == null);
        };
    }

    /** The dialog stays open if the list cannot be written. */
    @Override
    protected void okPressed() {
        List<Registration> engines = List.copyOf(entries);
        Background.Work<Boolean> writing = progress -> {
            catalog.file().write(engines);
            return true;
        };
        if (engines.equals(stored)
                || Background.start(TEXT.get("title"), writing).await() != null) {
            catalog.register(engines);
            settings.set(Setting.THREADS, threads);
            settings.set(Setting.TABLE_MEGABYTES, megabytes);
            super.okPressed();
        }
    }

    private void fillLimits(Composite area) {
        Composite row = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).spacing(8, 0).applyTo(row);
        int cores = Math.max(threads, Runtime.getRuntime().availableProcessors());
        choice(row, "threads", IntStream.rangeClosed(1, cores), threads, value -> threads = value);
        long most = Math.min(LARGEST_TABLE, Runtime.getRuntime().maxMemory() >> 21);
        choice(
                row,
                "table",
                IntStream.iterate(SMALLEST_TABLE, size -> size <= most, size -> 2 * size),
                megabytes,
                value -> megabytes = value);
    }

    private static void choice(Composite row, String key, IntStream offered, int present, IntConsumer chosen) {
        List<Integer> values = IntStream.concat(offered, IntStream.of(present))
                .distinct()
                .sorted()
                .boxed()
                .toList();
        new Label(row, SWT.NONE).setText(TEXT.get(key));
        Combo combo = Widgets.name(
                new Combo(row, SWT.READ_ONLY), "engine-" + key, TEXT.get(key).replace("&", ""));
        values.forEach(value -> combo.add(TEXT.get(key + ".value", value)));
        combo.select(values.indexOf(present));
        combo.setToolTipText(TEXT.get(key + ".tip"));
        combo.addListener(SWT.Selection, event -> chosen.accept(values.get(combo.getSelectionIndex())));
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

    private @Nullable Trial test(Registration entry) {
        ExternalEngine engine = catalog.engineOf(entry);
        return Background.start(TEXT.get("testing", entry.name()), progress -> Trial.of(engine, boardSize, progress))
                .await();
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

    private static Label heading(Composite area, String text) {
        Label label = new Label(area, SWT.NONE);
        label.setText(text);
        label.setFont(Widgets.bold());
        return label;
    }
}
