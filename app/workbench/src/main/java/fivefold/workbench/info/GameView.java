package fivefold.workbench.info;

import fivefold.game.Result;
import fivefold.game.notation.Notation;
import fivefold.game.study.GameInfo;
import fivefold.game.study.OpeningPlay;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.ChapterEdit;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.StudyField;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The chapter's title and game information, edited in place. */
public final class GameView {
    private static final Messages TEXT = Messages.of(GameView.class);

    private final OpenRecords openRecords;
    private final Composite form;
    private final Combo result;
    private final Label opening;

    @Inject
    GameView(Composite parent, OpenRecords openRecords, Notices notices, Editor editor) {
        this.openRecords = openRecords;
        form = Forms.scrolling(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .margins(10, 6)
                .spacing(8, 4)
                .applyTo(form);
        for (GameInfo.Tag tag : GameInfo.Tag.values()) {
            StudyField.bind(
                    field(form, Ids.of(tag), Words.of(tag)),
                    openRecords,
                    notices,
                    now -> now.chapter().info().get(tag),
                    (at, text) -> new ChapterEdit.SetTag(at, tag, text));
        }
        StudyField.bind(
                field(form, "title", TEXT.get("title")),
                openRecords,
                notices,
                now -> now.chapter().title(),
                ChapterEdit.SetTitle::new);

        caption(form, TEXT.get("result"));
        result = Widgets.name(new Combo(form, SWT.READ_ONLY), "game-result", TEXT.get("result"));
        Forms.stretch(result, 60);
        result.add(TEXT.get("result.none"));
        Arrays.stream(Result.values()).map(Words::of).forEach(result::add);
        result.addListener(SWT.Selection, event -> {
            int chosen = result.getSelectionIndex();
            Document document = openRecords.active();
            editor.apply(
                    document,
                    new ChapterEdit.SetResult(document.cursor(), chosen < 1 ? null : Result.values()[chosen - 1]));
            refresh();
        });

        opening = new Label(form, SWT.WRAP);
        GridDataFactory.fillDefaults().span(4, 1).grab(true, false).applyTo(opening);
        Widgets.follow(form, this::refresh, openRecords.changed());
    }

    @Focus
    void focus() {
        form.setFocus();
    }

    private void refresh() {
        GameInfo info = openRecords.active().now().chapter().info();
        Result recorded = info.result();
        result.select(recorded == null ? 0 : recorded.ordinal() + 1);
        Widgets.setText(opening, describe(info.opening()));
        Widgets.show(opening, !opening.getText().isEmpty());
    }

    private static String describe(OpeningPlay play) {
        List<String> parts = new ArrayList<>();
        if (!play.rule().isEmpty()) {
            parts.add(TEXT.get("opening.rule", play.rule()));
        }
        if (play.twoAdded()) {
            parts.add(TEXT.get("opening.added"));
        }
        play.swaps().forEach(move -> parts.add(TEXT.get("opening.swap", move)));
        if (!play.offers().isEmpty()) {
            parts.add(TEXT.get("opening.offers", Notation.spaced(play.offers())));
        }
        return String.join(" · ", parts);
    }

    private static Text field(Composite form, String id, String name) {
        caption(form, name);
        return Forms.stretch(Widgets.name(new Text(form, SWT.BORDER), "game-" + id, name), 60);
    }

    private static void caption(Composite form, String text) {
        Label label = new Label(form, SWT.NONE);
        label.setText(text);
        label.setForeground(Widgets.quiet(label));
    }
}
