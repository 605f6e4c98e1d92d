package fivefold.cli;

import fivefold.coach.play.GameRunner;
import fivefold.database.atlas.InstalledAtlas;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.game.GameException;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import fivefold.study.play.ScoreSheet;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a {@link GameRunner} by typed lines. */
final class TerminalGame implements AutoCloseable {
    private static final Messages TEXT = Messages.of(TerminalGame.class);
    private static final Duration PACE_ON_SCREEN = Duration.ofMillis(300);

    private final Terms usual;
    private final Map<String, Engine> engines;
    private final @Nullable OutputFile allGamesFile;
    private final StudyFiles studies;
    private final Terminal terminal;
    private final GameRunner runner;
    private final FinishedGameSaver played;

    /** What a save brings up to date, so that a loaded record keeps its notes. */
    private Study record;

    private @Nullable Path file;

    /** The files that this game has been saved to by typing. Another game begins without any. */
    private final Map<Path, OutputFile> saves = new HashMap<>();

    private final FoulWarning bans = new FoulWarning();

    /** The games before this one, except those that were begun again. */
    private final List<Chapter> earlier = new ArrayList<>();

    private boolean changed;
    private @Nullable RuntimeException failure;

    /** All the games go to {@code allGamesFile}, if there is one, as they are played. */
    TerminalGame(
            Terms terms,
            Duration thinkingTime,
            Map<String, Engine> engines,
            @Nullable OutputFile allGamesFile,
            StudyFiles studies,
            Path home,
            Console console) {
        this.allGamesFile = allGamesFile;
        this.usual = terms;
        this.engines = engines;
        this.studies = studies;
        played = new FinishedGameSaver(home, console);
        terminal = new Terminal(console);
        Duration pace = console.isScreen() ? PACE_ON_SCREEN : Duration.ZERO;
        runner = new GameRunner(
                Game.of(terms),
                new GameRunner.Dependencies(
                        engines::get,
                        InstalledAtlas.in(home),
                        terminal,
                        System::nanoTime,
                        pace,
                        thinkingTime,
                        () -> changed = true,
                        fault -> failure = fault));
        record = ScoreSheet.of(runner.game(), LocalDate.now(ZoneId.systemDefault()));
    }

    /** Until {@code quit} or the end of input. */
    void play() throws IOException, RecordException {
        runner.resume();
        TypedLine line = null;
        while (line == null || obey(line)) {
            runner.tick();
            if (!runner.game().terms().humans().isEmpty()) {
                played.follow(runner.game(), () -> upToDate().chapter(0));
            }
            if (changed && allGamesFile != null) {
                changed = false;
                allGamesFile.writeInterim(allGames());
            }
            if (failure != null && usual.humans().isEmpty()) {
                throw failure;
            }
            reportFailure();
            Action hint = runner.hint();
            String stop = runner.state() == GameRunner.State.STOPPED ? "\n" + TEXT.get("play.stopped") : "";
            boolean paused = runner.state() == GameRunner.State.PAUSED;
            terminal.show(
                    runner.game(),
                    paused ? TEXT.get("play.paused") : hint != null ? PlayWords.hint(hint) : runner.remark() + stop,
                    runner.state() == GameRunner.State.PLAYING);
            line = terminal.nextLine(any -> !runner.isThinking());
            if (line == null) {
                terminal.runEvents();
            }
        }
        terminal.finish();
        if (allGamesFile != null) {
            allGamesFile.write(allGames());
        }
    }

    /** A game that was played here resumes. Any other record is played on from the end of its main line. */
    void load(Path source) throws RecordException {
        Study study = studies.read(source, new FileOptions()).study();
        Chapter chapter = study.chapter(0);
        Game game;
        try {
            game = chapter.info().play() != null
                    ? ScoreSheet.resume(chapter)
                    : Game.of(new Terms(
                            chapter.start(),
                            chapter.mainLine(),
                            OpeningRule.FREE,
                            usual.clock(),
                            usual.first(),
                            usual.second(),
                            usual.teaching()));
        } catch (GameException unfit) {
            throw new RecordException(source.toString(), String.valueOf(unfit.getMessage()));
        }
        for (Player player : List.of(game.terms().first(), game.terms().second())) {
            if (!player.isHuman() && !engines.containsKey(player.engine())) {
                throw new RecordException(source.toString(), TEXT.get("play.noOpponent", player.engine()));
            }
        }
        putAside(true);
        played.forget();
        record = study;
        file = chapter.info().play() == null ? null : source;
        runner.replace(game);
    }

    private void save(Path target) throws RecordException {
        if (allGamesFile != null && StudyFiles.isSameFile(target, allGamesFile.path())) {
            allGamesFile.write(allGames());
        } else {
            OutputFile output = saves.containsKey(target) ? saves.get(target) : studies.output(target);
            saves.put(target, output);
            output.write(upToDate());
        }
        file = target;
    }

    private Study upToDate() {
        return ScoreSheet.entry(runner.game(), new Snapshot(record, Cursor.START))
                .applyTo(record)
                .study();
    }

    private Study allGames() {
        return record.withChapters(
                Stream.concat(earlier.stream(), upToDate().chapters().stream()).toList());
    }

    private void putAside(boolean evenIfUnfinished) {
        saves.clear();
        if (runner.game().isOver()
                || (evenIfUnfinished && !runner.game().turns().isEmpty())) {
            earlier.addAll(upToDate().chapters());
        }
    }

    @Override
    public void close() {
        runner.close();
    }

    private void reportFailure() {
        RuntimeException fault = failure;
        failure = null;
        if (fault instanceof EngineException) {
            terminal.refuse(String.valueOf(fault.getMessage()));
        } else if (fault != null) {
            throw fault;
        }
    }

    /** Returns whether to go on. */
    private boolean obey(TypedLine typed) throws IOException {

        try {
            switch (typed.command()) {
                case "quit", "exit" -> {
                    return false;
                }
                case "" -> {}
                case "help", "?" -> terminal.say(TEXT.get("play.help"));
                case "undo" -> runner.takeBack();
                case "hint" -> hint();
                case "pause" -> runner.pause();
                case "continue" -> runner.resume();
                case "restart" -> begin(runner.game().terms());
                case "rematch" -> begin(runner.game().terms().reversed());
                case "load" -> load(typed.file(null));
                case "save" -> {
                    save(typed.file(file));
                    terminal.say(TEXT.get("play.saved", file));
                }
                default -> act(bans.check(typed.action(runner.game()), runner.game(), runner.user()));
            }
        } catch (GameException | RecordException refusal) {
            terminal.refuse(String.valueOf(refusal.getMessage()));
        }
        return true;
    }

    private void hint() {
        if (!runner.awaitsHuman()) {
            throw new GameException(TEXT.get("play.noHint"));
        }
        runner.askHint();
    }

    private void act(Action action) {
        Game game = runner.game();
        Game.Proposal proposal = game.proposal();
        Seat seat = proposal != null && (action == Action.Saying.ACCEPT || action == Action.Saying.DECLINE)
                ? proposal.by().other()
                : runner.user();
        if (!game.terms().player(seat).isHuman()) {
            throw new GameException(TEXT.get("play.notYours"));
        }

        runner.act(seat, action);
    }

    private void begin(Terms terms) {
        putAside(false);
        runner.replace(Game.of(terms));
        record = ScoreSheet.of(runner.game(), LocalDate.now(ZoneId.systemDefault()));
        file = null;
    }
}
