package fivefold.launcher;

import java.text.MessageFormat;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** What the launcher says to the user. */
final class Text {
    private Text() {}

    static String get(String key, @Nullable Object... arguments) {
        return MessageFormat.format(
                ResourceBundle.getBundle("fivefold.launcher.messages").getString(key), arguments);
    }

    /** The innermost cause of a failure, on one line. */
    static String causeOf(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause.toString().lines().findFirst().orElse("");
    }
}
