package fivefold.launcher;

import java.text.MessageFormat;
import java.util.ResourceBundle;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;

/** What the launcher says to the user. */
final class Text {
    private Text() {}

    static String get(String key, @Nullable Object... arguments) {
        return MessageFormat.format(
                ResourceBundle.getBundle("fivefold.launcher.messages").getString(key), arguments);
    }

    /** The innermost cause of a failure, on one line, with its type unless the message says it all. */
    static String causeOf(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String words = cause instanceof BundleException || cause instanceof ZipException
                ? String.valueOf(cause.getMessage())
                : cause.toString();
        return words.replaceAll("\\s+", " ").strip();
    }
}
