package fivefold.session.settings;

import fivefold.game.text.Ids;
import fivefold.session.events.Signal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The values of all settings. Keys that this release does not know are kept. For use by the UI thread. */
public final class Settings {
    private final Signal changed = new Signal();
    private final Map<String, String> values;

    public Settings(Map<String, String> values) {
        this.values = new HashMap<>(values);
    }

    public Signal changed() {
        return changed;
    }

    public <T> T get(Setting<T> setting) {
        String text = values.get(setting.key());
        T value = text == null ? null : setting.parser().apply(text);
        return value == null ? setting.fallback() : value;
    }

    public <T> void set(Setting<T> setting, T value) {
        String text = value instanceof Enum<?> constant ? Ids.of(constant) : value.toString();
        if (!text.equals(values.put(setting.key(), text))) {
            changed.fire();
        }
    }

    public void toggle(Setting<Boolean> setting) {
        set(setting, !get(setting));
    }

    /** The texts under {@code key.0}, {@code key.1} and so on. */
    public List<String> list(String key) {
        return IntStream.iterate(0, index -> index + 1)
                .mapToObj(index -> values.get(key + "." + index))
                .takeWhile(Objects::nonNull)
                .toList();
    }

    public void setList(String key, List<String> texts) {
        Map<String, String> entries = new HashMap<>();
        texts.forEach(text -> entries.put(key + "." + entries.size(), text));
        replaceGroup(key, entries);
    }

    /** Replaces all the keys that begin with {@code group} and a dot. */
    public void replaceGroup(String group, Map<String, String> entries) {
        values.keySet().removeIf(key -> key.startsWith(group + "."));
        values.putAll(entries);
        changed.fire();
    }

    /** Takes over the values of a draft whose keys begin with {@code group} and a dot. */
    public void adopt(Settings draft, String group) {
        Map<String, String> entries = new HashMap<>(draft.values);
        entries.keySet().removeIf(key -> !key.startsWith(group + "."));
        replaceGroup(group, entries);
    }

    /** Takes over what was changed in a draft that began as {@code before}, and leaves what has changed here meanwhile. */
    public void adoptChanges(Map<String, String> before, Settings draft) {
        draft.values.forEach((key, value) -> {
            if (!value.equals(before.get(key))) {
                values.put(key, value);
            }
        });
        changed.fire();
    }

    public Map<String, String> values() {
        return Map.copyOf(values);
    }
}
