package fivefold.lan.classroom;

import fivefold.coach.practice.Feedback;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.lan.AnswerCounts;
import fivefold.lan.TurnHolder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A class as its coach sees it.
 *
 * @param position that on the coach's board, which the answers are for; null if none is shown
 * @param right the moves that the open question accepts
 * @param locked whether newcomers are turned away
 */
public record ClassOverview(
        TurnHolder turnHolder,
        String holder,
        @Nullable Position position,
        List<Point> right,
        List<Row> pupils,
        List<Assignment> work,
        List<ClassGame> games,
        boolean locked) {
    public static final ClassOverview EMPTY =
            new ClassOverview(TurnHolder.COACH, "", null, List.of(), List.of(), List.of(), List.of(), false);

    private static final Messages TEXT = Messages.of(ClassOverview.class);
    private static final int LATEST_NAMED = 12;

    /**
     * One pupil.
     *
     * @param doing in a few words
     * @param playing whether they are in a game, and so are asked nothing
     */
    public record Row(
            String name,
            boolean present,
            boolean playing,
            String doing,
            @Nullable Move answer) {}

    public List<Move> answers() {
        return pupils.stream().flatMap(pupil -> Stream.ofNullable(pupil.answer)).toList();
    }

    public long present() {
        return pupils.stream().filter(Row::present).count();
    }

    /** Those who could begin a game. */
    public List<String> free() {
        return pupils.stream()
                .filter(pupil -> pupil.present && !pupil.playing)
                .map(Row::name)
                .toList();
    }

    /** How many are here, and the latest to come. */
    public String arrivals() {
        List<String> here = pupils.stream().filter(Row::present).map(Row::name).toList();
        int earlier = Math.max(0, here.size() - LATEST_NAMED);
        return TEXT.get(
                "arrivals", here.size(), (earlier > 0 ? "… " : "") + Words.list(here.subList(earlier, here.size())));
    }

    /** Such as "3 of 5 have answered." Whoever has answered counts, even if their phone has gone to sleep since. */
    public String answered() {
        long asked = pupils.stream()
                .filter(pupil -> pupil.answer != null || (pupil.present && !pupil.playing))
                .count();
        return TEXT.get("answered", answers().size(), asked);
    }

    /** How many gave each answer, and who is right if the question has right moves. */
    public String outcome() {
        List<String> names =
                pupils.stream().filter(this::isRight).map(Row::name).toList();
        String tally = AnswerCounts.of(answers());
        return right.isEmpty() || tally.isEmpty()
                ? tally
                : tally + "\n" + TEXT.get("whoIsRight", names.size(), Words.list(names));
    }

    /** A pupil's answer with a sign for right or wrong, or else what they are doing. */
    public String stateOf(Row pupil) {
        if (pupil.answer != null) {
            Feedback.Tone tone =
                    right.isEmpty() ? Feedback.Tone.PLAIN : isRight(pupil) ? Feedback.Tone.RIGHT : Feedback.Tone.WRONG;
            return tone.signed(pupil.answer.toString());
        }
        return pupil.present ? pupil.doing : TEXT.get("doing.away");
    }

    private boolean isRight(Row pupil) {
        return pupil.answer instanceof Point point && right.contains(point);
    }
}
