package fivefold.records.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Looks in a JSON record for the comments that people type between its values, which reading passes over. */
final class TypedNotes {
    private static final int BUFFER_CHARS = 1 << 16;

    private boolean opened;
    private boolean escaped;

    /** The mark that will end the present text; 0 between texts. */
    private char quote;

    private TypedNotes() {}

    /** True also of a file that is no JSON object in UTF-8, of which it cannot be ruled out. */
    static boolean mayBeIn(Path file) throws IOException {
        TypedNotes scan = new TypedNotes();
        char[] buffer = new char[BUFFER_CHARS];
        try (Reader text = new InputStreamReader(Files.newInputStream(file), UTF_8.newDecoder())) {
            for (int count = 0; count >= 0; count = text.read(buffer)) {
                for (int index = 0; index < count; index++) {
                    if (!scan.isPlain(buffer[index])) {
                        return true;
                    }
                }
            }
            return false;
        } catch (CharacterCodingException otherEncoding) {
            return true;
        }
    }

    private boolean isPlain(char next) {
        if (!opened) {
            opened = next == '{';
            return opened || Character.isWhitespace(next) || next == '\uFEFF';
        }
        if (quote == 0) {
            quote = (next == '"' || next == '\'') ? next : 0;
            // A zero is half a character of UTF-16.
            return next != '/' && next != '#' && next != 0;
        }
        quote = (next == quote && !escaped) ? 0 : quote;
        escaped = next == '\\' && !escaped;
        return true;
    }
}
