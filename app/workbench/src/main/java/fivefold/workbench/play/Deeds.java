package fivefold.workbench.play;

import fivefold.game.GameException;
import fivefold.game.edit.Snapshot;
import fivefold.game.play.Action;
import fivefold.game.play.PlayWords;
import fivefold.game.play.ScoreSheet;
import fivefold.game.play.Terms;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.engines.Catalog;
import fivefold.workbench.review.ReviewView;
import fivefold.workbench.review.Reviewing;
import fivefold.workbench.settings.Arrangement;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.shell.Arranger;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** Carries out what the Play menu and the game's buttons ask for, with the questions and the perspectives that go with it. */
@Creatable
public final class Deeds {
    private static final Messages TEXT = Messages.of(Deeds.class);

    private final Playing playing;
    private final Settings settings;
    private final Catalog catalog;
    private final Arranger arranger;
    private final Notices notices;
    private final Reviewing reviewing;

    @Inject
    Deeds(
            Playing playing,
            Settings settings,
            Catalog catalog,
            Arranger arranger,
            Notices notices,
            Reviewing reviewing) {
        this.playing = playing;
        this.settings = settings;
        this.catalog = catalog;
        this.arranger = arranger;
        this.notices = notices;
        this.reviewing = reviewing;
    }

    /** {@code from} is the place to play on from, or null for an empty board. */
    public void newGame(@Nullable Snapshot from) {
        Terms terms = NewGameDialog.ask(settings, catalog.all(), from);
        if (terms != null) {
            begin(terms);
        }
    }

    public boolean can(Document document, Deed deed) {
        Party party = playing.of(document);
        if (party != null) {
            return party.can(deed);
        }
        boolean adjourned = ScoreSheet.isAdjourned(document.kept().chapter());
        return playing.canTakeUp(document)
                && (adjourned ? deed == Deed.RESUME : deed == Deed.TAKE_BACK || deed == Deed.REMATCH);
    }

    public boolean showsScores(Document document) {
        Party party = playing.of(document);
        return party != null && party.showsScores();
    }

    /** The game may have moved on while a question was open, so the deed is checked again after it. */
    public void perform(Document document, Deed deed) {
        try {
            if (can(document, deed) && playing.of(document) == null) {
                playing.takeUp(document);
            }
            Party party = playing.of(document);
            if (party != null && party.can(deed) && isMeant(party, deed) && party.can(deed)) {
                perform(party, deed);
            }
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
        }
    }

    /** For a button, which a change of perspective would dispose of in the middle of its own click. */
    void performSoon(Document document, Deed deed) {
        Display.getCurrent().asyncExec(() -> perform(document, deed));
    }

    void choose(Party party, Action action) {
        try {
            party.act(party.user(), action);
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
        }
    }

    private void perform(Party party, Deed deed) {
        Terms terms = party.game().terms();
        if (deed == Deed.LEAVE) {
            party.settle();
            playing.leave(party);
        } else if (deed == Deed.REVIEW) {
            playing.leave(party);
            reviewing.toggle(party.document());
            arranger.show(Arrangement.ANALYSIS, ReviewView.ID);
        } else if (party instanceof LocalGame
                && party.game().isOver()
                && (deed == Deed.REMATCH || deed == Deed.RESTART)) {
            begin(deed == Deed.REMATCH ? terms.reversed() : terms);
        } else {
            if (deed == Deed.RESUME) {
                arranger.show(Arrangement.PLAY);
            }
            party.perform(deed);
        }
    }

    private void begin(Terms terms) {
        playing.begin(terms);
        arranger.show(Arrangement.PLAY);
    }

    private static boolean isMeant(Party party, Deed deed) {
        boolean grave = deed == Deed.RESIGN
                || (deed == Deed.LEAVE && party.isAwaitedByOthers())
                || (deed == Deed.RESTART
                        && !party.game().isOver()
                        && !party.game().turns().isEmpty());
        return !grave
                || Problems.ask(
                                TEXT.nameOf(deed),
                                TEXT.get("sure." + Ids.of(deed), PlayWords.nameOf(party.game(), party.user())),
                                TEXT.nameOf(deed))
                        == 0;
    }
}
