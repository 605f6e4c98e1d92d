package fivefold.workbench.lan;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.lan.TurnHolder;
import fivefold.lan.client.ClassState;
import fivefold.session.lan.ClassBoard;
import fivefold.session.lan.CoachBoard;
import fivefold.session.lan.LanService;
import fivefold.session.lan.PupilBoard;
import fivefold.session.lan.RoomMembership;
import fivefold.session.records.Document;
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

/** The strip beside a board in a class: what the class is doing, and the coach's or the pupil's buttons. */
public final class ClassBar {
    private static final Messages TEXT = Messages.of(ClassBar.class);

    private final Document document;
    private final LanService lanService;
    private final AnswerStrip strip;
    private final Button follow;
    private final Button handOut;
    private final Map<TurnHolder, Button> turnButtons = new EnumMap<>(TurnHolder.class);

    /** Most records are never in a class, so the widgets wait until one is. */
    public static void addTo(Composite parent, Document document, LanService lanService, Runnable focusBoard) {
        Widgets.once(
                parent,
                lanService.changed(),
                () -> boardOf(document, lanService) != null,
                () -> new ClassBar(parent, document, lanService, focusBoard));
    }

    private ClassBar(Composite parent, Document document, LanService lanService, Runnable focusBoard) {
        this.document = document;
        this.lanService = lanService;
        strip = new AnswerStrip(parent, "class", TEXT.get("tab.class"), focusBoard);

        follow = strip.button("class-follow", TEXT.get("follow"), () -> {
            if (boardOf(document, lanService) instanceof PupilBoard pupil) {
                pupil.follow();
            }
        });
        for (TurnHolder turnHolder : List.of(TurnHolder.QUESTION, TurnHolder.ANSWERS, TurnHolder.COACH)) {
            turnButtons.put(
                    turnHolder,
                    strip.button(
                            "class-" + Ids.of(turnHolder),
                            TEXT.nameOf(turnHolder),
                            () -> Optional.ofNullable(lanService.membership())
                                    .map(RoomMembership::classControl)
                                    .ifPresent(classControl -> classControl.give(turnHolder, ""))));
        }
        handOut = strip.button("class-hand-out", TEXT.get("handOut.button"), this::askToHandOut);
        Widgets.listen(follow, lanService.changed(), this::refresh);
        refresh();
    }

    private static @Nullable ClassBoard boardOf(Document document, LanService lanService) {
        RoomMembership membership = lanService.membership();
        ClassBoard board = membership == null ? null : membership.board();
        return board != null && board.document().equals(document) ? board : null;
    }

    /** It asks first, because what pupils have been given cannot be taken back. */
    private void askToHandOut() {
        int answer = Problems.ask(
                TEXT.get("handOut.title"), TEXT.get("handOut.question", document.name()), TEXT.get("handOut"));
        if (answer == 0 && boardOf(document, lanService) instanceof CoachBoard coach) {
            coach.handOut();
            lanService.notices().inform(TEXT.get("handOut.done", document.name()));
        }
    }

    private void refresh() {
        ClassBoard board = boardOf(document, lanService);
        if (board == null) {
            strip.hide();
            return;
        }
        ClassState lesson = requireNonNull(lanService.membership()).guest().lesson();
        TurnHolder present = lesson == null ? TurnHolder.COACH : lesson.turnHolder();
        Widgets.show(follow, board instanceof PupilBoard pupil && pupil.isWandering());
        Widgets.show(handOut, board instanceof CoachBoard && present == TurnHolder.COACH);
        turnButtons.forEach((turnHolder, button) -> Widgets.show(
                button,
                board instanceof CoachBoard
                        && switch (turnHolder) {
                            case QUESTION -> present == TurnHolder.COACH;
                            case ANSWERS -> present == TurnHolder.QUESTION;
                            default -> present != TurnHolder.COACH;
                        }));
        strip.show(board.words(), false);
    }
}
