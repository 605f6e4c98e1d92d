package fivefold.formats.rif;

import fivefold.formats.tree.Damage;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The lists that games refer to by number: players, tournaments, rules and the like. */
final class Directory {
    private static final List<String> NEEDED = List.of("players", "tournaments", "rules");

    private final Set<String> listsRead = new HashSet<>();

    /** By kind, such as "player", and id. */
    private final Map<String, Map<String, Entry>> entries = new HashMap<>();

    /** What games need of an item, worked out once so that they share the text. */
    record Entry(String name, Map<String, String> attributes) {
        static final Entry NONE = new Entry("", Map.of());

        /** A player's name, followed by the one in the player's own script if there is such. */
        String bothNames() {
            String own = get("native_name").strip();
            return own.isEmpty() || own.equals(name) ? name : (name + " (" + own + ")").strip();
        }

        String get(String attribute) {
            return attributes.getOrDefault(attribute, "");
        }
    }

    /** Reads the list just entered. */
    void read(Elements xml) throws IOException, RecordException, Damage {
        listsRead.add(xml.name());
        while (xml.enterChild()) {
            Entry item = new Entry("", Map.copyOf(xml.attributes()));
            String name = (item.get("name") + " " + item.get("surname")).strip();
            entries.computeIfAbsent(xml.name(), kind -> new HashMap<>())
                    .put(item.get("id"), new Entry(name, item.attributes()));
            xml.skip();
        }
    }

    /** Whether games can be described yet. Real files have these lists first, but XML does not promise it. */
    boolean isReady() {
        return listsRead.containsAll(NEEDED);
    }

    /** {@link Entry#NONE} if there is none. */
    Entry find(String kind, String id) {
        return entries.getOrDefault(kind, Map.of()).getOrDefault(id, Entry.NONE);
    }
}
