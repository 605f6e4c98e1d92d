package fivefold.session.review;

import fivefold.coach.review.DeeperAnalysis;
import fivefold.coach.review.Judge;
import fivefold.coach.review.Reviewer;
import fivefold.game.study.Chapter;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.session.analysis.JudgeRunner;
import fivefold.session.events.Notices;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reviews one game at a time in the background. The findings are shown as they come, and become one edit when the
 * review ends or is stopped. For the UI thread.
 */
public final class ReviewService {
    private static final Messages TEXT = Messages.of(ReviewService.class);

    private final Signal changed = new Signal();
    private final OpenRecords openRecords;
    private final JudgeRunner judgeRunner;
    private final Editor editor;
    private final Notices notices;
    private @Nullable Run run;
    private @Nullable Stored stored;

    /** The views ask for the same game at every step. */
    private record Stored(Chapter chapter, ReviewedGame game) {}

    private static final class Run {
        private final Document document;
        private final int chapter;
        private final Function<ReviewedGame, String> notice;
        private final AtomicBoolean stopped = new AtomicBoolean();
        private ReviewedGame game;
        private double done;
        private boolean news;

        Run(Document document, int chapter, ReviewedGame game, Function<ReviewedGame, String> notice) {
            this.document = document;
            this.chapter = chapter;
            this.game = game;
            this.notice = notice;
        }
    }

    public ReviewService(OpenRecords openRecords, JudgeRunner judgeRunner, Editor editor, Notices notices) {
        this.openRecords = openRecords;
        this.judgeRunner = judgeRunner;
        this.editor = editor;
        this.notices = notices;
        openRecords.changed().listen(this::watch);
    }

    /** Fires when a review begins, ends or finds something. */
    public Signal progressed() {
        return changed;
    }

    /** The main line of the record's present chapter, with all that has been found so far. */
    @SuppressWarnings("ReferenceEquality") // an unchanged chapter is the same instance
    public ReviewedGame gameOf(Document document) {
        Run present = runOf(document);
        if (present != null) {
            return present.game;
        }
        Chapter chapter = document.kept().study().chapter(chapterOf(document));
        if (stored == null || stored.chapter != chapter) {
            stored = new Stored(chapter, ReviewedGame.of(chapter));
        }
        return stored.game;
    }

    /** The judgement of a node that the record shows. */
    public @Nullable Judgement judgementAt(Document document, NodePath path, Node node) {
        Run present = runOf(document);
        boolean inRun = present != null
                && !document.mode().hidesStudy()
                && !document.isOnDetour()
                && path.variationStart().isRoot();
        return present != null && inRun
                ? present.game.judgement(path.depth())
                : node.notes().review().judgement();
    }

    public boolean isRunning(Document document) {
        Run present = runOf(document);
        return present != null && !present.stopped.get();
    }

    /** From 0 to 1. */
    public double progress() {
        return run == null ? 0 : run.done;
    }

    public boolean canStart(Document document) {
        return !document.hidesScores()
                && document.mode().allowsReshaping()
                && gameOf(document).length() > 0;
    }

    /** Goes on with a review that was stopped, or else begins anew. Another that is running is stopped. */
    void start(Document document) {
        stop();
        if (run != null) {
            end(run);
        }
        ReviewedGame game = gameOf(document);
        Duration time = judgeRunner.timeAMove();
        begin(
                new Run(document, chapterOf(document), game, ReviewService::noticeOfReview),
                (judge, listener) -> Reviewer.review(judge, game, time, game.isComplete(), listener));
    }

    boolean isIdle() {
        return run == null;
    }

    /** Judges again what an analysis contradicts. The record stays as it is unless a grade changes. */
    void correct(Document document, DeeperAnalysis analysis) {
        ReviewedGame game = gameOf(document);
        Function<ReviewedGame, String> notice =
                corrected -> TEXT.get("corrected.notice", ReviewWords.changes(game, corrected));
        begin(new Run(document, chapterOf(document), game, notice), (judge, listener) -> {
            ReviewedGame corrected = Reviewer.corrected(judge, game, analysis);
            if (!ReviewWords.changes(game, corrected).isEmpty()) {
                listener.judged(corrected, 1);
            }
        });
    }

    private void begin(Run begun, BiConsumer<Judge, Reviewer.Listener> job) {
        run = begun;
        judgeRunner.run(
                begun.stopped,
                judge -> job.accept(judge, (sofar, done) -> judgeRunner.tell(() -> showProgress(begun, sofar, done))),
                () -> finish(begun));
        changed.fire();
    }

    private static String noticeOfReview(ReviewedGame game) {
        return game.isComplete() ? ReviewWords.headline(new Summary(game)) : TEXT.get("stopped.notice");
    }

    public void toggle(Document document) {
        if (isRunning(document)) {
            stop();
        } else {
            start(document);
        }
    }

    /** Keeps what has been found. */
    void stop() {
        if (run != null) {
            finish(run);
        }
    }

    private void showProgress(Run source, ReviewedGame game, double done) {
        if (!source.stopped.get()) {
            source.game = game;
            source.done = done;
            source.news = true;
            changed.fire();
        }
    }

    /** Moves that are only being tried hold the edit back until they are over. */
    private void finish(Run over) {
        over.stopped.set(true);
        if (over.equals(run) && over.document.mode().editsStudy()) {
            end(over);
            Document document = over.document;
            if (over.news && over.chapter < document.kept().study().chapters().size()) {
                editor.apply(
                        document, new LibraryEdit.StoreReview(document.kept().cursor(), over.chapter, over.game));
                notices.inform(over.notice.apply(over.game));
            }
        }
        changed.fire();
    }

    private void end(Run over) {
        over.stopped.set(true);
        run = null;
    }

    private void watch() {
        Run present = run;
        if (present != null && !openRecords.documents().contains(present.document)) {
            end(present);
            stored = null;
        } else if (present != null && (present.stopped.get() || !isIntact(present))) {
            // Not from within the edit that is being announced.
            present.stopped.set(true);
            judgeRunner.tell(() -> finish(present));
        }
    }

    private static boolean isIntact(Run present) {
        Study study = present.document.kept().study();
        return present.chapter < study.chapters().size()
                && present.game.sharedLength(study.chapter(present.chapter)) == present.game.length();
    }

    private @Nullable Run runOf(Document document) {
        return run != null && run.document.equals(document) && run.chapter == chapterOf(document) ? run : null;
    }

    private static int chapterOf(Document document) {
        return (document.mode().hidesStudy() ? document.kept() : document.source())
                .cursor()
                .chapter();
    }
}
