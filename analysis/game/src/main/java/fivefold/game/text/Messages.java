package fivefold.game.text;

import static java.util.Objects.requireNonNullElse;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The user-visible text of one package: {@link MessageFormat} patterns in its {@code messages.properties}. */
public final class Messages {
    private static final int EXCERPT_LENGTH = 40;

    private static final ThreadLocal<@Nullable Locale> READER = new ThreadLocal<>();

    private final Class<?> owner;
    private final Map<Key, MessageFormat> formats = new ConcurrentHashMap<>();

    private record Key(String name, Locale language) {}

    private Messages(Class<?> owner) {
        this.owner = owner;
    }

    /** The messages beside a class. Nothing is read until the first one is needed. */
    public static Messages of(Class<?> owner) {
        return new Messages(owner);
    }

    /** Does work whose words are for another reader than the user, such as a pupil at a phone. */
    public static <T> T in(Locale language, Supplier<T> work) {
        Locale before = READER.get();
        // English has no bundle of its own, so asking for it would fall back to the user's language.
        READER.set(language.getLanguage().equals("zh") ? Locale.CHINESE : Locale.ROOT);
        try {
            return work.get();
        } finally {
            READER.set(before);
        }
    }

    public static void runIn(Locale language, Runnable work) {
        in(language, () -> {
            work.run();
            return true;
        });
    }

    /** Enough of a user's text to recognise it in a message, and nothing that could upset a terminal. */
    public static String excerpt(String text) {
        String shown = text.length() <= EXCERPT_LENGTH ? text : text.substring(0, EXCERPT_LENGTH) + "…";
        return shown.replaceAll("\\p{Cc}", " ");
    }

    public String get(String key, @Nullable Object... arguments) {
        MessageFormat format = formats.computeIfAbsent(
                new Key(key, language()), missing -> new MessageFormat(bundle().getString(key)));
        synchronized (format) {
            return format.format(arguments);
        }
    }

    public boolean has(String key) {
        return bundle().containsKey(key);
    }

    /** The words for an enum constant, under a key such as {@code Rule.renju}. */
    public String nameOf(Enum<?> constant) {
        return get(constant.getDeclaringClass().getSimpleName() + "." + Ids.of(constant));
    }

    private ResourceBundle bundle() {
        return ResourceBundle.getBundle(owner.getPackageName() + ".messages", language(), owner.getClassLoader());
    }

    private static Locale language() {
        return requireNonNullElse(READER.get(), Locale.getDefault());
    }
}
