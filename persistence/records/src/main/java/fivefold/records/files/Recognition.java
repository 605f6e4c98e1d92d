package fivefold.records.files;

import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells formats apart: by content, and where that leaves a tie, by extension. */
record Recognition(List<RecordFormat> formats) {
    Recognition {
        // Services come in no fixed order, and the same file must always read the same.
        formats =
                formats.stream().sorted(Comparator.comparing(RecordFormat::id)).toList();
    }

    /** The formats that fit best; several if neither content nor name decides, none if nothing fits. */
    List<RecordFormat> candidates(Source source) throws IOException {
        byte[] head = source.head();
        NavigableMap<RecordFormat.Match, List<RecordFormat>> byMatch = formats.stream()
                .collect(Collectors.groupingBy(
                        format -> match(format, head, source.name()), TreeMap::new, Collectors.toList()));
        byMatch.remove(RecordFormat.Match.NO);
        List<RecordFormat> best =
                byMatch.isEmpty() ? List.of() : byMatch.lastEntry().getValue();
        List<RecordFormat> named = namedBy(source.name(), best.stream());
        return named.isEmpty() ? best : named;
    }

    /** Whether a file that is found in a folder is meant as a record. Most sheets are not, so their header decides. */
    boolean expects(Path file) {
        List<RecordFormat> named = namedBy(Source.of(file).name(), formats.stream());
        if (named.stream().noneMatch(RecordFormat::isGeneralPurpose)) {
            return !named.isEmpty();
        }
        try {
            // Reading a pipe would wait for ever.
            byte[] head = Files.isRegularFile(file) ? Source.of(file).head() : new byte[0];
            return named.stream().anyMatch(format -> format.recognize(head) == RecordFormat.Match.CERTAIN);
        } catch (IOException unreadable) {
            return false;
        }
    }

    RecordException unknown(Source source) {
        List<RecordFormat> named = namedBy(source.name(), formats.stream());
        // Others have the extension of Fivefold's own format too.
        return named.size() == 1 || (!named.isEmpty() && named.get(0).id().equals(RecordFiles.OWN_FORMAT))
                ? FileFaults.of("read.notAsNamed", named.get(0).name())
                : FileFaults.of("read.unknownFormat", extensions(formats.stream()));
    }

    RecordFormat writerFor(String name) throws RecordException {
        String folded = name.toLowerCase(Locale.ROOT);
        return writers()
                .filter(format ->
                        format.writtenExtensions().stream().anyMatch(extension -> folded.endsWith("." + extension)))
                .min(Comparator.comparing(RecordFormat::isGeneralPurpose))
                .orElseThrow(() -> FileFaults.of(
                        "write.unknownExtension",
                        listed(writers().flatMap(format -> format.writtenExtensions().stream()))));
    }

    private static RecordFormat.Match match(RecordFormat format, byte[] head, String name) {
        RecordFormat.Match match = format.recognize(head);
        if (match != RecordFormat.Match.IF_NAMED) {
            return match;
        }
        return namedBy(name, Stream.of(format)).isEmpty() ? RecordFormat.Match.NO : RecordFormat.Match.POSSIBLE;
    }

    private Stream<RecordFormat> writers() {
        return formats.stream().filter(RecordFormat::canWrite);
    }

    private static List<RecordFormat> namedBy(String name, Stream<RecordFormat> formats) {
        String folded = name.toLowerCase(Locale.ROOT);
        return formats.filter(
                        format -> format.extensions().stream().anyMatch(extension -> folded.endsWith("." + extension)))
                .toList();
    }

    private static String extensions(Stream<RecordFormat> formats) {
        return listed(formats.flatMap(format -> format.extensions().stream()));
    }

    private static String listed(Stream<String> extensions) {
        return extensions.distinct().map(extension -> "." + extension).collect(Collectors.joining(", "));
    }
}
