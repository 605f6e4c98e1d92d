package fivefold.workbench.lan;

import fivefold.game.text.Messages;
import fivefold.lan.ChatLine;
import fivefold.lan.SafeText;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.session.lan.LanService;
import fivefold.session.lan.RoomMembership;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Who is in the room, and their chat. A coach also runs the class from here. */
public final class RoomView {
    static final String ID = "fivefold.view.room";

    private static final Messages TEXT = Messages.of(RoomView.class);

    private final LanService lanService;
    private final Label state;
    private final Button leave;
    private final CoachTools tools;
    private final ValueTable<RoomMembership.Attendee> people;
    private final Text chat;
    private final Text entry;
    private List<ChatLine> chatShown = List.of();

    @Inject
    RoomView(Composite parent, LanService lanService, RoomActions rooms, ClassActions classActions) {
        this.lanService = lanService;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = Forms.row(parent, 2);
        state = Forms.paragraph(top, "room-state", "");
        leave = Forms.button(top, "room-leave", TEXT.get("leave"), rooms::mayLeave);
        tools = new CoachTools(parent, lanService, classActions, this::chosenPupils);
        SashForm halves = new SashForm(parent, SWT.VERTICAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(halves);
        people = new ValueTable<>(
                halves,
                SWT.MULTI,
                "room-people",
                TEXT.get("people"),
                List.of(ValueTable.Column.wide(
                        TEXT.get("people"), person -> TEXT.get("person", person.name(), person.state()))));
        people.control().setHeaderVisible(false);
        people.control().addListener(SWT.Selection, event -> tools.refresh());
        people.onOpen(person -> tools.handOver());
        Composite talk = new Composite(halves, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(4, 2).spacing(0, 2).applyTo(talk);
        chat = Widgets.name(
                new Text(talk, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL), "room-chat", TEXT.get("chat"));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(chat);
        entry = Forms.field(talk, "room-say", TEXT.get("say"));
        entry.setTextLimit(SafeText.LONGEST_CHAT);
        entry.addListener(SWT.DefaultSelection, event -> {
            Optional.ofNullable(lanService.membership())
                    .ifPresent(membership -> membership.guest().say(entry.getText()));
            entry.setText("");
        });
        halves.setWeights(62, 38);
        Widgets.follow(state, this::refresh, lanService.changed());
    }

    @Focus
    void focus() {
        entry.setFocus();
    }

    private List<String> chosenPupils() {
        return people.selected().stream().map(RoomMembership.Attendee::name).toList();
    }

    /** The chat stays to be read after the room has closed. */
    private void refresh() {
        RoomMembership membership = lanService.membership();
        Widgets.show(leave, membership != null);
        entry.setEnabled(membership != null);
        showPeople(membership == null ? List.of() : membership.attendees());
        tools.refresh();
        if (membership == null) {
            Widgets.setText(state, TEXT.get("none"));
            return;
        }
        Guest guest = membership.guest();
        Widgets.setText(
                state,
                membership.invitation().isEmpty()
                        ? TEXT.get("joined", guest.name(), RoomWords.of(guest.role()))
                        : membership.links().isEmpty()
                                ? membership.invitation()
                                : TEXT.get("invitation.fivefold", membership.invitation()));
        if (!guest.chat().equals(chatShown)) {
            chatShown = guest.chat();
            chat.setText("");
            chat.append(chatShown.stream()
                    .map(line -> TEXT.get("said", line.from(), line.text()))
                    .collect(Collectors.joining("\n")));
        }
    }

    /** The selection follows the names, or a click meant for one pupil could put out another. */
    private void showPeople(List<RoomMembership.Attendee> attendees) {
        List<String> chosen = chosenPupils();
        people.show(attendees);
        if (!chosen.isEmpty()) {
            people.control().deselectAll();
            people.control()
                    .select(IntStream.range(0, attendees.size())
                            .filter(row -> chosen.contains(attendees.get(row).name()))
                            .toArray());
        }
    }
}
