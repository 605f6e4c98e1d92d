package fivefold.workbench.files;

import fivefold.game.text.Messages;
import fivefold.records.RecordFormat;
import fivefold.records.files.RecordFiles;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.e4.core.di.extensions.Service;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;

/** The record formats that are installed. */
public final class Formats {
    private static final Messages TEXT = Messages.of(Formats.class);

    private volatile List<RecordFormat> installed = List.of();

    @Inject
    void setInstalled(@Service List<RecordFormat> formats) {
        installed = List.copyOf(formats);
    }

    RecordFiles files() {
        return new RecordFiles(installed);
    }

    /** A dialog that offers the formats that can be read, for {@code SWT.OPEN}, or written, for {@code SWT.SAVE}. */
    FileDialog dialog(int style, String title, @Nullable String folder) {
        boolean saving = (style & SWT.SAVE) != 0;
        Map<String, String> filters = new LinkedHashMap<>();
        installed.stream()
                .filter(format -> !saving || format.canWrite())
                .forEach(format -> filters.put(
                        format.name(),
                        format.extensions().stream().map("*."::concat).collect(Collectors.joining(";"))));
        if (!saving) {
            filters.put(TEXT.get("allFiles"), "*");
        }
        FileDialog dialog = new FileDialog(Problems.parent(), style);
        dialog.setText(title);
        dialog.setFilterNames(filters.keySet().toArray(String[]::new));
        dialog.setFilterExtensions(filters.values().toArray(String[]::new));
        dialog.setFilterPath(folder == null ? System.getProperty("user.home") : folder);
        return dialog;
    }

    /** Whether a file's name ends in the extension of a format that can be written. */
    boolean canWrite(String name) {
        return installed.stream()
                .filter(RecordFormat::canWrite)
                .flatMap(format -> format.extensions().stream())
                .anyMatch(extension -> name.toLowerCase(Locale.ROOT).endsWith("." + extension));
    }
}
