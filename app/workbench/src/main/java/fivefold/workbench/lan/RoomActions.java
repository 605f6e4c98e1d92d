package fivefold.workbench.lan;

import fivefold.engine.Engine;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.text.Messages;
import fivefold.lan.Address;
import fivefold.lan.Interfaces;
import fivefold.lan.Role;
import fivefold.lan.Secrets;
import fivefold.lan.host.HostOptions;
import fivefold.lan.host.RoomServer;
import fivefold.lan.host.SavedRoom;
import fivefold.lan.room.RoomConnection;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.lan.LanService;
import fivefold.session.lan.RoomMembership;
import fivefold.session.records.Document;
import fivefold.session.settings.Arrangement;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import fivefold.workbench.shell.PerspectiveSwitcher;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Display;

/** Opens and joins rooms, with the questions that go with it. The network is waited for in the background. */
@Creatable
public final class RoomActions {
    private static final Messages TEXT = Messages.of(RoomActions.class);

    private final Path home = Path.of(System.getProperty("fivefold.home"));
    private final LanService lanService;
    private final Settings settings;
    private final PerspectiveSwitcher perspectives;
    private final AnalysisService analysisService;
    private final Executor ui;

    @Inject
    RoomActions(
            LanService lanService,
            Settings settings,
            PerspectiveSwitcher perspectives,
            AnalysisService analysisService,
            Display display) {
        this.analysisService = analysisService;
        this.lanService = lanService;
        this.settings = settings;
        this.perspectives = perspectives;
        this.ui = task -> Widgets.post(display, task);
    }

    public void hostGame() {
        if (!mayLeave()) {
            return;
        }
        int usualPort = settings.get(HostDialog.PORT);
        offerToResume().map(wanted -> HostDialog.ask(settings, true)).onResult(chosen -> {
            Pending<Boolean> afresh = chosen.get(HostDialog.PORT) == usualPort ? Pending.of(true) : offerToResume();
            afresh.onResult(wanted -> hostNewGame(chosen));
        });
    }

    private void hostNewGame(Settings chosen) {
        Terms terms = HostDialog.termsOf(chosen);
        HostDialog.Colour colour = chosen.get(HostDialog.COLOUR);
        boolean first = colour == HostDialog.Colour.BY_LOT
                ? ThreadLocalRandom.current().nextBoolean()
                : colour == HostDialog.Colour.BLACK;
        HostOptions hosting = hostingOf(chosen);
        host(() -> RoomServer.ofGame(hosting, terms, first ? Seat.FIRST : Seat.SECOND));
    }

    /** In a class that is open already, it changes the record that is shared. */
    public void share(Document document) {
        RoomMembership present = lanService.membership();
        if (present != null && present.classControl() != null) {
            present.share(document);
        } else if (mayLeave()) {
            lanService.findClass(TEXT.get("hosting"), hostingOf(settings)).onResult(cutOff -> {
                int answer = cutOff
                        ? Problems.ask(
                                TEXT.get("host.class"),
                                TEXT.get("resume.class"),
                                TEXT.get("resume.yes"),
                                TEXT.get("resume.newClass"))
                        : 1;
                Settings chosen = answer == 0 ? settings : answer == 1 ? HostDialog.ask(settings, false) : null;
                if (chosen != null) {
                    openClass(document, hostingOf(chosen), answer == 1);
                }
            });
        }
    }

    private void openClass(Document document, HostOptions hosting, boolean afresh) {
        Engine engine = analysisService.engines().get(0);
        enter(TEXT.get("hosting"), () -> LanService.openClass(hosting, afresh, engine, ui))
                .onResult(membership -> {
                    membership.share(document);
                    new InvitationWindow(lanService, membership);
                });
    }

    public void join() {
        if (mayLeave()) {
            join(new Settings(settings.values()));
        }
    }

    /** The dialog comes back, as it was filled in, after an attempt that fails. */
    private void join(Settings draft) {
        if (new JoinDialog(draft).open() != Window.OK) {
            return;
        }
        settings.adopt(draft, HostDialog.GROUP);
        String address = draft.get(JoinDialog.ADDRESS);
        String code = draft.get(HostDialog.CODE);
        String name = draft.get(HostDialog.NAME);
        boolean watching = draft.get(JoinDialog.WATCHING);
        Pending<RoomMembership> joined = enter(
                TEXT.get("joining"),
                () -> RoomConnection.asGuest(Address.parse(address), code, name, watching, home, ui));
        joined.onEnd(() -> {
            if (joined.result() == null) {
                join(draft);
            }
        });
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

    /** Offers a game that was cut off. There is a result if the user wants a new game. */
    private Pending<Boolean> offerToResume() {
        HostOptions hosting = hostingOf(settings);
        return lanService
                .findAdjourned(TEXT.get("hosting"), home, hosting)
                .map(adjourned -> (adjourned.isEmpty() || wantsAnother(adjourned.get(), hosting)) ? true : null);
    }

    private boolean wantsAnother(SavedRoom adjourned, HostOptions hosting) {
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
        return answer == 1;
    }

    private HostOptions hostingOf(Settings chosen) {
        return new HostOptions(
                home,
                Interfaces.chosen(),
                chosen.get(HostDialog.PORT),
                // What is resumed has a code of its own, but may be gone by the time that it is opened.
                chosen.get(HostDialog.CODE).isBlank()
                        ? Secrets.newCode()
                        : chosen.get(HostDialog.CODE).strip(),
                chosen.get(HostDialog.NAME),
                chosen.get(HostDialog.ANNOUNCED),
                warning -> ui.execute(() -> lanService.notices().warn(warning)));
    }

    private Pending<RoomMembership> host(LanService.NetworkWork<RoomServer> opening) {
        return enter(TEXT.get("hosting"), () -> RoomConnection.asHost(opening.run(), home, ui));
    }

    private Pending<RoomMembership> enter(String title, LanService.NetworkWork<RoomConnection> connecting) {
        return lanService.connect(title, connecting).map(connection -> {
            Role role = connection.guest().role();
            boolean game = role == Role.PLAYER || role == Role.SPECTATOR;
            perspectives.show(game ? Arrangement.PLAY : Arrangement.CLASS, RoomView.ID);
            return lanService.enter(connection);
        });
    }
}
