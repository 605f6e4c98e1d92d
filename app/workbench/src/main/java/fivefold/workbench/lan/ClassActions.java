package fivefold.workbench.lan;

import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.lan.classroom.Assignment;
import fivefold.session.files.Formats;
import fivefold.session.lan.ClassWork;
import fivefold.session.lan.CoachBoard;
import fivefold.session.lan.LanService;
import fivefold.session.looks.Looks;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Scheduler;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.files.FileDialogs;
import fivefold.workbench.roster.RosterActions;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.eclipse.e4.core.di.annotations.Creatable;

/** What a coach does for a class beyond its board: inviting, setting work and pairing. */
@Creatable
public final class ClassActions {
    private static final Messages TEXT = Messages.of(ClassActions.class);

    private final LanService lanService;
    private final OpenRecords openRecords;
    private final ClassWork work;
    private final FileDialogs dialogs;
    private final RosterActions roster;
    private final Looks looks;

    @Inject
    ClassActions(
            LanService lanService,
            OpenRecords openRecords,
            Scheduler scheduler,
            Formats formats,
            FileDialogs dialogs,
            RosterActions roster,
            Looks looks) {
        this.lanService = lanService;
        this.openRecords = openRecords;
        this.work = new ClassWork(lanService, scheduler, formats);
        this.dialogs = dialogs;
        this.roster = roster;
        this.looks = looks;
    }

    void showInvitation() {
        Optional.ofNullable(lanService.membership())
                .ifPresent(membership -> new InvitationWindow(lanService, membership));
    }

    String frontName() {
        return Messages.excerpt(ClassWork.nameOf(openRecords.active()));
    }

    void setFront(Assignment.Kind kind) {
        work.set(openRecords.active(), kind);
    }

    void setFiles() {
        work.set(dialogs.chooseSeveral(TEXT.get("work.choose")));
    }

    void pair(List<String> pupils, boolean fromHere) {
        CoachBoard coach = lanService.coachBoard();
        if (coach == null) {
            return;
        }
        Snapshot place = coach.document().source();
        Position start = place.chapter().start();
        coach.control()
                .pair(
                        pupils,
                        fromHere ? start : Position.empty(start.rule(), start.size()),
                        fromHere ? place.moves() : List.of());
        if (pupils.size() % 2 == 1) {
            lanService.notices().inform(TEXT.get("games.odd"));
        }
        watchGames();
    }

    void watchGames() {
        GamesWindow.open(lanService, openRecords, looks.present());
    }

    void openRoster() {
        roster.open();
    }
}
