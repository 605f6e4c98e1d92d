package fivefold.lan.classroom;

import static java.util.Objects.requireNonNull;

import fivefold.engine.Engine;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.lan.PupilView;
import fivefold.lan.TurnHolder;
import fivefold.study.edit.Snapshot;
import fivefold.study.lessons.Roster;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A class: its pupils, and for each whether they are at the coach's board, at set work or in a game. All that a pupil does
 * is on disk before this returns. A refusal is a {@link GameException}. For the host's thread.
 */
public final class RunningClass {
    private static final Messages TEXT = Messages.of(RunningClass.class);
    private static final String GAME = "game";

    private final Map<String, ClassPupil> pupils = new LinkedHashMap<>();
    private final Set<String> changed = new HashSet<>();
    private final SavedClass saved;
    private final ClassEntrance entrance;
    private final ClassJudge judge;
    private final SharedBoard board;
    private final SetWork work;
    private final ClassGames games;
    private final SavedPupils savedPupils;

    /** Goes on with whatever has been saved. It reads files. */
    public RunningClass(Path home, SavedClass saved, Engine engine, Executor hostThread, Consumer<String> warnings) {
        this.saved = saved;
        entrance = new ClassEntrance(saved);
        PupilResults results = new PupilResults(home, warnings);
        judge = new ClassJudge(engine, hostThread, warnings);
        board = new SharedBoard(
                saved,
                (name, result, asked) ->
                        results.add(new Roster.Entry(name, pupil(name).seat(), result, asked)));
        games = new ClassGames(home, saved, judge, warnings, changed::add);
        work = new SetWork(saved, results, judge, games, this::keep);
        savedPupils = new SavedPupils(saved, results, board, work, games);
        board.restore();
        work.restore();
        games.restore();
        savedPupils.restore().forEach(pupil -> pupils.put(pupil.name(), pupil));
        pupils().forEach(this::keep);
    }

    /** Ends a class that was cut off, if there is one, and keeps its answers and games. It reads files. */
    public static void finish(Path home, SavedClass saved, Engine engine, Consumer<String> warnings) {
        if (saved.identity() != null) {
            new RunningClass(home, saved, engine, review -> {}, warnings).close();
        }
    }

    public Collection<ClassPupil> pupils() {
        return pupils.values();
    }

    public ClassEntrance entrance() {
        return entrance;
    }

    /** For a newcomer, and for one who connects again or changes language. */
    public void welcome(String token, String name, Locale language) {
        ClassPupil known = pupils.get(name);
        ClassPupil pupil = known == null ? new ClassPupil(token, name) : known;
        boolean translated = !pupil.language().getLanguage().equals(language.getLanguage());
        pupils.put(name, pupil);
        pupil.speak(language);
        if (known == null && board.position() == null && work.all().size() == 1) {
            work.open(pupil, work.all().get(0).name());
        } else if (translated && pupil.activity() instanceof PupilWork open) {
            work.reopen(pupil, open.retriesGame(), open.name());
        }
        keep(pupil);
    }

    public void forget(String name) {
        ClassPupil pupil = pupil(name);
        boolean held = board.holder().equals(name);
        games.stop(terms -> terms.seatOf(name) != null);
        pupil.turnTo(null);
        board.forget(name);
        pupils.remove(name);
        savedPupils.drop(pupil);
        if (held) {
            changeAll();
        }
    }

    /** The names of those whose view may have changed since this was last asked. */
    public Set<String> takeChanged(long now) {
        for (ClassPupil pupil : pupils()) {
            if (pupil.activity() instanceof PupilWork open && open.tick(now)) {
                changed.add(pupil.name());
            }
        }
        Set<String> names = changed.stream().filter(pupils::containsKey).collect(Collectors.toSet());
        changed.clear();
        return names;
    }

    public PupilView viewOf(String name) {
        ClassPupil pupil = pupil(name);
        PupilActivity own = activityOf(pupil);
        return Messages.in(pupil.language(), () -> own != null ? own.view(pupil) : board.viewOf(name, menuOf(pupil)));
    }

    public void play(String name, Move move, ClassListener coach) {
        ClassPupil pupil = pupil(name);
        PupilActivity own = activityOf(pupil);
        Messages.runIn(pupil.language(), () -> {
            if (own != null) {
                own.play(pupil, move);
            } else {
                board.play(name, move, coach);
            }
        });
        keep(pupil);
    }

    /** Takes only a choice that the pupil's view offers. */
    public void choose(String name, String choice) {
        ClassPupil pupil = pupil(name);
        PupilActivity own = activityOf(pupil);
        boolean offered =
                viewOf(name).choices().stream().anyMatch(any -> any.id().equals(choice));
        Messages.runIn(pupil.language(), () -> {
            if (!offered) {
                throw new GameException(TEXT.get("refused.choice"));
            } else if (own == null && choice.equals(GAME)) {
                pupil.turnTo(games.latestOf(name).orElseThrow());
            } else if (own == null) {
                work.open(pupil, work.nameBehind(choice));
            } else {
                chooseIn(own, pupil, choice);
            }
        });
        keep(pupil);
    }

