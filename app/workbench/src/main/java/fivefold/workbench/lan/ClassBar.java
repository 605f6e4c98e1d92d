package fivefold.workbench.lan;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.lan.TurnHolder;
import fivefold.lan.client.ClassState;
import fivefold.workbench.desk.Document;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** The strip below a board in a class: what the class is doing, and the coach's or the pupil's buttons. */
public final class ClassBar {
    private static final Messages TEXT = Messages.of(ClassBar.class);

    private final Document document;
    private final Network network;
    private final AnswerStrip strip;
    private final Button follow;
    private final Button handOut;
    private final Map<TurnHolder, Button> floors = new EnumMap<>(TurnHolder.class);

    /** Most records are never in a class, so the widgets wait until one is. */
    public static void addTo(Composite parent, Document document, Network network, Runnable focusBoard) {
        Widgets.once(
                parent,
                network.changed(),
                () -> boardOf(document, network) != null,
                () -> new ClassBar(parent, document, network, focusBoard));
    }

    private ClassBar(Composite parent, Document document, Network network, Runnable focusBoard) {
        this.document = document;
        this.network = network;
        strip = new AnswerStrip(parent, "class", TEXT.get("tab.class"), focusBoard);
        strip.reserveLines(2);
        follow = strip.button("class-follow", TEXT.get("follow"), () -> {
            if (boardOf(document, network) instanceof PupilBoard pupil) {
                pupil.follow();
            }
        });
        for (TurnHolder floor : List.of(TurnHolder.QUESTION, TurnHolder.ANSWERS, TurnHolder.COACH)) {
            floors.put(
                    floor,
                    strip.button(
                            "class-" + Ids.of(floor),
                            TEXT.nameOf(floor),
                            () -> Optional.ofNullable(network.attendance())
                                    .map(Attendance::classControl)
                                    .ifPresent(classControl -> classControl.give(floor, ""))));
        }
        handOut = strip.button("class-hand-out", TEXT.get("handOut.button"), this::askToHandOut);
        Widgets.listen(follow, network.changed(), this::refresh);
        refresh();
    }

    private static @Nullable ClassBoard boardOf(Document document, Network network) {
        Attendance attendance = network.attendance();
        ClassBoard board = attendance == null ? null : attendance.board();
        return board != null && board.document().equals(document) ? board : null;
    }

    /** It asks first, because what pupils have been given cannot be taken back. */
    private void askToHandOut() {
        int answer = Problems.ask(
                TEXT.get("handOut.title"), TEXT.get("handOut.question", document.name()), TEXT.get("handOut"));
        if (answer == 0 && boardOf(document, network) instanceof CoachBoard coach) {
            coach.handOut();
            network.notices().inform(TEXT.get("handOut.done", document.name()));
        }
    }

    private void refresh() {
        ClassBoard board = boardOf(document, network);
        if (board == null) {
            strip.hide();
            return;
        }
        ClassState lesson = requireNonNull(network.attendance()).guest().lesson();
        TurnHolder present = lesson == null ? TurnHolder.COACH : lesson.floor();
        Widgets.show(follow, board instanceof PupilBoard pupil && pupil.isWandering());
        Widgets.show(handOut, board instanceof CoachBoard && present == TurnHolder.COACH);
        floors.forEach((floor, button) -> Widgets.show(
                button,
                board instanceof CoachBoard
                        && switch (floor) {
                            case QUESTION -> present == TurnHolder.COACH;
                            case ANSWERS -> present == TurnHolder.QUESTION;
                            default -> present != TurnHolder.COACH;
                        }));
        strip.show(board.words(), false);
    }
}
