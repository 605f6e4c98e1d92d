package fivefold.session.help;

import java.util.Map;
import java.util.regex.Pattern;

/** The keys that stand in for those that a system keeps for itself. Keys are written as Eclipse binds them. */
public enum PlatformKeys {
    LINUX(Map.of()),
    WINDOWS(Map.of(
            // Microsoft Pinyin switches to traditional characters, and opens its symbols.
            "M1+M2+F", "M1+M2+J",
            "M1+M2+B", "M1+M2+U")),
    MACOS(Map.of(
            // Log out, hide, minimise, VoiceOver and show the desktop. Apple's keyboards have no Insert.
            "M1+M2+Q", "M1+M2+U",
            "M1+H", "M1+M3+R",
            "M1+M", "M4+M",
            "M1+F5", "M1+M3+P",
            "F11", "F10",
            "M2+F11", "M2+F10",
            "INSERT", "M1+M3+I"));

    private static final Pattern NAMED_KEY = Pattern.compile("(?:Ctrl\\+|Shift\\+)+(?:F\\d+|[A-Z])?|F\\d+");

    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<String, String> replacements;

    PlatformKeys(Map<String, String> replacements) {
        this.replacements = replacements;
    }

    public static PlatformKeys current() {
        String system = System.getProperty("os.name");
        return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MACOS : LINUX;
    }

    public String keyFor(String usual) {
        return replacements.getOrDefault(usual, usual);
    }

    /** Rewrites the keys that a message names, such as {@code Ctrl+Shift+Q}, as they are pressed here. */
    public String reword(String message) {
        return NAMED_KEY
                .matcher(message)
                .replaceAll(named -> keyFor(named.group().replace("Ctrl", "M1").replace("Shift", "M2"))
                        .replace("M1", this == MACOS ? "Cmd" : "Ctrl")
                        .replace("M2", "Shift")
                        .replace("M3", "Option")
                        .replace("M4", "Control"));
    }
}
