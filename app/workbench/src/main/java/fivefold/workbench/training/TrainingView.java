package fivefold.workbench.training;

import fivefold.coach.exercises.Drill;
import fivefold.coach.practice.Sitting;
import fivefold.coach.puzzles.Puzzle;
import fivefold.game.notation.Notation;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.learning.LoadedRepertoire;
import fivefold.session.learning.ProgressService;
import fivefold.session.learning.RepertoireLoader;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.LatestQuery;
import fivefold.session.tasks.Work;
import fivefold.session.training.DrillService;
import fivefold.session.training.PuzzleService;
import fivefold.study.edit.Snapshot;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.RepertoireSource;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/** Who is learning, what is due in each of their repertoires, their weak lines, and the way to the puzzles. */
public final class TrainingView {
    public static final String ID = "fivefold.view.training";

    private static final Messages TEXT = Messages.of(TrainingView.class);
    private static final int WEAK_LINES = 100;

    private final OpenRecords openRecords;
    private final ProgressService progressService;
    private final RepertoireLoader repertoireLoader;
    private final LearnerChooser learners;
    private final ValueTable<LoadedRepertoire> repertoires;
    private final ValueTable<Drill.Studied> weak;
    private final SashForm lists;
    private final Label state;
    private final Link puzzles;
    private final List<Button> actions = new ArrayList<>();
    private final LatestQuery surveys;
    private List<Study> studiesSurveyed = List.of();

    private record Survey(List<String> learners, List<LoadedRepertoire> loaded, long puzzlesDue) {}

