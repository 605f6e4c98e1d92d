package fivefold.cli;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.text.Messages;
import fivefold.records.files.Listing;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Stack;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** Reads a list of files, and expands {@code *} and {@code ?} in their names, which Windows' shells leave to the program. */
final class FileArguments implements IParameterConsumer {
    private static final Messages TEXT = Messages.of(FileArguments.class);

    static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException unfit) {
            throw new TypeConversionException(TEXT.get("value.notPath", text));
        }
    }

    @Override
    public void consumeParameters(Stack<String> words, ArgSpec argument, CommandSpec command) {
        String text = words.pop();
        try {
            argument.<List<Path>>getValue().addAll(expand(text));
        } catch (TypeConversionException unfit) {
            throw new ParameterException(command.commandLine(), unfit.getMessage(), unfit, argument, text);
        }
    }

    private static List<Path> expand(String text) {
        // Unlike a Path, a File may hold wildcards on Windows.
        File typed = new File(text);
        if (!typed.getName().matches(".*[*?].*") || typed.exists()) {
            return List.of(path(text));
        }
        Path folder = path(requireNonNullElse(typed.getParent(), ""));
        Pattern wanted = patternOf(typed.getName());
        List<Path> matches = Stream.ofNullable(folder.toAbsolutePath().toFile().list())
                .flatMap(Arrays::stream)
                .filter(name -> wanted.matcher(name).matches())
                .map(folder::resolve)
                .filter(file -> !Listing.isHidden(file))
                .sorted()
                .toList();
        if (matches.isEmpty() && File.separatorChar == '\\') {
            throw new TypeConversionException(TEXT.get("value.noMatch", text));
        }
        // Elsewhere it is the name of a missing file, and is reported with the others.
        return matches.isEmpty() ? List.of(path(text)) : matches;
    }

    private static Pattern patternOf(String name) {
        String quoted = Pattern.quote(name).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
        return Pattern.compile(quoted, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
