package fivefold.records.text;

import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The encoding in which a study was read, which files made from it keep.
 *
 * @param format the id of the format that it was read from
 * @param encoding null if there was none, or the text was all ASCII
 */
public record SourceEncoding(String format, @Nullable Charset encoding) {
    /** The programs that read these take all text to be in the code page of the user's Windows. */
    private static final Set<String> UNDECLARED = Set.of("lib", "psq");

    /**
     * The encoding for a new file, or null for the format's usual one. Text that the source's encoding cannot hold gets
     * the usual one too. This may walk the whole study.
     */
    public @Nullable Charset keptIn(RecordFormat target, Study study) {
        if (encoding == null
                || !(target.id().equals(format) || (UNDECLARED.contains(target.id()) && isCodePage(encoding)))) {
            return null;
        }
        List<String> losses = target.withEncoding(encoding).losses(study);
        return losses.isEmpty() || losses.size() <= target.losses(study).size() ? encoding : null;
    }

    /** ISO-8859-1 stands in for a code page that could not be told. */
    private static boolean isCodePage(Charset encoding) {
        return Encodings.LEGACY.contains(encoding) || encoding.equals(StandardCharsets.ISO_8859_1);
    }
}
