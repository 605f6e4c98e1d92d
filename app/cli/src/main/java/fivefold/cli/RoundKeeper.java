package fivefold.cli;

import fivefold.game.play.Game;
import fivefold.game.play.ScoreSheet;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.lan.client.GameState;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The record of the games in one room, a chapter each. It is saved as they go, so a kill loses nothing. */
final class RoundKeeper {
    private final Studies studies;
    private final Path file;

    private final SortedMap<Long, Game> rounds = new TreeMap<>();
    private boolean saved;

    /** Without a file, one is made in the home folder once there is a move to keep. */
    RoundKeeper(@Nullable Path file, Path home, Studies studies) {
        String now = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT));
        this.file = file != null
                ? file
                : home.resolve("games")
                        .resolve(now + "-" + ProcessHandle.current().pid() + ".json");

        this.studies = studies;
    }

    /** The file, once it has been written. */
    @Nullable
    Path saved() {
        return saved ? file : null;
    }

    void follow(GameState state) throws RecordException {
        Game before = rounds.put(state.round(), state.game());
        if (!state.game().equals(before)
                && (saved || !state.game().turns().isEmpty() || state.game().isOver())) {
            try {
                Files.createDirectories(file.toAbsolutePath().getParent());
            } catch (IOException refused) {
                throw new RecordException(file.toString(), String.valueOf(refused.getMessage()));
            }
            studies.writeInterim(study(), file);
            saved = true;
        }
    }

    Study study() {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        return new Study(
                rounds.values().stream()
                        .map(game -> ScoreSheet.of(game, today).chapter(0))
                        .toList(),
                Extras.NONE);
    }
}
