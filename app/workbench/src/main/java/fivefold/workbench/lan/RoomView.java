package fivefold.workbench.lan;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Messages;
import fivefold.lan.Person;
import fivefold.lan.Role;
import fivefold.lan.SafeText;
import fivefold.lan.TurnHolder;
import fivefold.lan.client.ClassState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.lan.host.ClassControl;
import fivefold.session.lan.LanService;
import fivefold.session.lan.RoomMembership;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Who is in the room, and their chat. */
public final class RoomView {
    static final String ID = "fivefold.view.room";

    private static final Messages TEXT = Messages.of(RoomView.class);

    private final LanService lanService;
    private final Label state;
    private final Button hand;
    private final Button leave;
    private final ValueTable<Person> people;
    private final Text chat;
    private final Text entry;
    private List<Guest.Said> chatShown = List.of();

    @Inject
    RoomView(Composite parent, LanService lanService, RoomActions rooms) {
        this.lanService = lanService;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = Forms.row(parent, 3);
        state = Forms.paragraph(top, "room-state", "");
        hand = Forms.button(top, "room-hand", TEXT.get("hand"), this::handOver);
        hand.setToolTipText(TEXT.get("hand.tip"));
        leave = Forms.button(top, "room-leave", TEXT.get("leave"), rooms::mayLeave);
        SashForm halves = new SashForm(parent, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(halves);
        people = new ValueTable<>(
                halves,
                SWT.SINGLE,
                "room-people",
                TEXT.get("people"),
                List.of(ValueTable.Column.wide(TEXT.get("people"), this::describe)));
        people.control().setHeaderVisible(false);
        people.onSelect(person -> refresh());
        people.onOpen(person -> handOver());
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
        halves.setWeights(42, 58);
        Widgets.follow(state, this::refresh, lanService.changed());
    }

    @Focus
    void focus() {
        entry.setFocus();
    }

    private void handOver() {
        RoomMembership membership = lanService.membership();
        ClassControl classControl = membership == null ? null : membership.classControl();
        if (classControl != null) {
            chosenPupil().ifPresent(pupil -> classControl.give(TurnHolder.PUPIL, pupil.name()));
        }
    }

    private Optional<Person> chosenPupil() {
        return people.selected().stream()
                .filter(person -> person.role() == Role.PUPIL)
                .findFirst();
    }

    /** The coach sees each pupil's answer here. */
    private String describe(Person person) {
        ClassState lesson = requireNonNull(lanService.membership()).guest().lesson();
        String answer = Stream.ofNullable(lesson)
                .flatMap(any -> any.answers().stream())
                .filter(any -> any.from().equals(person.name()))
                .map(any -> any.move().toString())
                .findFirst()
                .orElse(RoomWords.of(person.role()));
        return TEXT.get(
                "person",
                person.name(),
                person.presence() == Person.Presence.HERE ? answer : RoomWords.of(person.presence()));
    }

    /** The chat stays to be read after the room has closed. */
    private void refresh() {
        RoomMembership membership = lanService.membership();
        Widgets.show(leave, membership != null);
        Widgets.show(hand, membership != null && membership.classControl() != null);
        entry.setEnabled(membership != null);
        people.show(membership == null ? List.of() : membership.guest().people());
        hand.setEnabled(chosenPupil().isPresent());
        if (membership == null) {
            Widgets.setText(state, TEXT.get("none"));
            return;
        }
        Guest guest = membership.guest();
        Widgets.setText(
                state,
                membership.invitation().isEmpty()
                        ? TEXT.get("joined", guest.name(), RoomWords.of(guest.role()))
                        : membership.invitation());
        if (!guest.chat().equals(chatShown)) {
            chatShown = guest.chat();
            chat.setText("");
            chat.append(chatShown.stream()
                    .map(line -> TEXT.get("said", line.from(), line.text()))
                    .collect(Collectors.joining("\n")));
        }
    }
}
