package fivefold.lan.classroom;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.coach.practice.Verdict;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.lan.PupilView;
import fivefold.lan.ShownLine;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pupil's sitting of set work. The host runs it, so no answer leaves the coach's computer before it is due. */
final class PupilWork implements PupilActivity {
    static final String MORE = "more";

    private static final Messages TEXT = Messages.of(PupilWork.class);
    private static final long STEP_NANOS = Duration.ofMillis(700).toNanos();

    /** For so many steps the end of a refutation stays on the board. */
    private static final int LAST_LOOK = 2;

    private final String name;
    private final Practice practice;
    private final ClassJudge judge;
    private final Runnable changed;

    /** The moves that are being played out, and how many steps have passed. */
    private List<Move> playOut = List.of();

    private int steps;
    private long lastStep;

    /** The try whose verdict is still wanted. */
    private volatile Practice.@Nullable UnjudgedTry awaited;

    /** {@code changed} is told when a verdict has come. */
    PupilWork(String name, Practice practice, ClassJudge judge, Runnable changed) {
        this.name = name;
        this.practice = practice;
        this.judge = judge;
        this.changed = changed;
    }

    String name() {
        return name;
    }

    /** Whether it is about the faults of the pupil's latest game, and no set work. */
    boolean retriesGame() {
        return practice.course().kind() == Course.Kind.RETRY;
    }

    Practice practice() {
        return practice;
    }

    void leave() {
        awaited = null;
        practice.leave();
    }

    /** Returns whether the board has changed. */
    boolean tick(long now) {
        boolean asking = practice.stage() == Practice.Stage.ASKING;
        if (playOut.isEmpty() || now - lastStep < STEP_NANOS || (!asking && steps >= playOut.size())) {
            return false;
        }
        lastStep = now;
        steps++;
        playOut = steps > playOut.size() + LAST_LOOK ? List.of() : playOut;
        return true;
    }

    @Override
    public PupilView view(ClassPupil pupil) {
        Chapter line = practice.chapter();
        if (!playOut.isEmpty()) {
            line = Chapter.ofLine(
                    line.start(),
                    Stream.concat(line.mainLine().stream(), playOut.stream().limit(steps))
                            .toList());
        }
        // Its last line is what is asked, which a small screen has to keep in view.
        String question = practice.question();
        return new PupilView(
                PupilView.Kind.WORK,
                ShownLine.of(line, question),
                PupilView.Floor.of(pupil.name(), mayMove()),
                practice.heading(),
                practice.stage() == Practice.Stage.READING ? "" : question.substring(question.lastIndexOf('\n') + 1),
                practice.feedback(),
                choices());
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // the same try may be made again after a restart
    public void play(ClassPupil pupil, Move move) {
        if (!mayMove()) {
            throw new GameException(TEXT.get("refused.floor"));
        }
        Chapter line = practice.chapter();
        line.positionAt(line.mainLineEnd()).play(move);
        Practice.UnjudgedTry pending = practice.play(move);
        awaited = pending;
        beginPlayOut();
        if (pending != null) {
            judge.judge(pending, pupil.language(), () -> awaited == pending, verdict -> {
                if (awaited == pending) {
                    Messages.runIn(pupil.language(), () -> hear(verdict));
                    changed.run();
                }
            });
        }
    }

    @Override
    public void choose(ClassPupil pupil, String choice) {
        awaited = null;
        switch (choice) {
            case "hint" -> practice.hint();
            case "answer" -> practice.skip();
            case "restart" -> practice.restart();
            case "back" -> practice.back();
            case "next" -> practice.next();
            default -> {
                playOut = List.of();
                return;
            }
        }
        beginPlayOut();
    }

    @Override
    public String summary(ClassPupil pupil) {
        return TEXT.get("doing.work", name, practice.heading());
    }

    private void hear(@Nullable Verdict verdict) {
        practice.hear(verdict);
        beginPlayOut();
    }

    private boolean mayMove() {
        return practice.stage() == Practice.Stage.ASKING && playOut.isEmpty();
    }

    /** A wrong try is on the board at once, and a solution begins after a look at its first move. */
    private void beginPlayOut() {
        playOut = practice.playOut();
        steps = practice.stage() == Practice.Stage.ASKING ? 1 : 0;
        lastStep = System.nanoTime();
    }

    private List<PupilView.Choice> choices() {
        Practice.Stage stage = practice.stage();
        Course.Kind kind = practice.course().kind();
        Map<String, Boolean> offered = new LinkedHashMap<>();
        offered.put("next", stage == Practice.Stage.READING || stage == Practice.Stage.ANSWERED);
        offered.put(
                MORE, stage == Practice.Stage.FINISHED && (kind == Course.Kind.PUZZLES || kind == Course.Kind.DRILL));
        offered.put("again", stage == Practice.Stage.ASKING && !mayMove());
        offered.put("hint", mayMove() && practice.canHint());
        offered.put("answer", mayMove());
        offered.put("restart", stage != Practice.Stage.JUDGING && practice.canRestart());
        offered.put("back", practice.canGoBack());
        offered.put(LEAVE, true);
        return offered.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(entry -> PupilView.Choice.of(entry.getKey(), TEXT.get("choice." + entry.getKey())))
                .toList();
    }
}
