package fivefold.plugins.engines;

import fivefold.game.text.Messages;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An external engine as the user described it.
 *
 * @param options the protocol's {@code INFO} keys and their values, in order
 */
public record Registration(String name, String command, Map<String, String> options) {
    private static final Messages TEXT = Messages.of(Registration.class);

    public Registration {
        name = name.strip();
        command = command.strip();
        options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
    }

    /** Reads options as they are typed: one a line, {@code key value} or {@code key=value}. */
    public static Map<String, String> parseOptions(String text) {
        Map<String, String> options = new LinkedHashMap<>();
        text.lines().filter(line -> !line.isBlank()).forEach(line -> {
            String[] parts = line.strip().replaceFirst("(?i)^INFO\\s+", "").split("\\s*=\\s*|\\s+", 2);
            options.put(parts[0], parts.length > 1 ? parts[1] : "");
        });
        return options;
    }

    public String optionsAsText() {
        return options.entrySet().stream()
                .map(option -> option.getKey() + " " + option.getValue())
                .collect(Collectors.joining("\n"));
    }

    /** What is wrong with it beside engines with these names, or null. */
    public @Nullable String flaw(Collection<String> otherNames) {
        if (name.isEmpty() || command.isEmpty()) {
            return name.isEmpty() ? TEXT.get("flaw.noName") : TEXT.get("flaw.noCommand", name);
        }
        if (otherNames.stream().anyMatch(name::equalsIgnoreCase)) {
            return TEXT.get("flaw.nameTaken", name);
        }
        return options.entrySet().stream()
                .filter(option ->
                        !option.getKey().matches("\\S+") || !option.getValue().matches(".*\\S.*"))
                .map(option -> TEXT.get("flaw.option", option.getKey()))
                .findFirst()
                .orElse(null);
    }
}
