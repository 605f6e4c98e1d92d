package fivefold.workbench.comment;

import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.ReviewFigures;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.records.QuotedLine;
import fivefold.session.review.ReviewService;
import fivefold.study.edit.Snapshot;
import fivefold.study.review.OpeningDecisions;
import fivefold.study.review.ReviewWords;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** What the review says of the last move, above the user's own comment. */
final class VerdictStrip {
    private static final Messages TEXT = Messages.of(VerdictStrip.class);

    private final OpenRecords openRecords;
    private final ReviewService reviewService;
    private final Composite strip;
    private final CLabel grade;
    private final StyledText reason;
    private List<ReviewWords.Sentence> sentences = List.of();

    VerdictStrip(
            Composite parent,
            OpenRecords openRecords,
            ReviewService reviewService,
            Pointing pointing,
            Consumer<QuotedLine> player) {
        this.openRecords = openRecords;
        this.reviewService = reviewService;
        strip = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(10, 10, 6, 0)
                .spacing(0, 2)
                .applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
        grade = Widgets.ticker(strip, SWT.LEFT, "grade", TEXT.get("grade"));
        grade.setFont(Widgets.bold());
        reason = Widgets.name(new StyledText(strip, SWT.READ_ONLY | SWT.WRAP), "reason", TEXT.get("reason"));
        reason.setCaret(null);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(reason);
        new LivePoints(reason, openRecords, pointing, player, this::isInstead);
        GridDataFactory.fillDefaults().indent(0, 3).applyTo(new Label(strip, SWT.SEPARATOR | SWT.HORIZONTAL));
        Widgets.follow(parent, this::refresh, openRecords.changed(), reviewService.progressed());
    }

    private void refresh() {
        Document document = openRecords.active();
        Snapshot now = document.now();
        Judgement judgement = now.path().isRoot() ? null : reviewService.judgementAt(document, now.path(), now.node());
        Widgets.show(strip, judgement != null);
        if (judgement != null) {
            Grade given = judgement.grade();
            grade.setText(Widgets.literal(ReviewWords.verdict(judgement)));
            grade.setForeground(
                    given == null ? Widgets.quiet(grade) : Widgets.legible(grade, ReviewFigures.inkOf(given)));
            sentences = ReviewWords.explain(
                    now.at(now.path().parent()).position(), now.node().move(), judgement);
            if (given == null && now.path().variationStart().isRoot()) {
                sentences = OpeningDecisions.of(reviewService.gameOf(document)).stream()
                        .filter(decision -> decision.ply() == now.path().depth())
                        .map(decision -> new ReviewWords.Sentence(decision.sentence(), true))
                        .toList();
            }
            String text = sentences.stream().map(ReviewWords.Sentence::text).collect(Words.sentences());
            Widgets.show(reason, !text.isEmpty());
            if (!text.equals(reason.getText())) {
                reason.setText(text);
                reason.requestLayout();
            }
        }
    }

    private boolean isInstead(int offset) {
        int end = 0;
        for (ReviewWords.Sentence sentence : sentences) {
            end = reason.getText().indexOf(sentence.text(), end)
                    + sentence.text().length();
            if (offset < end) {
                return sentence.instead();
            }
        }
        return false;
    }
}
