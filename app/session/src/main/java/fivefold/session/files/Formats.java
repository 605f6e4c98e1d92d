package fivefold.session.files;

import fivefold.records.RecordFormat;
import fivefold.records.files.RecordFiles;
import fivefold.session.records.FileOrigin;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The record formats that are installed. */
public final class Formats {
    private final Supplier<List<RecordFormat>> published;

    public Formats(Supplier<List<RecordFormat>> published) {
        this.published = published;
    }

    public List<RecordFormat> installed() {
        return published.get().stream()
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
    public List<RecordFormat> writers() {
        return installed().stream().filter(RecordFormat::canWrite).toList();
    }

    public @Nullable RecordFormat writer(String id) {
        return writers().stream()
                .filter(format -> format.id().equals(id))
                .findFirst()
                .orElse(null);
    }
}
