package fivefold.session.practice;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.coach.practice.Verdict;
import fivefold.game.Move;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.session.analysis.JudgeRunner;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import fivefold.session.records.TemporaryMode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs one practice at a time, on a record's board. For the UI thread. */
public final class PracticeService {
    private static final int SEARCH_SHARE = 2;

    private final Signal changed = new Signal();
    private final OpenRecords openRecords;
    private final JudgeRunner judgeRunner;
    private @Nullable ActivePractice active;

    private static final class ActivePractice {
        private final Document document;
        private final Practice practice;
        /** Whether the tab was opened for the practice, and closes with it. */
        private boolean ownTab;

        /** The tab that was in front before its own, until the user turns to another. */
        private @Nullable Document cameFrom;

        private List<Move> taskMoves = List.of();
        private boolean trying;
        private @Nullable LinePlayback playback;
        private AtomicBoolean abandoned = new AtomicBoolean();

        ActivePractice(Document document, Practice practice, boolean ownTab) {
            this.document = document;
            this.practice = practice;
            this.ownTab = ownTab;
        }

        /** A tab that has been shared with a class meanwhile stays, and so do the moves that a pupil made there. */
        boolean closesTab() {
            return ownTab && document.mode().lasting().isFree() && !document.isDirty();
        }

        /** Gives up the judging or the playing out that is under way, and returns the flag for the next. */
        AtomicBoolean abandonWork() {
            abandoned.set(true);
            abandoned = new AtomicBoolean();
            playback = null;
            return abandoned;
        }
    }

    public PracticeService(OpenRecords openRecords, JudgeRunner judgeRunner) {
        this.openRecords = openRecords;
        this.judgeRunner = judgeRunner;
        openRecords.changed().listen(this::watch);
    }

    public Signal changed() {
        return changed;
    }

    public @Nullable Practice of(Document document) {
        return active != null && active.document.equals(document) ? active.practice : null;
    }

    /** On a record's own board, which hides the record until the practice ends. */
    public void start(Document document, Practice practice) {
        ActivePractice fresh = new ActivePractice(document, practice, false);
        if (active != null && active.document.equals(document)) {
            // Ending the one before would close its own tab, or show the answers for a moment.
            fresh.ownTab = active.ownTab;
            fresh.cameFrom = active.cameFrom;
            drop(active);
        }
        begin(fresh);
    }

    /** The same for a course whose results are not kept. */
    public void start(Document document, Course course) {
        start(document, new Practice(course, () -> Symmetry.IDENTITY, attempt -> {}));
    }

    public void startInNewTab(String name, Practice practice) {
        startInNewTab(
                Document.untitled(name, Study.of(Chapter.of(practice.chapter().start()))), practice);
    }

    /** The same for a record that is not open yet. */
    public void startInNewTab(Document tab, Practice practice) {
        begin(new ActivePractice(tab, practice, true));
    }

    public void hint() {
        act(Practice::canHint, Practice::hint);
    }

    /** Shows the answer if a question is open, and otherwise goes on. */
    public void next() {
        act(practice -> practice.stage() != Practice.Stage.FINISHED, practice -> {
            if (practice.stage() == Practice.Stage.ASKING || practice.stage() == Practice.Stage.JUDGING) {
                practice.skip();
            } else {
                practice.next();
            }
        });
    }

    public void restart() {
        act(Practice::canRestart, Practice::restart);
    }

    public void back() {
        act(Practice::canGoBack, Practice::back);
    }

    /** Lets a step forward at the end of the line turn the page, where nothing is being asked. */
    public boolean turnsPage(Document document, Step step) {
        Practice practice = of(document);
        boolean turns = practice != null
                && step == Step.FORWARD
                && !document.canGo(step)
                && (practice.stage() == Practice.Stage.READING || practice.stage() == Practice.Stage.ANSWERED);
        if (turns) {
            next();
        }
        return turns;
    }

    public void end() {
        if (active != null && active.closesTab()) {
            openRecords.close(active.document);
        } else if (active != null) {
            active.document.endTemporaryMode();
        }
    }

    /** Ends a lesson, but keeps its record open, with the answers in view. */
    public void edit() {
        if (active != null) {
            active.ownTab = false;
            end();
        }
    }

    /** For the end of the program. */
    public void leave() {
        if (active != null) {
            active.practice.leave();
        }
    }

