package fivefold.game.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Enum constants as files and options spell them: {@code DOUBLE_THREE} is {@code double-three}. Never translated. */
public final class Ids {
    private Ids() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant with this identifier, in any case, or null. */
    public static <E extends Enum<E>> @Nullable E find(Class<E> type, String id) {
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equalsIgnoreCase(id.strip())) {
                return constant;
            }
        }
        return null;
    }

    /** All identifiers of a type, for a message that lists the choices. */
    public static String choices(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants()).map(Ids::of).collect(Collectors.joining(", "));
    }
}
