package fivefold.session.atlas;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.coach.puzzles.WonPositionExercise;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.events.Notices;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Scheduler;
import fivefold.session.training.LessonService;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasLesson;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasProofs;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.AtlasStudy;
import fivefold.study.atlas.AtlasSwap2Opening;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a map, a study, a lesson or a practice of the atlas. For the UI thread. */
public final class AtlasActions {
    private static final Messages TEXT = Messages.of(AtlasActions.class);
    private static final int FIRST_SITTINGS = 1 << 20;

    private final AtlasService atlasService;
    private final AtlasSource source;
    private final Settings settings;
    private final LessonService lessonService;
    private final Scheduler scheduler;
    private final OpenRecords openRecords;
    private final PracticeService practiceService;
    private final Notices notices;

    /** It begins anywhere, so that the next day brings other defences too. */
    private int sitting = ThreadLocalRandom.current().nextInt(FIRST_SITTINGS);

    public AtlasActions(
            AtlasService atlasService,
            AtlasSource source,
            Settings settings,
            Scheduler scheduler,
            OpenRecords openRecords,
            LessonService lessonService,
            PracticeService practiceService,
            Notices notices) {
        this.atlasService = atlasService;
        this.source = source;
        this.settings = settings;
        this.lessonService = lessonService;
        this.scheduler = scheduler;
        this.openRecords = openRecords;
        this.practiceService = practiceService;
        this.notices = notices;
    }

    /** Opens a board with the opening's stones, and the map on it. */
    public void openMap(Opening opening) {
        settings.set(Setting.layer(atlasService), true);
        open(Words.of(opening), Study.of(Chapter.ofLine(Opening.board(), opening.moves())), opening.moves());
    }

    /** Opens the Swap2 openings as the chapters of a study, with the map on its board. */
    public void openSwap2(Runnable then) {
        this.<Study>make(AtlasSwap2Opening::studyOf, "noSwap2", study -> {
            settings.set(Setting.layer(atlasService), true);
            open(TEXT.get("swap2"), study, List.of());
            then.run();
        });
    }

    public boolean canOpenStudy() {
        return atlasService.present() != null;
    }

    public void openStudy() {
        Position start = openRecords.active().now().chapter().start();
        List<Move> moves = openRecords.active().now().moves();
        OpeningTerms terms = atlasService.terms();
        Opening opening = atlasService.opening();
        String name = opening == null ? TEXT.get("overlay") : TEXT.get("study", Words.of(opening));
        this.<Study>make(
                atlas -> AtlasStudy.of(atlas, start, moves, terms), "outside", study -> open(name, study, moves));
    }

    public boolean canTakeLesson() {
        return atlasService.present() != null && atlasService.opening() != null;
    }

    public void takeLesson() {
        Opening opening = atlasService.opening();
        if (opening != null) {
            this.<Study>make(
                    atlas -> AtlasLesson.of(atlas, opening),
                    "outside",
                    lesson -> lessonService.take(Document.untitled(Words.of(opening), lesson), opening.english()));
        }
    }

    public boolean canPractiseWin() {
        OpeningAdvice advice = atlasService.present();
        return advice != null
                && advice.found().verdict().isProven()
                && !openRecords.active().mode().ownsMoves();
    }

    public void practiseWin() {
        OpeningAdvice advice = atlasService.present();
        if (advice == null) {
            return;
        }
        Position start = openRecords.active().now().chapter().start();
        List<Move> moves = openRecords.active().now().moves();
        AtlasPosition found = advice.found();
        int number = sitting++;
        this.<Course>make(
                atlas -> {
                    Course course = WonPositionExercise.courseOf(
                            start,
                            moves,
                            found.verdict().leader(),
                            AtlasProofs.withEveryWinIn(atlas).of(found),
                            number);
                    return course.exercises().isEmpty() ? null : course;
                },
                "outside",
                course -> practiceService.startInNewTab(
                        course.name(), new Practice(course, () -> Symmetry.IDENTITY, attempt -> {})));
    }

    private void open(String name, Study study, List<Move> moves) {
        Document document = Document.untitled(name, study);
        document.moveTo(NodePath.of(new int[moves.size()]));
        openRecords.open(document);
    }

    private <T> void make(Function<Atlas, @Nullable T> question, String whyNot, Consumer<T> then) {
        scheduler
                .run(TEXT.get("reading"), progress -> Optional.ofNullable(source.<T>ask(question)))
                .onResult(made -> made.ifPresentOrElse(then, () -> notices.warn(TEXT.get(whyNot))));
    }
}
