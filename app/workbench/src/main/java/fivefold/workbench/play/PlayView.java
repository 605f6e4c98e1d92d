package fivefold.workbench.play;

import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The players and clocks of the game in view, and all that can be done about it. */
public final class PlayView {
    private static final Messages TEXT = Messages.of(PlayView.class);
    private static final List<Deed> OFFERED =
            List.of(Deed.TAKE_BACK, Deed.HINT, Deed.PAUSE, Deed.DRAW, Deed.RESIGN, Deed.RESTART);

    private final Desk desk;
    private final Playing playing;
    private final Deeds deeds;
    private final Composite form;
    private final Label terms;
    private final Composite game;
    private final Map<Seat, ClockFace> clocks = new EnumMap<>(Seat.class);
    private final Map<Deed, Button> buttons = new EnumMap<>(Deed.class);
    private final Button scores;

    @Inject
    PlayView(Composite parent, Desk desk, Playing playing, Deeds deeds, RecordTabs tabs) {
        this.desk = desk;
        this.playing = playing;
        this.deeds = deeds;
        form = Forms.scrolling(parent);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(10, 6).applyTo(form);
        terms = Forms.paragraph(form, "play-terms", "");
        Forms.button(
                form,
                "play-new",
                TEXT.get("new.button"),
                () -> parent.getDisplay().asyncExec(() -> deeds.newGame(null)));
        game = new Composite(form, SWT.NONE);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(game);
        GridLayoutFactory.fillDefaults().applyTo(game);
        for (Seat seat : Seat.values()) {
            clocks.put(seat, new ClockFace(game, seat));
        }
        Composite grid = new Composite(game, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(grid);
        GridLayoutFactory.fillDefaults().numColumns(3).equalWidth(true).applyTo(grid);
        Consumer<Deed> perform = deed -> {
            tabs.focusBoard();
            deeds.performSoon(desk.active(), meant(deed));
        };
        for (Deed deed : OFFERED) {
            buttons.put(
                    deed, Forms.button(grid, "deed-" + Ids.of(deed), TEXT.nameOf(deed), () -> perform.accept(deed)));
        }
        buttons.values()
                .forEach(button ->
                        GridDataFactory.fillDefaults().grab(true, false).applyTo(button));
        scores = Widgets.name(new Button(game, SWT.CHECK), "deed-scores", TEXT.nameOf(Deed.SCORES));
        scores.setText(TEXT.nameOf(Deed.SCORES));
        scores.addListener(SWT.Selection, event -> perform.accept(Deed.SCORES));
        Widgets.follow(form, this::refresh, playing.changed(), desk.changed());
        Widgets.listen(form, playing.ticked(), this::showClocks);
    }

    @Focus
    void focus() {
        form.setFocus();
    }

    /** One button both pauses and resumes. */
    private Deed meant(Deed deed) {
        return deed == Deed.PAUSE && deeds.can(desk.active(), Deed.RESUME) ? Deed.RESUME : deed;
    }

    private void refresh() {
        Document document = desk.active();
        Party party = playing.of(document);
        String heading = Widgets.literal(
                party == null ? TEXT.get("none") : PlayWords.terms(party.game().terms()));
        if (!heading.equals(terms.getText())) {
            terms.setText(heading);
            Widgets.show(game, party != null);
            Forms.refit(form);
        }
        buttons.forEach((deed, button) -> {
            button.setEnabled(deeds.can(document, meant(deed)));
            if (!button.getText().equals(TEXT.nameOf(meant(deed)))) {
                button.setText(TEXT.nameOf(meant(deed)));
            }
        });
        scores.setEnabled(deeds.can(document, Deed.SCORES));
        scores.setSelection(deeds.showsScores(document));
        showClocks();
    }

    private void showClocks() {
        Party party = playing.of(desk.active());
        if (party != null) {
            clocks.forEach((seat, face) -> face.show(party, seat));
        }
    }
}
