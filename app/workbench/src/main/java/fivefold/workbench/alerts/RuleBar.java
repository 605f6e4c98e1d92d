package fivefold.workbench.alerts;

import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.study.edit.AssumedRule;
import fivefold.study.edit.ChapterEdit;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Says that one record's rule is only assumed, and offers each of the others. */
public final class RuleBar {
    private static final Messages TEXT = Messages.of(RuleBar.class);

    private final Document document;
    private final Editor editor;
    private final AlertBar bar;
    private boolean dismissed;

    /** Judging a rule replays the game, which a step through it must not cost. */
    private @Nullable Chapter judged;

    private Alert verdict = Alert.NONE;

    private RuleBar(Document document, Editor editor, AlertBar bar) {
        this.document = document;
        this.editor = editor;
        this.bar = bar;
    }

    /** Adds the bar to a grid layout of one column. It takes no room while the rule is stated. */
    public static void addTo(Composite parent, Document document, Editor editor, Runnable afterChoice) {
        RuleBar rule = new RuleBar(document, editor, new AlertBar(parent, "rule-bar", afterChoice));
        Widgets.listen(parent, document.changed(), rule::refresh);
        rule.refresh();
    }

    private void refresh() {
        bar.show(present());
    }

    @SuppressWarnings("ReferenceEquality") // only an edit gives a new chapter
    private Alert present() {
        Chapter chapter = document.kept().chapter();
        if (dismissed || !chapter.ruleAssumed() || !document.mode().allowsReshaping()) {
            return Alert.NONE;
        }
        if (chapter != judged) {
            judged = chapter;
            verdict = judge(chapter);
        }
        return verdict;
    }

    private Alert judge(Chapter chapter) {
        Rule assumed = chapter.start().rule();
        List<Alert.Choice> choices = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            if (rule != assumed) {
                choices.add(new Alert.Choice(
                        Words.of(rule),
                        () -> editor.apply(document, new ChapterEdit.SetAssumedRules(document.cursor(), rule))));
            }
        }
        choices.add(new Alert.Choice(TEXT.get("dismiss"), this::dismiss));
        Rule best = AssumedRule.bestFor(chapter);
        String key =
                best != assumed && AssumedRule.contradicts(chapter, assumed) ? "rule.contradicted" : "rule.assumed";
        return new Alert(TEXT.get(key, Words.of(assumed), Words.of(best)), choices);
    }

    private void dismiss() {
        dismissed = true;
        refresh();
    }
}
