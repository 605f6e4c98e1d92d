package fivefold.workbench.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.text.Encodings;
import fivefold.session.files.TextSamples;
import fivefold.session.tasks.LatestQuery;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Shows how a file's text reads in each encoding, and lets the user choose one. */
public final class EncodingDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(EncodingDialog.class);

    private final String name;
    private final Reader reader;
    private final List<Charset> encodings = new ArrayList<>(Encodings.ALL);
    private final Map<Charset, List<String>> previews = new HashMap<>();
    private final Set<Charset> unreadable = new HashSet<>();
    private Charset chosen;

    /** Reads the file in an encoding. */
    public interface Reader {
        Study read(Charset encoding, Progress progress) throws RecordException;
    }

    private EncodingDialog(String name, Charset present, Reader reader) {
        super(TEXT.get("encoding.title"), TEXT.get("encoding.reopen"));
        this.name = name;
        this.reader = reader;
        this.chosen = present;
        if (!encodings.contains(present)) {
            encodings.add(present);
        }
    }

    /** The encoding chosen, or null if the user cancels. */
    public static @Nullable Charset ask(String name, @Nullable Charset present, Reader reader) {
        EncodingDialog dialog = new EncodingDialog(name, Objects.requireNonNullElse(present, UTF_8), reader);
        return dialog.open() == OK ? dialog.chosen : null;
    }

    @Override
    protected void fill(Composite area) {
        Widgets.setText(new Label(area, SWT.NONE), TEXT.get("encoding.question", name));
        new Body(area).readNext();
    }

    private final class Body {
        private final Table table;
        private final Text preview;
        private final LatestQuery readings;

        Body(Composite area) {
            table = Widgets.name(
                    new Table(area, SWT.FULL_SELECTION | SWT.BORDER | SWT.NO_SCROLL | SWT.V_SCROLL),
                    "encodings",
                    TEXT.get("encoding.title"));
            IntStream.of(15, 20, 56)
                    .forEach(digits -> new TableColumn(table, SWT.LEFT).setWidth(Widgets.widthOf(table, digits)));
            for (Charset encoding : encodings) {
                new TableItem(table, SWT.NONE)
                        .setText(new String[] {Encodings.nameOf(encoding), languageOf(encoding), "…"});
            }
            // Rows grow when Chinese or Korean text arrives in them.
            int height = encodings.size() * table.getItemHeight() * 6 / 5;
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(SWT.DEFAULT, height)
                    .applyTo(table);
            preview = Widgets.name(
                    new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER),
                    "encoding-preview",
                    TEXT.get("encoding.preview"));
            GridDataFactory.fillDefaults().grab(true, true).hint(100, 150).applyTo(preview);
            readings = TaskDialogs.queriesOf(table);
            table.setSelection(encodings.indexOf(chosen));
            table.addListener(SWT.Selection, event -> {
                chosen = table.getSelectionIndex() < 0 ? chosen : encodings.get(table.getSelectionIndex());
                showChosen();
                readNext();
            });
            table.addListener(SWT.DefaultSelection, event -> {
                if (!unreadable.contains(chosen)) {
                    okPressed();
                }
            });
            table.setFocus();
        }

        /** One reading at a time, since each may be of a large library; the chosen encoding goes first. */
        void readNext() {
            Stream.concat(Stream.of(chosen), encodings.stream())
                    .filter(encoding -> !previews.containsKey(encoding))
                    .findFirst()
                    .ifPresent(encoding -> readings.ask(
                            progress -> TextSamples.of(reader.read(encoding, progress)),
                            texts -> show(encoding, texts.isEmpty() ? List.of(TEXT.get("encoding.plain")) : texts),
                            fault -> {
                                unreadable.add(encoding);
                                show(encoding, List.of(fault));
                            }));
        }

        private void show(Charset encoding, List<String> texts) {
            previews.put(encoding, texts);
            String summary =
                    unreadable.contains(encoding) ? TEXT.get("encoding.unreadable") : String.join(" · ", texts);
            table.getItem(encodings.indexOf(encoding)).setText(2, TextSamples.oneLine(summary));
            showChosen();
            readNext();
        }

        private void showChosen() {
            preview.setText(String.join("\n", previews.getOrDefault(chosen, List.of(TEXT.get("encoding.reading")))));
            allowAction(!unreadable.contains(chosen));
        }

        private String languageOf(Charset encoding) {
            return Encodings.LEGACY.contains(encoding) ? TEXT.get("language." + Encodings.nameOf(encoding)) : "";
        }
    }
}
