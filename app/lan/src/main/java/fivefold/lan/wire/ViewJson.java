package fivefold.lan.wire;

import fivefold.coach.practice.Feedback;
import fivefold.game.notation.Notation;
import fivefold.game.study.Study;
import fivefold.lan.PupilView;
import fivefold.lan.SafeText;
import fivefold.lan.TurnHolder;
import fivefold.study.edit.Snapshot;

/** A pupil's view as the fields of a {@code class} message. Its study goes ahead in a message of its own. */
public final class ViewJson {
    private static final int LONGEST_WORDS = 5_000;

    private ViewJson() {}

    public static Message write(PupilView view, Message message) {
        PupilView.Floor floor = view.floor();
        return StudyJson.place(view.place().cursor(), message)
                .with("view", view.kind())
                .with("floor", floor.turnHolder())
                .with("holder", floor.holder())
                .with("own", floor.own() == null ? null : floor.own().toString())
                .with(
                        "answers",
                        floor.answers().stream()
                                .map(move -> Message.part().with("action", move.toString()))
                                .toList())
                .with("right", Notation.spaced(floor.right()))
                .with("heading", view.heading())
                .with("task", view.task())
                .with("tone", view.feedback().tone())
                .with("feedback", view.feedback().words())
                .with("choices", view.choices().stream().map(ViewJson::write).toList());
    }

    public static PupilView read(Message message, Study study) {
        PupilView.Floor floor = new PupilView.Floor(
                message.choice("floor", TurnHolder.class),
                SafeText.line(message.text("holder"), SafeText.LONGEST_NAME),
                message.has("own") ? Notation.parseMove(message.text("own")) : null,
                message.parts("answers").stream()
                        .map(answer -> Notation.parseMove(answer.text("action")))
                        .toList(),
                Notation.parsePoints(message.text("right")));
        return new PupilView(
                message.choice("view", PupilView.Kind.class),
                new Snapshot(study, StudyJson.cursorIn(study, message)),
                floor,
                words(message, "heading"),
                words(message, "task"),
                new Feedback(message.choice("tone", Feedback.Tone.class), words(message, "feedback")),
                message.parts("choices").stream()
                        .map(choice -> new PupilView.Choice(
                                words(choice, "id"),
                                words(choice, "label"),
                                words(choice, "detail"),
                                words(choice, "question")))
                        .toList());
    }

    public static Message write(PupilView.Choice choice) {
        return Message.part()
                .with("id", choice.id())
                .with("label", choice.label())
                .with("detail", choice.detail())
                .with("question", choice.question());
    }

    private static String words(Message message, String field) {
        return SafeText.line(message.text(field), LONGEST_WORDS);
    }
}
