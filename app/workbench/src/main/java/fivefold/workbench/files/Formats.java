package fivefold.workbench.files;

import fivefold.game.text.Messages;
import fivefold.plugins.PluginHost;
import fivefold.records.RecordFormat;
import fivefold.records.files.RecordFiles;
import fivefold.session.files.Export;
import fivefold.session.plugins.Extensions;
import fivefold.session.records.FileOrigin;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;

/** The record formats that are installed. */
public final class Formats {
    private static final Messages TEXT = Messages.of(Formats.class);

    private final PluginHost host;

    @Inject
    Formats(Extensions extensions) {
        host = extensions.host();
    }

    private List<RecordFormat> installed() {
        return host.formats().stream()
                .sorted(Comparator.comparing((RecordFormat format) -> new FileOrigin(format.id(), null).isForeign())
                        .thenComparing(RecordFormat::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    public static String baseName(String name) {
        return name.replaceFirst("(?<=.)(\\.\\w{1,4})?\\.gz$|(?<=.)\\.\\w{1,4}$", "");
    }

    public RecordFiles files() {
        return new RecordFiles(installed());
    }

    /** Fivefold's own comes first. */
    List<RecordFormat> writers() {
        return installed().stream().filter(RecordFormat::canWrite).toList();
    }

    @Nullable
    RecordFormat writer(String id) {
        return writers().stream()
                .filter(format -> format.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    FileDialog openDialog(int style, String title, @Nullable String folder) {
        List<RecordFormat> installed = installed();
        Map<String, String> filters = new LinkedHashMap<>();
        Stream<String> all = installed.stream().flatMap(format -> format.extensions().stream());
        filters.put(TEXT.get("allRecords"), patterns(Stream.concat(all, RecordFiles.ARCHIVES.stream())));
        filters.putAll(filtersFor(installed));
        filters.put(TEXT.get("allFiles"), "*");
        return dialog(SWT.OPEN | style, title, folder, filters);
    }

    static FileDialog saveDialog(String title, @Nullable String folder, Map<String, String> filters) {
        FileDialog dialog = dialog(SWT.SAVE, title, folder, filters);
        // The dialog's own question would come before the extension is added, and so be about another file.
        dialog.setOverwrite(false);
        return dialog;
    }

    private static FileDialog dialog(int style, String title, @Nullable String folder, Map<String, String> filters) {
        FileDialog dialog = new FileDialog(Problems.parent(), style);
        dialog.setText(title);
        dialog.setFilterNames(filters.keySet().toArray(String[]::new));
        dialog.setFilterExtensions(filters.values().toArray(String[]::new));
        dialog.setFilterPath(folder == null ? System.getProperty("user.home") : folder);
        return dialog;
    }

    /** In the order of the formats. */
    static Map<String, String> filtersFor(List<RecordFormat> formats) {
        Map<String, String> filters = new LinkedHashMap<>();
        formats.forEach(format -> filters.put(Export.titleOf(format), patterns(format.extensions().stream())));
        return filters;
    }

    /** GTK matches by case, and files from Windows are often named in capitals. */
    private static String patterns(Stream<String> extensions) {
        return extensions
                .flatMap(extension -> Stream.of(extension, extension.toUpperCase(Locale.ROOT)))
                .distinct()
                .map("*."::concat)
                .collect(Collectors.joining(";"));
    }
}
