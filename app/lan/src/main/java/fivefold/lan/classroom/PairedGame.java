package fivefold.lan.classroom;

import static java.util.Objects.requireNonNull;

import fivefold.coach.exercises.FaultExercise;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Feedback;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Side;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.lan.PupilView;
import fivefold.lan.ShownLine;
import fivefold.study.review.ReviewedGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A game between two pupils, without clocks. */
final class PairedGame implements PupilActivity {
    static final String RETRY = "retry";

    private static final Messages TEXT = Messages.of(PairedGame.class);

    private final Consumer<PairedGame> changed;
    private ClassGame state;

    PairedGame(ClassGame state, Consumer<PairedGame> changed) {
        this.state = state;
        this.changed = changed;
    }

    ClassGame state() {
        return state;
    }

    boolean isRunning() {
        return state.isRunning();
    }

    void become(ClassGame next) {
        state = next;
        changed.accept(this);
    }

    /** The pupil's own faults, to put right. It may have no exercises. */
    Optional<Course> faultsOf(ClassPupil pupil) {
        return Optional.ofNullable(state.review())
                .filter(ReviewedGame::isComplete)
                .map(review -> FaultExercise.courseOf(review, sideOf(pupil)))
                .filter(course -> !course.exercises().isEmpty());
    }

    @Override
    public PupilView view(ClassPupil pupil) {
        Game game = state.game();
        Seat seat = seatOf(pupil);
        boolean due = isRunning() && game.due() == seat;
        String opponent = game.terms().player(seat.other()).name();
        String task = isRunning()
                ? Words.sentences(TEXT.get(due ? "game.yours" : "game.theirs", opponent), PlayWords.proposal(game))
                : state.outcome();
        return new PupilView(
                PupilView.Kind.GAME,
                ShownLine.of(Chapter.ofLine(game.terms().start(), game.moves()), ""),
                PupilView.Floor.of(pupil.name(), due),
                TEXT.get(
                        "game.heading",
                        Words.of(sideOf(pupil)),
                        opponent,
                        Words.of(game.position().rule())),
                task.strip(),
                game.isOver() ? new Feedback(Feedback.Tone.PLAIN, reviewFor(pupil)) : PupilView.NO_FEEDBACK,
                choicesOf(pupil));
    }

    @Override
    public void play(ClassPupil pupil, Move move) {
        act(pupil, new Action.Place(move));
    }

    @Override
    public void choose(ClassPupil pupil, String choice) {
        act(pupil, Action.parse(choice));
    }

    @Override
    public String summary(ClassPupil pupil) {
        String opponent = state.game().terms().player(seatOf(pupil).other()).name();
        return TEXT.get(isRunning() ? "doing.game" : "doing.played", opponent);
    }

    private void act(ClassPupil pupil, Action action) {
        if (!isRunning()) {
            throw new GameException(TEXT.get("refused.floor"));
        }
        become(state.with(state.game().after(seatOf(pupil), action)));
    }

    private String reviewFor(ClassPupil pupil) {
        ReviewedGame review = state.review();
        if (review == null) {
            return TEXT.get("game.reviewing");
        }
        return review.isComplete()
                ? TEXT.get(
                        "game.reviewed",
                        faultsOf(pupil).map(course -> course.exercises().size()).orElse(0))
                : "";
    }

    private List<PupilView.Choice> choicesOf(ClassPupil pupil) {
        Game.Proposal proposal = state.game().proposal();
        List<String> ids;
        if (!isRunning()) {
            ids = faultsOf(pupil).isPresent() ? List.of(RETRY, LEAVE) : List.of(LEAVE);
        } else if (proposal == null) {
            ids = List.of("draw", "resign");
        } else {
            ids = proposal.by() == seatOf(pupil) ? List.of("withdraw", "resign") : List.of("accept", "decline");
        }
        return ids.stream()
                .map(id -> new PupilView.Choice(
                        id, TEXT.get("choice." + id), "", id.equals("resign") ? TEXT.get("sure.resign") : ""))
                .toList();
    }

    private Side sideOf(ClassPupil pupil) {
        return state.game().colourOf(seatOf(pupil));
    }

    private Seat seatOf(ClassPupil pupil) {
        return requireNonNull(state.game().terms().seatOf(pupil.name()));
    }
}
