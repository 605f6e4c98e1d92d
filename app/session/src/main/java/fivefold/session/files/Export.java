package fivefold.session.files;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordFormat;
import fivefold.records.text.SourceEncoding;
import fivefold.session.records.FileOrigin;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What to write, and how.
 *
 * @param encoding null leaves it to the format
 */
public record Export(
        Study study, RecordFormat format, @Nullable Charset encoding) {
    private static final Messages TEXT = Messages.of(Export.class);

    /** For a list of formats, such as "Move text (.txt)". */
    public static String titleOf(RecordFormat format) {
        String title =
                TEXT.get("export.formatName", format.name(), format.extensions().get(0));
        return Character.toTitleCase(title.charAt(0)) + title.substring(1);
    }

    /** The same in the encoding that the record was read in, unless one is chosen. This is not for the UI thread. */
    public Export keepingEncodingOf(FileOrigin origin) {
        return encoding != null
                ? this
                : new Export(
                        study, format, new SourceEncoding(origin.format(), origin.encoding()).keptIn(format, study));
    }

    public RecordFormat writer() {
        return encoding == null ? format : format.withEncoding(encoding);
    }

    /** What would be left out, a line for each. It walks the study, so it is not for the UI thread. */
    public List<String> losses() {
        return writer().losses(study);
    }

    public static String bulleted(List<String> lines) {
        return lines.stream().map("• "::concat).collect(Collectors.joining("\n"));
    }
}
