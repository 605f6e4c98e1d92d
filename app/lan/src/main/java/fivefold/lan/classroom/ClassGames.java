package fivefold.lan.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.PrivateFiles;
import fivefold.lan.wire.GameJson;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.StudyJson;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import fivefold.study.review.ReviewedGame;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The games of a class. Each is kept after every move, and saved as a record and reviewed when it ends. For the host's thread. */
final class ClassGames {
    private static final Messages TEXT = Messages.of(ClassGames.class);
    private static final DateTimeFormatter FILE_TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private final Path folder;
    private final SavedClass saved;
    private final ClassJudge judge;
    private final Consumer<String> warnings;
    private final Consumer<String> pupilChanged;
    private final TreeMap<Integer, PairedGame> games = new TreeMap<>();

    ClassGames(
            Path home, SavedClass saved, ClassJudge judge, Consumer<String> warnings, Consumer<String> pupilChanged) {
        this.folder = home.resolve("class-games");
        this.saved = saved;
        this.judge = judge;
        this.warnings = warnings;
        this.pupilChanged = pupilChanged;
    }

    void restore() {
        saved.restore("game-", stored -> {
            ClassGame state = new ClassGame(
                    (int) stored.count("number"),
                    Instant.ofEpochSecond(stored.count("begun")),
                    GameJson.read(stored, null),
                    stored.flag("stopped"),
                    stored.has("record")
                            ? ReviewedGame.of(StudyJson.read(stored).chapter(0))
                            : null);
            PairedGame game = new PairedGame(state, this::changed);
            games.put(state.number(), game);
            if (!state.isRunning() && state.review() == null) {
                changed(game);
            }
        });
    }

    List<ClassGame> all() {
        return games.values().stream().map(PairedGame::state).toList();
    }

    /** The one in which the pupil played last. */
    Optional<PairedGame> latestOf(String pupil) {
        return games.descendingMap().values().stream()
                .filter(game -> game.state().game().terms().seatOf(pupil) != null)
                .findFirst();
    }

    /** Of the two, whoever has begun fewer games of this class begins. */
    PairedGame begin(String one, String other, Position start, List<Move> prelude) {
        boolean inOrder = gamesBegunBy(one) <= gamesBegunBy(other);
        Terms terms = new Terms(
                start,
                prelude,
                OpeningRule.FREE,
                TimeControl.parse(""),
                Player.human(inOrder ? one : other),
                Player.human(inOrder ? other : one),
                false);
        int number = games.isEmpty() ? 1 : games.lastKey() + 1;
        PairedGame game =
                new PairedGame(new ClassGame(number, Instant.now(), Game.of(terms), false, null), this::changed);
        games.put(number, game);
        changed(game);
        return game;
    }

    long countOf(String pupil) {
        return all().stream()
                .filter(state -> state.game().terms().seatOf(pupil) != null)
                .count();
    }

    void stop(Predicate<Terms> which) {
        games.values().stream()
                .filter(game ->
                        game.isRunning() && which.test(game.state().game().terms()))
                .forEach(game -> game.become(game.state().stop()));
    }

    private long gamesBegunBy(String pupil) {
        return all().stream()
                .filter(state -> state.game().terms().first().name().equals(pupil))
                .count();
    }

    private void changed(PairedGame game) {
        ClassGame state = game.state();
        Message stored = GameJson.write(
                state.game(),
                Message.part()
                        .with("number", state.number())
                        .with("begun", state.begun().getEpochSecond())
                        .with("stopped", state.stopped()));
        if (!state.isRunning() && !state.game().turns().isEmpty()) {
            Study record = state.record();
            save(state, record, stored);
            if (state.review() == null) {
                judge.review(
                        ReviewedGame.of(record.chapter(0)),
                        review -> game.become(game.state().with(review)));
            }
        }
        saved.keep("game-" + state.number(), stored);
        Stream.of(Seat.values())
                .forEach(seat ->
                        pupilChanged.accept(state.game().terms().player(seat).name()));
    }

    private void save(ClassGame state, Study record, Message stored) {
        String name = FILE_TIME.format(state.begun().atZone(ZoneId.systemDefault())) + "-" + state.number() + ".json";
        try {
            byte[] json = JsonPieces.write(record);
            stored.with("record", state.review() == null ? null : new String(json, UTF_8));
            PrivateFiles.replace(folder.resolve(name), json);
        } catch (IOException | RecordException failure) {
            warnings.accept(TEXT.get("game.unsaved", state.title(), folder, failure.getMessage()));
        }
    }
}
