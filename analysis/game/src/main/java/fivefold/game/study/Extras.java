package fivefold.game.study;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a file held that this release does not understand. The format that read it chooses the keys and the text, and
 * writes them back; nothing else looks inside.
 */
public record Extras(Map<String, String> fields) {
    public static final Extras NONE = new Extras(Map.of());

    public Extras {
        fields = fields.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(fields));
    }
}
