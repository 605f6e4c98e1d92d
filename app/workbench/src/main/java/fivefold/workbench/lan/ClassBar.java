package fivefold.workbench.lan;

import fivefold.game.text.Messages;
import fivefold.lan.PupilView;
import fivefold.lan.TurnHolder;
import fivefold.session.lan.ClassBoard;
import fivefold.session.lan.CoachBoard;
import fivefold.session.lan.LanService;
import fivefold.session.lan.PupilBoard;
import fivefold.session.records.Document;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The strip beside a board in a class: what the class is doing, and the coach's or the pupil's buttons. */
public final class ClassBar {
    private static final Messages TEXT = Messages.of(ClassBar.class);

    private final Document document;
    private final LanService lanService;
    private final AnswerStrip strip;
    private final Button follow;

    /** The coach's buttons, and for each who holds the turn while it is offered. */
    private final Map<Button, Set<TurnHolder>> coachButtons = new LinkedHashMap<>();

    private final List<Button> choiceButtons = new ArrayList<>();
    private List<PupilView.Choice> choices = List.of();

    /** Most records are never in a class, so the widgets wait until one is. */
    public static void addTo(Composite parent, Document document, LanService lanService, Runnable focusBoard) {
        Widgets.once(
                parent,
                lanService.changed(),
                () -> lanService.boardOf(document) != null,
                () -> new ClassBar(parent, document, lanService, focusBoard));
    }

    private ClassBar(Composite parent, Document document, LanService lanService, Runnable focusBoard) {
        this.document = document;
        this.lanService = lanService;
        strip = new AnswerStrip(parent, "class", TEXT.get("tab.class"), focusBoard);
        follow = strip.button("class-follow", TEXT.get("follow"), () -> {
            if (lanService.boardOf(document) instanceof PupilBoard pupil) {
                pupil.follow();
            }
        });
        coachButton("question", CoachBoard::advanceQuestion, TurnHolder.COACH);
        coachButton("own-question", coach -> new AskDialog(coach).open(), TurnHolder.COACH);
        coachButton("answers", coach -> coach.control().showAnswers(), TurnHolder.QUESTION);
        coachButton(
                "coach", coach -> coach.control().carryOn(), TurnHolder.QUESTION, TurnHolder.ANSWERS, TurnHolder.PUPIL);
        coachButton("hand-out", this::askToHandOut, TurnHolder.COACH);
        Widgets.listen(follow, lanService.changed(), this::refresh);
        refresh();
    }

    private void coachButton(String id, Consumer<CoachBoard> action, TurnHolder... offered) {
        Button button = strip.button("class-" + id, TEXT.get("button." + id), () -> {
            if (lanService.boardOf(document) instanceof CoachBoard coach) {
                action.accept(coach);
            }
        });
        coachButtons.put(button, Set.of(offered));
    }

    /** It asks first, because what pupils have been given cannot be taken back. */
    private void askToHandOut(CoachBoard coach) {
        int answer = Problems.ask(
                TEXT.get("handOut.title"), TEXT.get("handOut.question", document.name()), TEXT.get("handOut"));
        if (answer == 0 && coach.equals(lanService.boardOf(document))) {
            coach.handOut();
            lanService.notices().inform(TEXT.get("handOut.done", document.name()));
        }
    }

    private void choose(PupilView.Choice choice) {
        boolean sure =
                choice.question().isEmpty() || Problems.ask(choice.label(), choice.question(), choice.label()) == 0;
        if (sure && lanService.boardOf(document) instanceof PupilBoard pupil) {
            pupil.choose(choice);
        }
    }

    private void refresh() {
        ClassBoard board = lanService.boardOf(document);
        if (board == null) {
            strip.hide();
            return;
        }
        Widgets.show(follow, board instanceof PupilBoard pupil && pupil.isWandering());
        coachButtons.forEach((button, offered) -> Widgets.show(
                button,
                board instanceof CoachBoard coach
                        && offered.contains(coach.overview().turnHolder())));
        showChoices(board instanceof PupilBoard pupil ? pupil.choices() : List.of());
        strip.show(board.words(), false);
    }

    private void showChoices(List<PupilView.Choice> offered) {
        if (offered.equals(choices)) {
            return;
        }
        choices = offered;
        choiceButtons.forEach(Button::dispose);
        choiceButtons.clear();
        for (PupilView.Choice choice : offered) {
            String label =
                    choice.detail().isEmpty() ? choice.label() : TEXT.get("person", choice.label(), choice.detail());
            choiceButtons.add(
                    strip.button("class-choice-" + choice.id(), Widgets.literal(label), () -> choose(choice)));
        }
        follow.requestLayout();
    }
}
