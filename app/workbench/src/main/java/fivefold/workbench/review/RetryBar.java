package fivefold.workbench.review;

import fivefold.coach.retry.Retry;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The strip below a board that sets the task of a retry, and says how each try went. */
public final class RetryBar {
    private static final Messages TEXT = Messages.of(RetryBar.class);

    private final Document document;
    private final Retrying retrying;
    private final AnswerStrip strip;
    private final Button hint;
    private final Button skip;
    private final Button next;

    public RetryBar(Composite parent, Document document, Retrying retrying, Runnable focusBoard) {
        this.document = document;
        this.retrying = retrying;
        strip = new AnswerStrip(parent, "retry", TEXT.get("retry"), focusBoard);
        strip.reserveLines(3);
        hint = strip.button(TEXT.get("retry.hint"), retrying::hint);
        skip = strip.button(TEXT.get("retry.skip"), retrying::next);
        next = strip.button(TEXT.get("retry.next"), retrying::next);
        strip.button(TEXT.get("retry.end"), retrying::end).setToolTipText(TEXT.get("retry.end.tip"));
        Widgets.listen(hint, retrying.changed(), this::refresh);
        refresh();
    }

    private void refresh() {
        Retry retry = retrying.of(document);
        if (retry == null) {
            strip.hide();
            return;
        }
        Retry.Stage stage = retry.stage();
        boolean open = stage == Retry.Stage.ASKING || stage == Retry.Stage.JUDGING;
        strip.show(retry.heading() + "\n" + retry.message(), false);
        hint.setEnabled(retry.canHint());
        Widgets.show(hint, open);
        Widgets.show(skip, open);
        Widgets.show(next, stage == Retry.Stage.SOLVED);
    }
}
