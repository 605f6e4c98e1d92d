package fivefold.workbench.lan;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.GameException;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.text.Messages;
import fivefold.lan.Address;
import fivefold.lan.Interfaces;
import fivefold.lan.LanException;
import fivefold.lan.Role;
import fivefold.lan.client.Guest;
import fivefold.lan.client.Invitation;
import fivefold.lan.client.SeatToken;
import fivefold.lan.host.HostOptions;
import fivefold.lan.host.RoomServer;
import fivefold.lan.host.SavedRoom;
import fivefold.records.RecordException;
import fivefold.session.lan.LanService;
import fivefold.session.lan.RoomMembership;
import fivefold.session.play.NewGameChoices;
import fivefold.session.records.Document;
import fivefold.session.settings.Arrangement;
import fivefold.session.settings.Settings;
import fivefold.workbench.shell.PerspectiveSwitcher;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** Opens and joins rooms, with the questions that go with it. The network is waited for in the background. */
@Creatable
public final class RoomActions {
    private static final Messages TEXT = Messages.of(RoomActions.class);

    private final Path home = Path.of(System.getProperty("fivefold.home"));
    private final LanService lanService;
    private final Settings settings;
    private final PerspectiveSwitcher perspectives;
    private final Executor ui;

    private interface Opening {
        RoomServer open() throws LanException;
    }

    private interface Entering {
        RoomMembership.Entrance enter() throws LanException;
    }

    @Inject
    RoomActions(LanService lanService, Settings settings, PerspectiveSwitcher perspectives, Display display) {
        this.lanService = lanService;
        this.settings = settings;
        this.perspectives = perspectives;
        this.ui = task -> Widgets.post(display, task);
    }

    public void hostGame() {
        int usualPort = settings.get(HostDialog.PORT);
        Settings chosen = !mayLeave() || resume() ? null : HostDialog.ask(settings, true);
        if (chosen == null || (chosen.get(HostDialog.PORT) != usualPort && resume())) {
            return;
        }
        try {
            Terms terms = NewGameChoices.terms(chosen, Player.human(""), Player.human(""), null);
            HostDialog.Colour colour = chosen.get(HostDialog.COLOUR);
            boolean first = colour == HostDialog.Colour.BY_LOT
                    ? ThreadLocalRandom.current().nextBoolean()
                    : colour == HostDialog.Colour.BLACK;
            HostOptions hosting = hostingOf(chosen);
            host(() -> RoomServer.ofGame(hosting, terms, first ? Seat.FIRST : Seat.SECOND));
        } catch (GameException unfit) {
            Problems.warn(TEXT.get("host.game"), TEXT.get("unfit", unfit.getMessage()));
        }
    }

    /** In a class that is open already, it changes the record that is shared. */
    public void share(Document document) {
        RoomMembership present = lanService.membership();
        if (present == null || present.classControl() == null) {
            Settings chosen = mayLeave() ? HostDialog.ask(settings, false) : null;
            HostOptions hosting = chosen == null ? null : hostingOf(chosen);
            present = hosting == null ? null : host(() -> RoomServer.ofClass(hosting));
        }
        if (present != null) {
            present.share(document);
        }
    }

    /** The dialog comes back, as it was filled in, after an attempt that fails. */
    public void join() {
        Settings draft = new Settings(settings.values());
        boolean asking = mayLeave();
        while (asking && new JoinDialog(draft).open() == Window.OK) {
            settings.adopt(draft, HostDialog.GROUP);
            String address = draft.get(JoinDialog.ADDRESS);
            String code = draft.get(HostDialog.CODE);
            String name = draft.get(HostDialog.NAME);
            boolean watching = draft.get(JoinDialog.WATCHING);
            asking = enter(TEXT.get("joining"), () -> knock(Address.parse(address), code, name, watching)) == null;
        }
    }

    /** Leaves the room that the user is in, if they agree. Returns whether they are now in none. */
    public boolean mayLeave() {
        RoomMembership present = lanService.membership();
        if (present != null
                && Problems.ask(
                                TEXT.get("leave"),
                                TEXT.get(present.invitation().isEmpty() ? "leave.guest" : "leave.host"),
                                TEXT.get("leave"))
                        == 0) {
            lanService.leave();
        }
        return !lanService.isInRoom();
    }

    /** Returns whether there was a game that was cut off, and the user wants no other. */
    private boolean resume() {
        HostOptions hosting = hostingOf(settings);
        SavedRoom adjourned = requireNonNullElse(
                        TaskDialogs.await(TEXT.get("hosting"), progress -> {
                            lanService.awaitLeaving();
                            return Optional.ofNullable(SavedRoom.find(home, hosting.port(), hosting.warnings()));
                        }),
                        Optional.<SavedRoom>empty())
                .orElse(null);
        if (adjourned == null) {
            return false;
        }
        Terms terms = adjourned.game().terms();
        int answer = Problems.ask(
                TEXT.get("host.game"),
                TEXT.get(
                        "resume",
                        terms.first().name(),
                        terms.second().name(),
                        adjourned.game().moves().size()),
                TEXT.get("resume.yes"),
                TEXT.get("resume.no"));
        if (answer == 0) {
            host(() -> RoomServer.resuming(hosting, adjourned));
        }
        return answer != 1;
    }

    private HostOptions hostingOf(Settings chosen) {
        return new HostOptions(
                home,
                Interfaces.chosen(),
                chosen.get(HostDialog.PORT),
                chosen.get(HostDialog.CODE).strip(),
                chosen.get(HostDialog.NAME),
                chosen.get(HostDialog.ANNOUNCED),
                warning -> ui.execute(() -> lanService.notices().warn(warning)));
    }

    private @Nullable RoomMembership host(Opening opening) {
        return enter(TEXT.get("hosting"), () -> {
            RoomServer server = opening.open();
            try {
                return new RoomMembership.Entrance(
                        Guest.join(new Invitation(server.ownAddress(), "", "", server.ownToken(), false), home, ui),
                        server,
                        null);
            } catch (LanException failure) {
                server.close();
                throw failure;
            }
        });
    }

    private RoomMembership.Entrance knock(Address address, String code, String name, boolean watching)
            throws LanException {
        SeatToken ticket = SeatToken.take(home);
        try {
            return new RoomMembership.Entrance(
                    Guest.join(ticket.to(address, code, name, watching), home, ui), null, ticket);
        } catch (LanException failure) {
            ticket.close();
            throw failure;
        }
    }

    /** Null if it fails or is cancelled, of which the user knows by then. */
    private @Nullable RoomMembership enter(String title, Entering entering) {
        RoomMembership.Entrance entrance = TaskDialogs.await(title, progress -> {
            lanService.awaitLeaving();
            try {
                RoomMembership.Entrance made = entering.enter();
                if (progress.cancelled()) {
                    made.close();
                    throw new CancellationException();
                }
                return made;
            } catch (LanException failure) {
                throw new RecordException(String.valueOf(failure.getMessage()));
            }
        });
        if (entrance == null) {
            return null;
        }
        boolean game =
                entrance.guest().role() == Role.PLAYER || entrance.guest().role() == Role.SPECTATOR;
        perspectives.show(game ? Arrangement.PLAY : Arrangement.ANALYSIS, RoomView.ID);
        return lanService.enter(entrance);
    }
}
