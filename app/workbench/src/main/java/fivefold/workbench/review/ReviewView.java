package fivefold.workbench.review;

import fivefold.game.study.Judgement;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.games.GameCollection;
import fivefold.session.learning.RepertoireLoader;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.review.FaultNavigation;
import fivefold.session.review.FaultRetry;
import fivefold.session.review.ReviewService;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.review.OpeningDecisions;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.ProgressBar;

/** Starts and stops the review of the game, and sums it up. */
public final class ReviewView {
    public static final String ID = "fivefold.view.review";

    private static final Messages TEXT = Messages.of(ReviewView.class);
    private static final int STEPS = 100;

    private final OpenRecords openRecords;
    private final ReviewService reviewService;
    private final FaultRetry faultRetry;
    private final Composite page;
    private final Button action;
    private final CLabel state;
    private final ProgressBar bar;
    private final GradeTable grades;
    private final Link story;
    private final DepartureLine departures;

    @Inject
    ReviewView(
            Composite parent,
            OpenRecords openRecords,
            ReviewService reviewService,
            FaultRetry faultRetry,
            GameCollection gameCollection,
            RepertoireLoader repertoireLoader,
            IEclipseContext context) {
        this.openRecords = openRecords;
        this.reviewService = reviewService;
        this.faultRetry = faultRetry;
        page = Forms.scrolling(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(10, 6)
                .spacing(10, 6)
                .applyTo(page);
        Runnable focusBoard = () -> context.get(RecordTabs.class).focusBoard();
        action = Widgets.name(new Button(page, SWT.PUSH), "review-action", TEXT.get("action"));
        action.addListener(SWT.Selection, event -> {
            focusBoard.run();
            reviewService.toggle(openRecords.active());
        });
        state = Widgets.ticker(page, SWT.LEFT, "review-state", TEXT.get("state"));
        ((GridData) state.getLayoutData()).verticalAlignment = SWT.CENTER;
        state.setForeground(Widgets.quiet(state));
        bar = new ProgressBar(page, SWT.NONE);
        bar.setMaximum(STEPS);
        GridDataFactory.swtDefaults().applyTo(bar);
        grades = new GradeTable(page, side -> {
            faultRetry.start(openRecords.active(), side);
            focusBoard.run();
        });
        GridDataFactory.swtDefaults().span(3, 1).grab(true, false).applyTo(grades.control());
        story = Widgets.name(Widgets.link(page, SWT.WRAP), "review-story", TEXT.get("story"));
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(story);
        IntConsumer goTo = ply -> {
            FaultNavigation.goTo(openRecords.active(), ply);
            focusBoard.run();
        };
        story.addListener(SWT.Selection, event -> goTo.accept(Integer.parseInt(event.text)));
        departures = new DepartureLine(page, gameCollection, repertoireLoader, context.get(AtlasSource.class), goTo);
        Widgets.follow(page, this::refresh, openRecords.changed(), reviewService.progressed());
    }

    @Focus
    void focus() {
        action.setFocus();
    }

    private void refresh() {
        Document document = openRecords.active();
        Summary summary = new Summary(reviewService.gameOf(document));
        ReviewedGame game = summary.game();
        boolean running = reviewService.isRunning(document);
        String key = running ? "running" : !game.isBegun() ? "none" : game.isComplete() ? "complete" : "partial";
        Judgement.Effort effort = summary.effort();
        action.setEnabled(running || reviewService.canStart(document));
        state.setText(Widgets.literal(TEXT.get("state." + key, effort == null ? "" : ReviewWords.effort(effort))));
        bar.setSelection((int) (STEPS * reviewService.progress()));
        Widgets.show(bar, running);
        Widgets.show(grades.control(), game.isBegun());
        grades.show(summary, side -> faultRetry.canStart(document, side));
        departures.follow(
                game.isBegun() && !document.mode().hidesStudy()
                        ? document.kept().chapter()
                        : null);
        String label = TEXT.get("action." + key);
        String told = storyOf(document, summary, running);
        if (!label.equals(action.getText()) || !told.equals(story.getText())) {
            action.setText(label);
            story.setText(told);
            Forms.refit(page);
        }
    }

    private static String storyOf(Document document, Summary summary, boolean running) {
        ReviewedGame game = summary.game();
        if (document.mode().hidesStudy()) {
            return "";
        }
        if (!game.isBegun()) {
            return running ? "" : TEXT.get(game.length() == 0 ? "story.noMoves" : "story.invitation");
        }
        boolean finished = game.isComplete() && !running;
        String headline = finished ? plain(ReviewWords.headline(summary)) : "";
        String opening = OpeningDecisions.of(game).stream()
                .filter(decision -> finished)
                .map(decision -> "\n" + plain(decision.sentence()))
                .collect(Collectors.joining());
        String turns = summary.turningPoints().stream()
                .map(ply ->
                        "<a href=\"" + ply + "\">" + ReviewWords.move(game, ply).replace(' ', '\u00A0') + "</a>")
                .collect(Words.listing());
        return (headline + "\n" + (turns.isEmpty() ? "" : TEXT.get("story.turns", turns))).strip() + opening;
    }

    /** The words may hold a name, and a link widget has no escape for the start of a tag. */
    private static String plain(String words) {
        return Widgets.literal(words).replace('<', '‹');
    }
}
