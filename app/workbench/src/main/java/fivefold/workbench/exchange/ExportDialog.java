package fivefold.workbench.exchange;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordFormat;
import fivefold.records.text.Encodings;
import fivefold.session.files.Export;
import fivefold.session.records.Document;
import fivefold.session.records.Excerpts;
import fivefold.session.records.FileOrigin;
import fivefold.session.tasks.LatestQuery;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.nio.charset.Charset;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Asks what to export and in which format, and says meanwhile what that format would leave out. */
public final class ExportDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(ExportDialog.class);

    private final List<RecordFormat> formats;
    private final Map<Extent, Study> extents = new EnumMap<>(Extent.class);
    private final FileOrigin origin;
    private Export export;

    private record Checked(Export export, List<String> losses) {
        static Checked of(Export export) {
            return new Checked(export, export.losses());
        }
    }

    private enum Extent {
        RECORD,
        CHAPTER,
        LINE,
        POSITION
    }

    private ExportDialog(Document document, List<RecordFormat> formats, RecordFormat first) {
        super(TEXT.get("export.title"), TEXT.get("export.action"));
        this.formats = formats;
        origin = document.file().origin();
        Snapshot place = document.now();
        extents.put(Extent.RECORD, document.kept().study());
        if (place.study().chapters().size() > 1) {
            extents.put(Extent.CHAPTER, Study.of(document.kept().chapter()));
        }
        extents.put(Extent.LINE, Study.of(Excerpts.line(place.at(document.line()))));
        extents.put(Extent.POSITION, Study.of(Excerpts.line(place)));
        export = new Export(document.kept().study(), first, null);
    }

    /** Null if the user cancels. */
    public static @Nullable Export ask(Document document, List<RecordFormat> formats, RecordFormat first) {
        ExportDialog dialog = new ExportDialog(document, formats, first);
        return dialog.open() == OK ? dialog.export : null;
    }

    @Override
    protected void fill(Composite area) {
        ((GridLayout) area.getLayout()).numColumns = 2;
        Combo format = choice(area, "format", formats.stream().map(Export::titleOf));
        Combo extent = choice(area, "extent", extents.keySet().stream().map(TEXT::nameOf));
        Combo encoding = choice(
                area,
                "encoding",
                Stream.concat(
                        Stream.of(TEXT.get("export.usual")),
                        Encodings.ALL.stream().map(Encodings::nameOf)));
        Text losses = Widgets.name(
                new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER),
                "export-losses",
                TEXT.get("export.losses"));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(440, 170)
                .applyTo(losses);
        LatestQuery checks = TaskDialogs.queriesOf(losses);
        List<Study> studies = List.copyOf(extents.values());
        Runnable follow = () -> {
            RecordFormat chosen = formats.get(format.getSelectionIndex());
            encoding.setEnabled(hasEncodings(chosen));
            encoding.select(encoding.getEnabled() ? encoding.getSelectionIndex() : 0);
            Charset text =
                    encoding.getSelectionIndex() == 0 ? null : Encodings.ALL.get(encoding.getSelectionIndex() - 1);
            Export asked = new Export(studies.get(extent.getSelectionIndex()), chosen, text);
            export = asked;
            losses.setText(TEXT.get("export.checking"));
            allowAction(false);
            checks.ask(
                    progress -> Checked.of(asked.keepingEncodingOf(origin)),
                    checked -> {
                        export = checked.export();
                        List<String> lost = checked.losses();
                        losses.setText(
                                lost.isEmpty()
                                        ? TEXT.get("export.whole")
                                        : TEXT.get("export.losses") + "\n" + Export.bulleted(lost));
                        allowAction(true);
                    },
                    losses::setText);
        };
        format.select(formats.indexOf(export.format()));
        Stream.of(format, extent, encoding).forEach(combo -> combo.addListener(SWT.Selection, event -> follow.run()));
        // The buttons are made after this.
        area.getDisplay().asyncExec(follow);
    }

    private static boolean hasEncodings(RecordFormat format) {
        return new FileOrigin(format.id(), null).isForeign()
                && !format.withEncoding(Encodings.LEGACY.get(0)).equals(format);
    }

    private static Combo choice(Composite area, String id, Stream<String> items) {
        new Label(area, SWT.NONE).setText(TEXT.get("export." + id));
        Combo combo = Widgets.name(new Combo(area, SWT.READ_ONLY), "export-" + id, TEXT.get("export." + id));
        items.forEach(combo::add);
        combo.select(0);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(combo);
        return combo;
    }
}
