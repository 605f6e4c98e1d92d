package fivefold.cli;

import fivefold.game.play.Game;
import fivefold.game.play.ScoreSheet;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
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
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The record of the games in one room, a chapter each. It is saved as they go, so a kill loses nothing. */
final class RoundKeeper {
    private final Studies studies;
    private final Path file;

    private final SortedMap<Long, Game> rounds = new TreeMap<>();
    private List<Chapter> earlier = List.of();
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
        if (rounds.isEmpty() && state.round() > 1) {
            earlier = finishedBefore(state);
        }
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
        Stream<Chapter> played =
                rounds.values().stream().map(game -> ScoreSheet.of(game, today).chapter(0));
        return new Study(Stream.concat(earlier.stream(), played).toList(), Extras.NONE);
    }

    /** The rounds that the file holds from before this program was killed and run again. */
    private List<Chapter> finishedBefore(GameState state) {
        List<String> names = List.of(
                state.game().terms().first().name(),
                state.game().terms().second().name());
        return Stream.ofNullable(studies.readEarlier(file))
                .flatMap(study -> study.chapters().stream())
                .filter(game -> names.contains(game.info().get(GameInfo.Tag.BLACK))
                        && names.contains(game.info().get(GameInfo.Tag.WHITE)))
                .limit(state.round() - 1)
                .toList();
    }
}
