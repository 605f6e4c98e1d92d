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
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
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
        private final boolean ownTab;

        private List<Move> taskMoves = List.of();
        private boolean trying;
        private @Nullable RefutationPlayback playback;
        private AtomicBoolean abandoned = new AtomicBoolean();

        ActivePractice(Document document, Practice practice, boolean ownTab) {
            this.document = document;
            this.practice = practice;
            this.ownTab = ownTab;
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
        begin(new ActivePractice(document, practice, false));
    }

    /** The same for a course whose results are not kept. */
    public void start(Document document, Course course) {
        start(document, new Practice(course, () -> Symmetry.IDENTITY, attempt -> {}));
    }

    public void startInNewTab(String name, Practice practice) {
        Document tab =
                Document.untitled(name, Study.of(Chapter.of(practice.chapter().start())));
        begin(new ActivePractice(tab, practice, true));
    }

    public void hint() {
        act(Practice::canHint, Practice::hint);
    }

    public void next() {
        act(practice -> practice.stage() != Practice.Stage.FINISHED, Practice::next);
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
        if (active != null) {
            active.document.endTemporaryMode();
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
        if (fresh.ownTab) {
            openRecords.open(fresh.document);
        }
        active = fresh;
        changed.fire();
    }

    private void act(Predicate<Practice> possible, Consumer<Practice> action) {
        ActivePractice present = active;
        if (present != null && possible.test(present.practice)) {
            action.accept(present.practice);
            show(present);
        }
    }

    private void watch() {
        ActivePractice present = active;
        if (present == null) {
            return;
        }
        if (openRecords.documents().contains(present.document)
                && present.document.mode().hidesStudy()) {
            noticeTry(present);
            return;
        }
        active = null;
        present.abandoned.set(true);
        present.practice.leave();
        if (present.ownTab) {
            judgeRunner.tell(() -> openRecords.close(present.document));
        }
        changed.fire();
    }

    /** A try is a move that is made in the task's position, however it was entered. */
    private void noticeTry(ActivePractice present) {
        List<Move> moves = present.document.now().moves();
        int before = present.taskMoves.size();
        if (present.playback != null) {
            present.playback.notice(moves);
        }
        if (!present.trying
                && present.practice.stage() == Practice.Stage.ASKING
                && moves.size() > before
                && moves.subList(0, before).equals(present.taskMoves)) {
            AtomicBoolean abandoned = present.abandoned;
            present.trying = true;
            // Not from within the move that is being announced.
            judgeRunner.tell(() -> {
                if (!abandoned.get()) {
                    take(present, moves.get(before));
                }
            });
        }
    }

    private void take(ActivePractice present, Move move) {
        Practice.UnjudgedTry pending = present.practice.play(move);
        if (pending == null) {
            showVerdict(present);
            return;
        }
        AtomicBoolean abandoned = present.abandoned;
        AtomicReference<Verdict> verdict = new AtomicReference<>();
        Duration time = judgeRunner.timeAMove().multipliedBy(SEARCH_SHARE);
        judgeRunner.run(abandoned, judge -> verdict.set(pending.judge(judge, time)), () -> {
            if (!abandoned.get()) {
                present.practice.hear(verdict.get());
                showVerdict(present);
            }
        });
        changed.fire();
    }

    /** {@code trying} stays set while a refutation is played out, so that its moves are not taken for a try. */
    private void showVerdict(ActivePractice present) {
        List<Move> refutation = present.practice.refutation();
        if (refutation.isEmpty()) {
            show(present);
            return;
        }
        AtomicBoolean abandoned = present.abandoned;
        RefutationPlayback playback = new RefutationPlayback(
                present.practice.chapter(),
                refutation,
                line -> TemporaryMode.Practice.begin(present.document, line, present.ownTab),
                (delay, action) -> judgeRunner.tellAfter(delay, () -> {
                    if (!abandoned.get()) {
                        action.run();
                    }
                }),
                () -> show(present));
        present.playback = playback;
        playback.start();
        changed.fire();
    }

    private void show(ActivePractice present) {
        present.playback = null;
        present.abandoned.set(true);
        present.abandoned = new AtomicBoolean();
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