    public void show(Snapshot line, String heading) {
        changeBoard(() -> board.show(line, heading));
    }

    public void ask(ClassQuestion question) {
        changeBoard(() -> board.ask(question));
    }

    public void give(TurnHolder turnHolder, String pupil) {
        changeBoard(() -> board.give(turnHolder, pupil));
    }

    /** Brings all who are not in a game to the coach's board. */
    public void callToBoard() {
        pupils().stream().filter(pupil -> !pupil.isPlaying()).forEach(this::sendBack);
    }

    public void set(Assignment assignment) {
        work.set(assignment);
        changeAll();
    }

    public void withdraw(Predicate<String> name) {
        pupils().stream()
                .filter(pupil -> pupil.activity() instanceof PupilWork open && name.test(open.name()))
                .forEach(this::sendBack);
        work.all().stream().map(Assignment::name).filter(name).forEach(work::withdraw);
        changeAll();
    }

    /** Pairs those of the named who are not playing, in their order. Of an odd number, one who has had most games sits out. */
    public void pair(List<String> names, Position start, List<Move> prelude) {
        List<ClassPupil> free = names.stream()
                .distinct()
                .filter(pupils::containsKey)
                .map(this::pupil)
                .filter(pupil -> !pupil.isPlaying())
                .collect(Collectors.toCollection(ArrayList::new));
        if (free.size() % 2 == 1) {
            free.remove(Collections.max(free, Comparator.comparingLong(pupil -> games.countOf(pupil.name()))));
        }
        for (int index = 0; index < free.size(); index += 2) {
            PairedGame game =
                    games.begin(free.get(index).name(), free.get(index + 1).name(), start, prelude);
            for (ClassPupil player : free.subList(index, index + 2)) {
                player.turnTo(game);
                keep(player);
            }
        }
    }

    public void stopGames() {
        games.stop(terms -> true);
    }

    public ClassOverview overview(Predicate<String> present) {
        List<ClassOverview.Row> rows = pupils().stream()
                .map(pupil -> {
                    PupilActivity own = activityOf(pupil);
                    return new ClassOverview.Row(
                            pupil.name(),
                            present.test(pupil.name()),
                            pupil.isPlaying(),
                            own != null
                                    ? own.summary(pupil)
                                    : TEXT.get(board.position() == null ? "doing.menu" : "doing.board"),
                            board.answerOf(pupil.name()));
                })
                .toList();
        return new ClassOverview(
                board.turnHolder(),
                board.holder(),
                board.position(),
                board.right(),
                rows,
                work.all(),
                games.all(),
                entrance.isLocked());
    }

    /** Keeps the open answers and games for good, and forgets the class. */
    public void close() {
        abandon();
        board.give(TurnHolder.COACH, "");
        stopGames();
        pupils().forEach(pupil -> pupil.turnTo(null));
        saved.clear();
    }

    /** Leaves the files as a kill would. */
    public void abandon() {
        judge.close();
    }

    private void chooseIn(PupilActivity own, ClassPupil pupil, String choice) {
        if (choice.equals(PupilActivity.LEAVE)) {
            pupil.turnTo(null);
        } else if (own instanceof PupilWork open && choice.equals(PupilWork.MORE)) {
            work.open(pupil, open.name());
        } else if (own instanceof PairedGame game && choice.equals(PairedGame.RETRY)) {
            work.retry(pupil, game);
        } else {
            own.choose(pupil, choice);
        }
    }

    /** A question calls everybody to the coach's board who is not in a game. Their work waits. */
    private @Nullable PupilActivity activityOf(ClassPupil pupil) {
        return board.calls(pupil.name()) && !pupil.isPlaying() ? null : pupil.activity();
    }

    private List<PupilView.Choice> menuOf(ClassPupil pupil) {
        Stream<PupilView.Choice> game = games.latestOf(pupil.name()).stream()
                .map(last -> new PupilView.Choice(
                        GAME, TEXT.get("choice.game"), last.state().title(), ""));
        return Stream.concat(work.choicesOf(pupil).stream(), game).toList();
    }

    private void sendBack(ClassPupil pupil) {
        pupil.turnTo(null);
        keep(pupil);
    }

    /** An answer must not outlast its question in a pupil's file. */
    private void changeBoard(Runnable change) {
        List<ClassPupil> answered = pupils().stream()
                .filter(pupil -> board.openAnswerOf(pupil.name()) != null)
                .toList();
        changeThoseAtTheBoard();
        change.run();
        answered.stream()
                .filter(pupil -> board.openAnswerOf(pupil.name()) == null)
                .forEach(this::keep);
        changeThoseAtTheBoard();
    }

    private void changeThoseAtTheBoard() {
        pupils().stream()
                .filter(pupil -> activityOf(pupil) == null)
                .map(ClassPupil::name)
                .forEach(changed::add);
    }

    private void changeAll() {
        changed.addAll(pupils.keySet());
    }

    private void keep(ClassPupil pupil) {
        savedPupils.keep(pupil);
        changed.add(pupil.name());
    }

    private ClassPupil pupil(String name) {
        return requireNonNull(pupils.get(name));
    }
}