    @Inject
    TrainingView(
            Composite parent,
            OpenRecords openRecords,
            ProgressService progressService,
            RepertoireLoader repertoireLoader,
            DrillService drills,
            PuzzleService puzzleService) {
        this.openRecords = openRecords;
        this.progressService = progressService;
        this.repertoireLoader = repertoireLoader;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = Forms.row(parent, 5);
        learners = new LearnerChooser(top, progressService);
        Forms.stretch(learners.control(), 40);
        lists = new SashForm(parent, SWT.VERTICAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(lists);
        repertoires = new ValueTable<>(
                lists,
                SWT.SINGLE,
                "repertoires",
                TEXT.get("repertoire"),
                List.of(
                        ValueTable.Column.wide(
                                TEXT.get("repertoire"),
                                any -> any.repertoireSource().name()),
                        ValueTable.Column.narrow(
                                TEXT.get("side"),
                                8,
                                any -> Words.of(any.repertoireSource().side())),
                        ValueTable.Column.narrow(TEXT.get("due"), 6, any -> count(any, Drill::dueCount)),
                        ValueTable.Column.narrow(TEXT.get("new"), 8, any -> count(any, Drill::newCount)),
                        ValueTable.Column.narrow(TEXT.get("known"), 8, any -> count(any, Drill::knownCount))));
        weak = new ValueTable<>(
                lists,
                SWT.SINGLE,
                "weak-lines",
                TEXT.get("weak"),
                List.of(
                        ValueTable.Column.wide(
                                TEXT.get("weak"),
                                any -> Notation.spaced(any.card().place().moves())),
                        ValueTable.Column.narrow(
                                TEXT.get("failed"),
                                10,
                                any -> TEXT.get(
                                        "class.of",
                                        any.memory().lapses(),
                                        any.memory().reviews()))));
        Composite bottom = Forms.row(parent, 1);
        state = Forms.paragraph(bottom, "training-state", "");
        state.setForeground(Widgets.quiet(state));
        puzzles = Widgets.name(Widgets.link(bottom, SWT.WRAP), "puzzles", TEXT.get("puzzles"));
        GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(puzzles);
        puzzles.addListener(SWT.Selection, event -> puzzleService.start(Ids.find(Puzzle.Level.class, event.text)));

        action(top, "drill", repertoireSource -> drills.start(repertoireSource, false));
        action(top, "drillWeak", repertoireSource -> drills.start(repertoireSource, true));
        action(
                top,
                "remove",
                repertoireSource ->
                        progressService.change((store, learner) -> store.remove(learner, repertoireSource)));
        repertoires.onSelect(any -> showSelected());
        repertoires.onOpen(any -> drills.start(any.repertoireSource(), false));
        weak.onOpen(this::showLine);
        surveys = TaskDialogs.queriesOf(parent);
        Widgets.follow(learners.control(), this::refresh, progressService.changed());
        Widgets.follow(learners.control(), this::refreshIfEdited, openRecords.changed());
    }

    @Focus
    void focus() {
        repertoires.control().setFocus();
    }

    private void action(Composite row, String key, Consumer<RepertoireSource> action) {
        Button button = Forms.button(
                row,
                "training-" + key,
                TEXT.get(key),
                () -> repertoires.selected().forEach(any -> action.accept(any.repertoireSource())));
        button.setToolTipText(TEXT.get(key + ".tip"));
        actions.add(button);
    }

    @SuppressWarnings("ReferenceEquality") // an edit gives a new study
    private void refreshIfEdited() {
        List<Study> open = openStudies();
        if (open.size() != studiesSurveyed.size()
                || IntStream.range(0, open.size()).anyMatch(index -> open.get(index) != studiesSurveyed.get(index))) {
            refresh();
        }
    }

    private List<Study> openStudies() {
        return openRecords.documents().stream()
                .filter(document -> document.file().path() != null)
                .map(document -> document.kept().study())
                .toList();
    }

    private void refresh() {
        studiesSurveyed = openStudies();
        Work<List<LoadedRepertoire>> survey = repertoireLoader.survey();
        String name = progressService.learner();
        surveys.ask(
                progress -> {
                    List<LoadedRepertoire> loaded = survey.run(progress);
                    Collection<Memory> tried = progressService
                            .load(name)
                            .memories(Memory.Deck.PUZZLES)
                            .values();
                    return new Survey(
                            progressService.learners(),
                            loaded,
                            tried.stream()
                                    .filter(memory -> Sitting.comesBack(memory, progressService.now()))
                                    .count());
                },
                this::show,
                fault -> Widgets.setText(state, fault));
    }

    private void show(Survey survey) {
        learners.show(survey.learners);
        repertoires.show(survey.loaded);
        if (repertoires.selected().isEmpty()) {
            repertoires.control().select(0);
        }
        String levels = Arrays.stream(Puzzle.Level.values())
                .map(level -> "<a href=\"" + Ids.of(level) + "\">" + level.title() + "</a>")
                .collect(Collectors.joining(" · "));
        puzzles.setText(TEXT.get("puzzles.links", levels, survey.puzzlesDue));
        puzzles.requestLayout();
        showSelected();
    }

    private void showSelected() {
        LoadedRepertoire chosen = repertoires.selected().stream().findFirst().orElse(null);
        Drill drill = chosen == null ? null : chosen.drill();
        actions.forEach(button -> button.setEnabled(chosen != null));
        weak.show(
                drill == null
                        ? List.of()
                        : drill.weak().stream().limit(WEAK_LINES).toList());
        boolean anyWeak = drill != null && !drill.weak().isEmpty();
        lists.setMaximizedControl(anyWeak ? null : lists.getChildren()[0]);
        Widgets.setText(state, chosen == null ? TEXT.get("none") : drill == null ? chosen.trouble() : whatIsDue(drill));
    }

    private static String whatIsDue(Drill drill) {
        if (drill.dueCount() > 0) {
            return TEXT.get("state.due", drill.dueCount());
        }
        return drill.nextDue()
                .map(due -> TEXT.get(
                        "state.next",
                        LocalDate.ofInstant(due, ZoneId.systemDefault()).toString()))
                .orElse(TEXT.get("state.fresh"));
    }

    private void showLine(Drill.Studied line) {
        Snapshot place = line.card().place();
        Document copy = Document.untitled(TEXT.get("weak.tab"), place.study());
        copy.moveTo(place.cursor());
        openRecords.open(copy);
    }

    private static String count(LoadedRepertoire loaded, ToIntFunction<Drill> figure) {
        Drill drill = loaded.drill();
        return drill == null ? "?" : Integer.toString(figure.applyAsInt(drill));
    }
}
