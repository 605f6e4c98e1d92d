package fivefold.engine.external;

import fivefold.engine.EngineException;
import fivefold.game.text.Messages;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a command line into a process to start. Quotes work as in a shell, but no shell is involved. */
public final class EngineCommandLine {
    private static final String EXTENSION = "(?i)\\.(?:exe|bat|cmd|py|js|jar|sh)";

    /** The start of a word that is a Windows path, or an option with one as its value. */
    private static final Pattern WINDOWS_PATH = Pattern.compile("(?:[^=]*=)?(?:[A-Za-z]:|\\\\|\\.\\.?)\\\\");

    private static final Messages TEXT = Messages.of(EngineCommandLine.class);

    private EngineCommandLine() {}

    /** Whether the line is meant as a command: it has a path or arguments, or names a program that is installed. */
    public static boolean isCommand(String line) {
        String text = line.strip();
        return hasFolder(text) || text.contains(" ") || find(text) != null;
    }

    /** A short name for the program: {@code rapfi} for {@code /opt/pbrain-rapfi} and for {@code /opt/rapfi/pbrain}. */
    public static String nameOf(String line) {
        String path = programIn(words(line));
        String name = path.replaceFirst(EXTENSION + "$", "").replaceFirst("[/\\\\]pbrain$", "");
        name = name.replaceFirst(".*[/\\\\]", "").replaceFirst("^pbrain-", "");
        return name.matches("\\.*") ? path : name;
    }

    /** Looks past a program that only starts another. */
    private static String programIn(List<String> words) {
        return switch (words.get(0).replaceAll("(?i).*\\\\|\\.exe$", "")) {
            case "ssh" -> words.get(words.size() - 1);
            case "env" ->
                words.stream()
                        .skip(1)
                        .filter(word -> !word.contains("="))
                        .findFirst()
                        .orElse("env");
            case "py", "python", "python3", "node", "java", "wine", "sh", "bash" ->
                words.stream()
                        .skip(1)
                        .filter(word -> word.matches(".+" + EXTENSION))
                        .findFirst()
                        .orElse(words.get(0));
            default -> words.get(0);
        };
    }

    /** A program given by its path alone runs in its own folder, where engines look for their files. */
    static ProcessBuilder of(String line) {
        List<String> words = new ArrayList<>(words(line));
        String named = words.get(0);
        File program = find(named);
        if (program == null) {
            throw new EngineException(
                    TEXT.get(new File(named).exists() ? "launch.notProgram" : "launch.missing", named));
        }
        words.set(0, program.getAbsolutePath());
        boolean alone = words.size() == 1 && hasFolder(named);
        return new ProcessBuilder(words)
                .directory(alone ? program.getAbsoluteFile().getParentFile() : null);
    }

    static List<String> words(String line) {
        String text = line.strip();
        if (text.isEmpty()) {
            throw new EngineException(TEXT.get("launch.empty"));
        }
        // A path with spaces, as a file dialog gives it, needs no quotes.
        if (isFile(text)) {
            return List.of(text);
        }
        for (int end = text.indexOf(' '); end > 0; end = text.indexOf(' ', end + 1)) {
            String program = text.substring(0, end);
            if (isFile(program)) {
                return Stream.concat(Stream.of(program), split(text.substring(end)).stream())
                        .toList();
            }
        }
        return split(text);
    }

    private static boolean isFile(String path) {
        return hasFolder(path) && new File(path).isFile();
    }

    private static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = 0;
        int next = 0;
        while (next < text.length()) {
            char letter = text.charAt(next++);
            if (quote == 0 && Character.isWhitespace(letter)) {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
                continue;
            }
            // In a Windows path a backslash may end a folder's name, and an apostrophe be part of a user's.
            if ((letter == '\\' || (letter == '\'' && quote == 0))
                    && WINDOWS_PATH.matcher(word.toString() + letter).lookingAt()) {
                word.append(letter);
            } else if (letter == '\\' && next < text.length() && isEscapable(text.charAt(next), quote)) {
                word.append(text.charAt(next++));
            } else if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
                quote = quote == 0 ? letter : 0;
            } else if (!inWord && text.startsWith("~/", next - 1)) {
                word.append(System.getProperty("user.home"));
            } else {
                word.append(letter);
            }
            inWord = true;
        }
        if (quote != 0) {
            throw new EngineException(TEXT.get("launch.openQuote", quote, text));
        }
        words.add(word.toString());
        return words;
    }

    /** Before anything else a backslash stands for itself. */
    private static boolean isEscapable(char letter, char quote) {
        return quote == 0 ? " \"'".indexOf(letter) >= 0 : quote == '"' && letter == '"';
    }

    private static boolean hasFolder(String word) {
        return word.contains("/") || word.contains(File.separator);
    }

    private static @Nullable File find(String program) {
        Stream<String> paths = hasFolder(program)
                ? Stream.of(program)
                : Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                        .filter(folder -> !folder.isEmpty())
                        .map(folder -> folder + File.separator + program);
        return paths.flatMap(path -> Stream.of(new File(path), new File(path + ".exe")))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst()
                .orElse(null);
    }
}
