package fivefold.cli;

import fivefold.database.games.GameDatabase;
import fivefold.database.games.GameEndings;
import fivefold.game.play.Game;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts the games that the user finishes in the terminal into the collection. */
final class FinishedGameSaver {
    private static final Messages TEXT = Messages.of(FinishedGameSaver.class);

    private final Path home;
    private final Console console;
    private @Nullable GameEndings endings;

    FinishedGameSaver(Path home, Console console) {
        this.home = home;
        this.console = console;
    }

    /** To be called after every change. A collection that cannot be written is told of, and does not hold up the game. */
    void follow(Game game, Supplier<Chapter> record) {
        if (endings == null) {
            endings = new GameEndings(game);
        }
        GameEndings.Ended ended = endings.follow(game, record);
        if (ended != null) {
            try (GameDatabase games = DatabaseOption.open(GameDatabase.usualFile(home), console)) {
                games.add(ended);
            } catch (RecordException fault) {
                console.tellLastingly(TEXT.get("db.unstored", fault.getMessage()));
            }
        }
    }

    /** The next game comes from a file, and may be over already. */
    void forget() {
        endings = null;
    }
}
