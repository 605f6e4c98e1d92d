package fivefold.cli;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.Stage;
import fivefold.game.text.Messages;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a player types in a game: a command with an argument, or an action. */
record TypedLine(String command, String argument, String line) {
    private static final Messages TEXT = Messages.of(TypedLine.class);
    private static final Pattern NUMBERS = Pattern.compile("(\\d{1,4})\\s*[,\\s]\\s*(\\d{1,4})");

    /** The end of input. */
    static final TypedLine END = new TypedLine("quit", "", "");

    static TypedLine of(String line) {
        String[] words = line.strip().split("\\s+", 2);
        String argument = words.length == 1 ? "" : words[1].replaceFirst("^([\"'])(.*)\\1$", "$2");
        return new TypedLine(words[0].toLowerCase(Locale.ROOT), argument, line);
    }

    /** A name without an extension is that of a JSON record. Without any, it is the {@code usual} file if there is one. */
    Path file(@Nullable Path usual) {
        if (argument.isEmpty() && usual != null) {
            return usual;
        }
        if (argument.isEmpty()) {
            throw new GameException(TEXT.get("play.noFile", command));
        }
        try {
            String name = argument.replaceFirst("^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home")));
            Path path = Path.of(name);
            return String.valueOf(path.getFileName()).contains(".") || Files.exists(path)
                    ? path
                    : Path.of(name + ".json");
        } catch (InvalidPathException unusable) {
            throw new GameException(TEXT.get("value.notPath", argument));
        }
    }

    /** Besides an action's own word, {@code 8 8} is a column and a row, and {@code swap} takes the other colour. */
    Action action(Game game) {
        String plain = Normalizer.normalize(line, Normalizer.Form.NFKC).strip();
        Matcher numbers = NUMBERS.matcher(plain);
        if (numbers.matches()) {
            int size = game.position().size();
            int column = Integer.parseInt(numbers.group(1));
            int row = Integer.parseInt(numbers.group(2));
            if (Math.min(column, row) < 1 || Math.max(column, row) > size) {
                throw new GameException(TEXT.get("play.offBoard", size));
            }
            return new Action.Place(Point.of(column - 1, row - 1));
        }
        if (command.equals("swap") && game.stage().kind() == Stage.Kind.CHOICE) {
            return game.colourOf(game.due()) == Side.BLACK ? Action.Option.WHITE : Action.Option.BLACK;
        }
        try {
            return Action.parse(plain);
        } catch (GameException unknown) {
            throw new GameException(TEXT.get("play.unknown", unknown.getMessage()));
        }
    }
}
