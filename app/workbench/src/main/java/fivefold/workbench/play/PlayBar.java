package fivefold.workbench.play;

import fivefold.game.play.Action;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Stage;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Widgets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;

/** The strip below a board that says who must do what, with the buttons for whatever is being asked. */
public final class PlayBar {
    private static final Messages TEXT = Messages.of(PlayBar.class);
    private static final List<Deed> OFFERED = List.of(
            Deed.INSIST,
            Deed.TAKE_BACK,
            Deed.PLAY_ON,
            Deed.ACCEPT,
            Deed.DECLINE,
            Deed.WITHDRAW,
            Deed.RESUME,
            Deed.LEAVE,
            Deed.REVIEW,
            Deed.REMATCH);

    private final Document document;
    private final Playing playing;
    private final AnswerStrip strip;
    private final Spinner count;
    private final Button announce;
    private final Map<Action.Option, Button> options = new EnumMap<>(Action.Option.class);
    private final Map<Deed, Button> buttons = new EnumMap<>(Deed.class);

    /** Most records never hold a game, so the widgets wait until one does. */
    public static void addTo(Composite parent, Document document, Playing playing, Deeds deeds, Runnable focusBoard) {
        Widgets.once(
                parent,
                playing.changed(),
                () -> playing.of(document) != null,
                () -> new PlayBar(parent, document, playing, deeds, focusBoard));
    }

    private PlayBar(Composite parent, Document document, Playing playing, Deeds deeds, Runnable focusBoard) {
        this.document = document;
        this.playing = playing;
        strip = new AnswerStrip(parent, "play", TEXT.get("state"), focusBoard);
        strip.reserveLines(3);
        Consumer<Action> choose =
                action -> Optional.ofNullable(playing.of(document)).ifPresent(party -> deeds.choose(party, action));
        for (Action.Option option : Action.Option.values()) {
            options.put(option, button(Ids.of(option), PlayWords.name(option), () -> choose.accept(option)));
        }
        count = Widgets.name(strip.add(row -> new Spinner(row, SWT.BORDER)), "play-count", TEXT.get("count"));
        count.setValues(2, 1, 2, 0, 1, 1);
        announce = button(
                "announce", TEXT.get("announce"), () -> choose.accept(new Action.Announce(count.getSelection())));
        OFFERED.forEach(deed ->
                buttons.put(deed, button(Ids.of(deed), TEXT.nameOf(deed), () -> deeds.performSoon(document, deed))));
        Widgets.listen(announce, playing.changed(), this::refresh);
        refresh();
    }

    private Button button(String id, String label, Runnable action) {
        return strip.button("play-" + id, label, action);
    }

    private void refresh() {
        Party party = playing.of(document);
        if (party == null) {
            strip.hide();
            return;
        }
        Stage stage = party.game().stage();
        boolean asked = party.isUsersTurn() && !party.can(Deed.ACCEPT);
        options.forEach((option, button) ->
                Widgets.show(button, asked && stage.options().contains(option)));
        Widgets.show(count, asked && stage.kind() == Stage.Kind.COUNT);
        Widgets.show(announce, asked && stage.kind() == Stage.Kind.COUNT);
        count.setMaximum(Math.max(2, stage.most()));
        buttons.forEach((deed, button) -> Widgets.show(
                button,
                party.can(
                        switch (deed) {
                            case TAKE_BACK -> Deed.PLAY_ON;
                            case LEAVE -> Deed.RESUME;
                            default -> deed;
                        })));
        strip.show(party.words(), false);
    }
}