    private void begin(ActivePractice fresh) {
        end();
        showTask(fresh);
        if (!openRecords.documents().contains(fresh.document)) {
            fresh.cameFrom = openRecords.active();
            openRecords.open(fresh.document);
        }
        active = fresh;
        changed.fire();
    }

    private void act(Predicate<Practice> possible, Consumer<Practice> action) {
        ActivePractice present = active;
        if (present != null && possible.test(present.practice)) {
            action.accept(present.practice);
            showAndPlayOut(present);
        }
    }

    private void watch() {
        ActivePractice present = active;
        if (present == null) {
            return;
        }
        if (openRecords.documents().contains(present.document)
                && present.document.mode().hidesStudy()) {
            present.cameFrom = openRecords.active().equals(present.document) ? present.cameFrom : null;
            noticeTry(present);
            return;
        }
        drop(present);
        if (present.closesTab()) {
            judgeRunner.tell(() -> openRecords.close(present.document));
            Optional.ofNullable(present.cameFrom).ifPresent(openRecords::activate);
        }
        changed.fire();
    }

    private void drop(ActivePractice present) {
        active = null;
        present.abandoned.set(true);
        present.practice.leave();
    }

    /** A try is a move that is made in the task's position, however it was entered. */
    private void noticeTry(ActivePractice present) {
        List<Move> moves = present.document.now().moves();
        if (present.playback != null) {
            present.playback.notice(moves);
        }
        int shared = (int) IntStream.range(0, Math.min(moves.size(), present.taskMoves.size()))
                .takeWhile(ply -> moves.get(ply).equals(present.taskMoves.get(ply)))
                .count();
        if (!present.trying && present.practice.stage() == Practice.Stage.ASKING && moves.size() > shared) {
            AtomicBoolean abandoned = present.abandoned;
            present.trying = true;
            // Not from within the move that is being announced.
            judgeRunner.tell(() -> {
                if (!abandoned.get()) {
                    takeAt(present, shared, moves.get(shared));
                }
            });
        }
    }

    /** Whoever steps back to the start of a puzzle and plays another move wants to try that one. */
    private void takeAt(ActivePractice present, int ply, Move move) {
        if (ply == present.taskMoves.size()) {
            take(present, move);
        } else if (ply == 0 && present.practice.canRestart()) {
            present.practice.restart();
            take(present, move);
        } else {
            present.practice.refuseStrayMove();
            show(present);
        }
    }

    private void take(ActivePractice present, Move move) {
        Practice.UnjudgedTry pending = present.practice.play(move);
        if (pending == null) {
            showAndPlayOut(present);
            return;
        }
        AtomicBoolean abandoned = present.abandoned;
        AtomicReference<Verdict> verdict = new AtomicReference<>();
        Duration time = judgeRunner.timeAMove().multipliedBy(SEARCH_SHARE);
        judgeRunner.run(abandoned, judge -> verdict.set(pending.judge(judge, time)), () -> {
            if (!abandoned.get()) {
                present.practice.hear(verdict.get());
                showAndPlayOut(present);
            }
        });
        changed.fire();
    }

    /** A refutation ends with the question again, and a solution stays on the board. */
    private void showAndPlayOut(ActivePractice present) {
        List<Move> line = present.practice.playOut();
        if (line.isEmpty()) {
            show(present);
            return;
        }
        AtomicBoolean abandoned = present.abandonWork();
        LinePlayback playback = new LinePlayback(
                present.practice.chapter(),
                line,
                shown -> TemporaryMode.Practice.begin(present.document, shown, present.ownTab),
                (delay, action) -> judgeRunner.tellAfter(delay, () -> {
                    if (!abandoned.get()) {
                        action.run();
                    }
                }),
                present.practice.stage() == Practice.Stage.ASKING ? () -> show(present) : present::abandonWork);
        // Its moves must not be taken for a try.
        present.trying = true;
        present.playback = playback;
        playback.start();
        changed.fire();
    }

    private void show(ActivePractice present) {
        present.abandonWork();
        showTask(present);
        changed.fire();
    }

    private static void showTask(ActivePractice present) {
        Chapter line = present.practice.chapter();
        present.taskMoves = line.mainLine();
        TemporaryMode.Practice.begin(present.document, line, present.ownTab);
        present.trying = false;
    }
}
