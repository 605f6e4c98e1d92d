package fivefold.workbench.lesson;

import fivefold.game.notation.Notation;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.session.help.PlatformKeys;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.LatestQuery;
import fivefold.study.lessons.Page;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The pages of the record as a lesson, with the ways to write it and to go through it. */
public final class LessonView {
    private static final Messages TEXT = Messages.of(LessonView.class);
    private static final int LONGEST_TEXT = 120;

    private final OpenRecords openRecords;
    private final ValueTable<Page> pages;
    private final Label state;
    private final Button question;
    private final Button title;
    private final Button opensAsLesson;
    private final LatestQuery listings;
    private @Nullable Study listed;

    @Inject
    LessonView(Composite parent, OpenRecords openRecords, LessonActions lessons, IEclipseContext context) {
        this.openRecords = openRecords;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = Forms.row(parent, 2 + LessonActions.Way.values().length);
        question = Forms.button(
                top, "lesson-question", TEXT.get("question"), () -> lessons.editQuestion(openRecords.active()));
        question.setToolTipText(PlatformKeys.current().reword(TEXT.get("question.tip")));
        title = Forms.button(top, "lesson-title", TEXT.get("pageTitle"), () -> lessons.editTitle(openRecords.active()));
        title.setToolTipText(TEXT.get("pageTitle.tip"));
        for (LessonActions.Way way : LessonActions.Way.values()) {
            Forms.button(top, "lesson-" + Ids.of(way), TEXT.nameOf(way), () -> {
                        context.get(RecordTabs.class).focusBoard();
                        lessons.start(openRecords.active(), way);
                    })
                    .setToolTipText(TEXT.get("tip." + Ids.of(way)));
        }
        pages = new ValueTable<>(
                parent,
                SWT.SINGLE,
                "pages",
                TEXT.get("pages"),
                List.of(
                        ValueTable.Column.wide(TEXT.get("page"), Page::title),
                        ValueTable.Column.wide(
                                TEXT.get("text"), page -> brief(page.asks() ? page.prompt() : page.text())),
                        ValueTable.Column.narrow(TEXT.get("answer"), 10, page -> Notation.spaced(page.answers()))));
        Composite bottom = Forms.row(parent, 1);
        opensAsLesson = Forms.check(
                bottom, "lesson-opens", TEXT.get("opens"), () -> lessons.toggleOpensAsLesson(openRecords.active()));
        opensAsLesson.setToolTipText(TEXT.get("opens.tip"));
        state = Forms.paragraph(bottom, "lesson-state", "");
        state.setForeground(Widgets.quiet(state));
        pages.onSelect(page -> openRecords
                .active()
                .jumpTo(page.cursor().within(openRecords.active().source().study())));
        pages.onOpen(page -> {
            if (LessonActions.canAsk(openRecords.active())) {
                lessons.editQuestion(openRecords.active());
            }
        });
        listings = TaskDialogs.queriesOf(parent);
        Widgets.follow(question, this::refresh, openRecords.changed());
    }

    @Focus
    void focus() {
        pages.control().setFocus();
    }

    @SuppressWarnings("ReferenceEquality") // an edit gives a new study
    private void refresh() {
        Document document = openRecords.active();
        Study study = document.mode().hidesStudy() ? null : document.kept().study();
        question.setEnabled(LessonActions.canAsk(document));
        title.setEnabled(document.mode().editsStudy());
        opensAsLesson.setEnabled(document.mode().allowsReshaping());
        opensAsLesson.setSelection(document.kept().study().opensAsLesson());
        if (study == null) {
            listings.cancel();
            show(List.of(), TEXT.get("hidden"));
        } else if (study != listed) {
            listings.ask(
                    progress -> Page.allOf(study),
                    found -> show(
                            found,
                            found.isEmpty()
                                    ? TEXT.get("invitation")
                                    : TEXT.get(
                                            "count",
                                            found.size(),
                                            found.stream().filter(Page::asks).count())),
                    fault -> show(List.of(), TEXT.get("unfit", fault)));
        }
        listed = study;
    }

    private void show(List<Page> found, String words) {
        pages.show(found);
        Widgets.setText(state, words);
    }

    private static String brief(String text) {
        return text.substring(0, Math.min(LONGEST_TEXT, text.length()));
    }
}
