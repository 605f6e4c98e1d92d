package fivefold.cli;

import fivefold.game.play.Game;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Study;
import fivefold.lan.PupilView;
import fivefold.lan.client.ClassRecord;
import fivefold.lan.client.GameState;
import fivefold.records.RecordException;
import fivefold.study.play.ScoreSheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The record of a room: its games, a chapter each, or what a class was shown. It is saved as it grows, so a kill loses nothing. */
final class RoomRecord {
    private final StudyFiles studies;
    private final Path file;

    private final SortedMap<Long, Game> rounds = new TreeMap<>();
    private List<Chapter> earlier = List.of();
    private final ClassRecord lesson = new ClassRecord();
    private final Map<Path, OutputFile> outputs = new HashMap<>();

    /** What the file holds; null until it has been written. */
    private @Nullable Study saved;

    /** Without a file, one is made in the home folder once there is a move or a handout to keep. */
    RoomRecord(@Nullable Path file, Path home, StudyFiles studies) throws RecordException {
        String now = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT));
        this.file = file != null
                ? file
                : home.resolve("games")
                        .resolve(now + "-" + ProcessHandle.current().pid() + ".json");

        this.studies = studies;
        if (file != null) {
            output(file);
        }
    }

    /** The file, once it has been written. */
    @Nullable
    Path saved() {
        return saved != null ? file : null;
    }

    void follow(GameState state) throws RecordException {
        if (rounds.isEmpty() && state.round() > 1) {
            earlier = finishedBefore(state);
        }
        Game before = rounds.put(state.round(), state.game());
        if (!state.game().equals(before)
                && (saved != null
                        || !state.game().turns().isEmpty()
                        || state.game().isOver())) {
            save(games());
        }
    }

    /** A class is saved once it has a file: the one that was asked for, or that of a handout. */
    void follow(PupilView state) throws RecordException {
        lesson.see(state.place());
        if (outputs.containsKey(file)) {
            save(lesson.study().orElseThrow());
        }
    }

    /** Returns the file that it is saved in. */
    Path receive(Study handout) throws RecordException {
        lesson.receive(handout);
        save(lesson.study().orElseThrow());
        return file;
    }

    /** Returns whether there was anything to save. */
    boolean saveAs(Path target) throws RecordException {
        Optional<Study> study = rounds.isEmpty() ? lesson.study() : Optional.of(games());
        if (study.isPresent()) {
            output(StudyFiles.isSameFile(target, file) ? file : target).write(study.get());
        }
        return study.isPresent();
    }

    private void save(Study study) throws RecordException {
        if (!study.equals(saved)) {
            try {
                Files.createDirectories(file.toAbsolutePath().getParent());
            } catch (IOException refused) {
                throw new RecordException(file.toString(), String.valueOf(refused.getMessage()));
            }
            output(file).writeInterim(study);
            saved = study;
        }
    }

    private OutputFile output(Path target) throws RecordException {
        OutputFile known = outputs.get(target);
        OutputFile output = known == null ? studies.output(target) : known;
        outputs.put(target, output);
        return output;
    }

    private Study games() {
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
