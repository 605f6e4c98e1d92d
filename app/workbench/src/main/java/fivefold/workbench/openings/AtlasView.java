package fivefold.workbench.openings;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.play.PlayWords;
import fivefold.game.text.Messages;
import fivefold.scene.AtlasFigures;
import fivefold.session.atlas.AtlasActions;
import fivefold.session.atlas.AtlasService;
import fivefold.session.board.Overlays;
import fivefold.session.moves.Fold;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.atlas.AdviceWords;
import fivefold.study.atlas.AdvisedMove;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasWords;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.RowList;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The atlas's verdict, advice and moves for the position on the board. A click on a move plays it. */
public final class AtlasView {
    public static final String ID = "fivefold.view.atlas";

    private static final Messages TEXT = Messages.of(AtlasView.class);

    private final AtlasService atlas;
    private final AtlasActions actions;
    private final Overlays overlays;
    private final Combo rule;
    private final Combo declared;
    private final Button drawn;
    private final Label summary;
    private final RowList moves;
    private final Sprites sprites;
    private final Button study;
    private final Button lesson;
    private final Button win;

    @Inject
    AtlasView(
            Composite parent,
            OpenRecords openRecords,
            Settings settings,
            AtlasService atlas,
            AtlasActions actions,
            Overlays overlays,
            Editor editor,
            Pointing pointing) {
        this.atlas = atlas;
        this.actions = actions;
        this.overlays = overlays;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = Forms.row(parent, 3);
        rule = SettingControls.combo(
                top, settings, Setting.ATLAS_RULE, TEXT.get("atlas.rule"), OpeningTerms.RULES, PlayWords::name);
        declared = SettingControls.combo(
                top,
                settings,
                Setting.ATLAS_OFFERS,
                TEXT.get("atlas.offers.name"),
                IntStream.rangeClosed(0, AtlasPosition.LEAST_FIFTH_MOVES)
                        .boxed()
                        .toList(),
                count -> TEXT.get("atlas.offers", count));
        drawn = Forms.check(top, "atlas-drawn", TEXT.get("atlas.drawn"), () -> overlays.toggle(atlas.id()));
        summary = Forms.wrappingLabel(Forms.row(parent, 1), "atlas-summary", TEXT.get("atlas.summary"));

        moves = Widgets.name(new RowList(parent, false), "atlas", TEXT.get("atlas.moves"));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(moves);
        moves.setColumns(List.of(
                column("move", SWT.LEFT, 7),
                column("rate", SWT.RIGHT, 7),
                column("verdict", SWT.LEFT, 23),
                column("advice", SWT.LEFT, 0)));
        sprites = new Sprites(moves);
        moves.addListener(SWT.MouseMove, event -> pointing.at(openRecords.active(), moveAt(event.y)));
        moves.addListener(SWT.MouseExit, event -> pointing.at(openRecords.active(), null));
        moves.addListener(SWT.MouseDown, event -> {
            Point move = moveAt(event.y);
            // The second click of a double click would land on the next position's rows.
            if (move != null && event.button == 1 && event.count == 1) {
                editor.play(openRecords.active(), move);
            }
        });

        Composite bottom = Forms.row(parent, 3);
        study = Forms.button(bottom, "atlas-study", TEXT.get("atlas.study"), actions::openStudy);
        lesson = Forms.button(bottom, "atlas-lesson", TEXT.get("atlas.lesson"), actions::takeLesson);
        win = Forms.button(bottom, "atlas-win", TEXT.get("atlas.win"), actions::practiseWin);
        win.setToolTipText(TEXT.get("atlas.win.tip"));
        Widgets.follow(moves, this::refresh, openRecords.changed(), settings.changed(), atlas.changed());
    }

    @Focus
    void focus() {
        moves.setFocus();
    }

    private void refresh() {
        atlas.follow();
        OpeningAdvice advice = atlas.present();
        drawn.setSelection(overlays.isOn(atlas.id()));
        Widgets.show(rule, !atlas.terms().equals(OpeningTerms.SWAP2));
        Widgets.show(declared, atlas.terms().rule().mostDeclared() > 0);
        // What is shown stays for the moment of a look-up, so that the view does not flicker at each step.
        if (!atlas.isPending()) {
            Widgets.setText(summary, atlas.summary());
            moves.setRows(advice == null ? 0 : advice.moves().size(), index -> rowOf(requireNonNull(advice), index));
            study.setEnabled(actions.canOpenStudy());
            lesson.setEnabled(actions.canTakeLesson());
            win.setEnabled(actions.canPractiseWin());
        }
    }

    private RowList.Row rowOf(OpeningAdvice advice, int index) {
        AdvisedMove listed = advice.moves().get(index);
        return new RowList.Row(
                0,
                Fold.NONE,
                sprites.swatch(AtlasFigures.inkOf(listed.verdict())),
                null,
                List.of(
                        listed.move().toString(),
                        AtlasWords.blackWinRate(listed.verdict()),
                        AtlasWords.of(listed.verdict()),
                        AdviceWords.noteOn(advice, listed)));
    }

    private @Nullable Point moveAt(int y) {
        OpeningAdvice advice = atlas.present();
        int index = moves.rowAt(y);
        return advice == null
                        || index == RowList.NO_ROW
                        || index >= advice.moves().size()
                ? null
                : advice.moves().get(index).move();
    }

    private static RowList.Column column(String key, int alignment, int digits) {
        return new RowList.Column(TEXT.get("atlas.column." + key), "", alignment, digits);
    }
}
