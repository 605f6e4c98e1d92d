package fivefold.game.text;

import java.util.regex.Pattern;

/** Windows' rules for names, which are the strictest. They apply everywhere, because files are passed on. */
public final class FileNames {
    private static final Pattern FORBIDDEN = Pattern.compile("\\s*[\\\\/:*?\"<>|\\p{Cc}][\\\\/:*?\"<>|\\p{Cc}\\s]*");

    /** An extension makes no difference: {@code aux.json} is a device too. */
    private static final Pattern DEVICE =
            Pattern.compile("(?i)^(?:CON|PRN|AUX|NUL|(?:COM|LPT)[1-9¹²³])(?= *(?:\\.|$))");

    /** Leaves room for the folder within the 260 characters that older programs can open. */
    private static final int LONGEST = 120;

    private FileNames() {}

    /** The text as a name that any system takes once an extension follows it. */
    public static String stemOf(String text) {
        String plain = FORBIDDEN.matcher(text).replaceAll(" ").strip();
        String cut = plain.replaceFirst("(.{" + LONGEST + "}).+", "$1…");
        return cut.isEmpty() ? "_" : DEVICE.matcher(cut).replaceFirst("$0_");
    }

    /** Whether Windows takes a file of this name for a device. */
    public static boolean isDevice(String name) {
        return DEVICE.matcher(name).find();
    }
}
