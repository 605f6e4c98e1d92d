package fivefold.game.study;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a file held that this release does not understand. The format that read it chooses the keys and the text, and
 * writes them back. Lists of games look inside only for the players' ratings.
 *
 * @param fields in the order in which they were read
 */
public record Extras(Map<String, String> fields) {
    /** For what was understood in full, or never came from a file. */
    public static final Extras NONE = new Extras(Map.of());

    /** Copies the fields, and keeps their order. */
    public Extras {
        fields = fields.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(fields));
    }
}
