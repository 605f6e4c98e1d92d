package fivefold.workbench.training;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Messages;
import fivefold.session.learning.ProgressService;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.LatestQuery;
import fivefold.session.training.LearnHome;
import fivefold.session.training.Offer;
import fivefold.workbench.layout.RecordTab;
import fivefold.workbench.play.GameActions;
import fivefold.workbench.ui.Card;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.stream.Stream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The Learn home: who is learning, the next thing to do, what is due, the course and the puzzles. */
public final class HomePart implements RecordTab {
    private static final Messages TEXT = Messages.of(HomePart.class);
    private static final int MARGIN = 24;

    /** Widths, in digits of the usual font. */
    private static final int WIDEST = 160;

    private static final int CARD = 27;

    private final LearnHome home;
    private final ProgressService progressService;
    private final Composite page;
    private final Label greeting;
    private final Text name;
    private final Button introduce;
    private final Composite learnersBox;
    private final LearnerChooser learners;
    private final Label trouble;
    private final Card next;
    private final OfferGrid due;
    private final OfferGrid lessons;
    private final OfferGrid puzzles;
    private final LatestQuery surveys;
    private LearnHome.@Nullable Overview shown;

    @Inject
    HomePart(Composite parent, MPart part, LearnHome home, OpenRecords openRecords, GameActions gameActions) {
        this.home = home;
        this.progressService = home.progressService();
        Document tab = (Document) requireNonNull(part.getTransientData().get(DOCUMENT));
        int points = Widgets.usualPoints();
        page = Forms.scrolling(parent);
        GridLayoutFactory.fillDefaults().margins(MARGIN, 12).spacing(0, 12).applyTo(page);
        Composite head = Forms.grid(page, 3);
        Composite top = Forms.wrappingRow(head);
        ((RowLayout) top.getLayout()).spacing = 12;
        greeting = Widgets.name(new Label(top, SWT.NONE), "home-greeting", TEXT.get("learner"));
        greeting.setFont(Widgets.font(2 * points, true));
        name = Forms.field(top, "home-name", TEXT.get("home.name"));
        name.setLayoutData(new RowData(Widgets.widthOf(top, 20), SWT.DEFAULT));
        name.addListener(SWT.DefaultSelection, event -> introduce());
        introduce = button(top, "introduce", this::introduce);
        introduce.setLayoutData(new RowData());
        // GTK complains of a hidden list at each paint, but not of one in a hidden box.
        learnersBox = new Composite(top, SWT.NONE);
        learnersBox.setLayout(new FillLayout());
        learnersBox.setLayoutData(new RowData(Widgets.widthOf(top, 18), SWT.DEFAULT));
        learners = new LearnerChooser(learnersBox, progressService);
        Widgets.show(learnersBox, false);
        button(head, "play", () -> gameActions.newGame(null));
        // The tab cannot close within its own button's click.
        button(head, "leave", () -> parent.getDisplay().asyncExec(() -> openRecords.close(tab)));
        trouble = Forms.paragraph(page, "home-trouble", "");
        trouble.setForeground(Widgets.legible(trouble, Card.RED));
        Widgets.show(trouble, false);
        next = Forms.stretch(new Card(page, "home-next", true), 60);
        // It takes the keyboard before the first survey has given it something to do.
        next.onPress(() -> {});
        next.useFonts(Widgets.font(points * 9 / 5, true), Widgets.font(points * 5 / 4, false));
        due = new OfferGrid(page, "home-due", Card.AMBER, this::start);
        lessons = new OfferGrid(page, "home-lessons", Card.BLUE, this::start);
        puzzles = new OfferGrid(page, "home-puzzles", Card.VIOLET, this::start);
        page.getParent().addListener(SWT.Resize, event -> fitColumns());
        surveys = TaskDialogs.queriesOf(parent);
        Widgets.follow(page, this::refresh, progressService.changed(), openRecords.changed());
        // Things fall due while the window is left open.
        page.addListener(SWT.Activate, event -> refresh());
    }

    @Focus
    @Override
    public void focus() {
        (progressService.isUnnamed() && (shown == null || shown.answers() == 0) ? name : next).setFocus();
    }

    @Override
    public void focusComment() {}

    @Override
    public void beginMove(char letter) {}

    private static Button button(Composite row, String key, Runnable action) {
        return Forms.button(row, "home-" + key, TEXT.get("home." + key), action);
    }

    /** A child who has typed a name need not confirm it first. */
    private void start(Offer offer) {
        introduce();
        offer.start().run();
    }

    private void introduce() {
        String typed = name.getText().strip();
        if (shown != null && !typed.isEmpty()) {
            name.setText("");
            home.introduce(typed, shown);
        }
        next.setFocus();
    }

    private void refresh() {
        boolean unnamed = progressService.isUnnamed();
        Widgets.setText(
                greeting,
                unnamed ? TEXT.get("home.who") : TEXT.get("home.hello", Messages.excerpt(progressService.learner())));
        Widgets.show(name, unnamed);
        Widgets.show(introduce, unnamed);
        surveys.ask(home.survey(), this::show, fault -> {
            Widgets.setText(trouble, fault);
            Widgets.show(trouble, true);
            Widgets.show(next, shown != null);
        });
    }

    private void show(LearnHome.Overview overview) {
        shown = overview;
        Widgets.show(trouble, false);
        Widgets.show(next, true);
        learners.show(overview.learners());
        Widgets.show(
                learnersBox, !progressService.isUnnamed() || overview.learners().size() > 1);
        Offer first = overview.next();
        next.show(new Card.Face(Card.GREEN, "▶", first.title(), first.detail(), first.picture(), 0));
        next.onPress(() -> start(first));
        due.show(TEXT.get("home.due"), overview.due());
        lessons.show(
                TEXT.get(
                        "home.course",
                        overview.lessons().stream().filter(Offer::isDone).count(),
                        overview.lessons().size()),
                overview.lessons());
        puzzles.show(overview.puzzlesHeading(), overview.puzzles());
        fitColumns();
    }

    private void fitColumns() {
        int width = page.getParent().getClientArea().width;
        int used = Math.min(width - 2 * MARGIN, Widgets.widthOf(page, WIDEST));
        ((GridLayout) page.getLayout()).marginWidth = Math.max(MARGIN, (width - used) / 2);
        Stream.of(due, lessons, puzzles).forEach(grid -> grid.useColumns(used / Widgets.widthOf(page, CARD)));
        page.layout(true, true);
        Forms.refit(page);
    }
}
