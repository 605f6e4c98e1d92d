package fivefold.session.lan;

import fivefold.coach.exercises.PageExercise;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.Practice;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.overlay.Figure;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.lan.TurnHolder;
import fivefold.lan.classroom.ClassOverview;
import fivefold.lan.classroom.ClassQuestion;
import fivefold.lan.host.ClassControl;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.BoardMode;
import fivefold.session.records.Document;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Snapshot;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The record that the coach shares. It stays an ordinary one, and the class sees the place that the coach is at. */
public final class CoachBoard extends ClassBoard implements BoardMode.CoachMode {
    private static final Messages TEXT = Messages.of(CoachBoard.class);

    private final ClassControl classControl;
    private final RoomMembership membership;
    private final PracticeService practiceService;
    private final Runnable stopListening;
    private @Nullable Shown shared;

    private record Shown(Snapshot place, String heading, String words) {
        @SuppressWarnings(
                "ReferenceEquality") // each step and each edit gives a new snapshot, and comparing studies is slow
        boolean repeats(@Nullable Shown other) {
            return other != null && place == other.place && heading.equals(other.heading) && words.equals(other.words);
        }
    }

    CoachBoard(
            Document document, ClassControl classControl, RoomMembership membership, PracticeService practiceService) {
        super(document);
        this.classControl = classControl;
        this.membership = membership;
        this.practiceService = practiceService;
        stopListening = practiceService.changed().listen(this::documentChanged);
        document.enter(this);
    }

    public ClassControl control() {
        return classControl;
    }

    public ClassOverview overview() {
        return membership.overview();
    }

    @Override
    void documentChanged() {
        Snapshot place = document().source();
        Practice practice = practiceService.of(document());
        Shown now = practice == null
                ? new Shown(place, headingAt(place), place.node().notes().comment())
                : new Shown(
                        place,
                        practice.heading(),
                        (practice.question() + "\n" + practice.feedback().words()).strip());
        if (!now.repeats(shared)) {
            shared = now;
            classControl.show(place, now.heading, now.words);
        }
    }

    @Override
    void release() {
        stopListening.run();
        super.release();
    }

    /** The question that the record, or the page that is presented, has here. It may be an open one. */
    public ClassQuestion question() {
        Snapshot place = document().source();
        Practice practice = practiceService.of(document());
        List<Exercise> pages = practice == null ? List.of() : practice.course().exercises();
        return pages.stream()
                .flatMap(exercise -> exercise instanceof PageExercise page ? Stream.of(page.page()) : Stream.empty())
                .filter(page -> page.asks() && page.position().equals(place.position()))
                .findFirst()
                .map(page -> ClassQuestion.of(page, ClassWork.nameOf(document())))
                .orElseGet(() -> ClassQuestion.at(place, ClassWork.nameOf(document())));
    }

    /** The moves that the coach most likely wants, as the coach sees them: the question's, or else the record's next. */
    public List<Move> likelyAnswers() {
        Node node = document().source().node();
        List<Point> right = question().right();
        Stream<Move> moves = right.isEmpty()
                ? node.children().stream().limit(1).map(Node::move)
                : right.stream().map(Move.class::cast);
        return moves.filter(Point.class::isInstance).map(this::asShown).toList();
    }

    /** A question of the coach's own. A move that cannot be played here is a {@link GameException}. */
    public void ask(String prompt, List<Point> right) {
        Position position = document().source().position();
        Symmetry back = document().place().symmetry().inverse();
        right.forEach(document().position()::play);
        classControl.ask(question()
                .reworded(
                        prompt,
                        right.stream()
                                .map(point -> back.apply(point, position.size()))
                                .toList(),
                        position));
    }

    /** One key's way through a question: it asks, then shows the answers, and then carries on. */
    public void advanceQuestion() {
        switch (overview().turnHolder()) {
            case QUESTION -> classControl.showAnswers();
            case ANSWERS -> classControl.carryOn();
            default -> classControl.ask(question());
        }
    }

    /** Gives the class the whole record, without any moves that are only being tried. */
    public void handOut() {
        classControl.handOut(document().kept().study());
    }

    /** The move of the pupil who has the board, unless the coach has moved on since it was chosen. */
    void play(Position position, Move move) {
        if (position.equals(document().source().position())) {
            document().apply(new MoveEdit.Play(document().cursor(), List.of(asShown(move))));
        }
    }

    /** For the coach's eyes. */
    @Override
    public String words() {
        ClassOverview overview = overview();
        return switch (overview.turnHolder()) {
            case COACH -> TEXT.get("sharing", overview.present());
            case PUPIL -> TEXT.get("handedOver", overview.holder());
            case QUESTION, ANSWERS -> (overview.answered() + "\n" + overview.outcome()).strip();
        };
    }

    /** For a projector, which must give nothing away while the question is open. */
    public String publicWords() {
        return switch (overview().turnHolder()) {
            case COACH -> "";
            case QUESTION -> overview().answered();
            case PUPIL, ANSWERS -> words();
        };
    }

    /** The coach's own window may be on a projector too. */
    @Override
    public boolean hidesScores() {
        return overview().turnHolder() == TurnHolder.QUESTION;
    }

    /** For the same reason, the answers come onto the board only once they are shown. */
    @Override
    public void draw(Consumer<Figure> scene) {
        ClassOverview overview = overview();
        if (overview.turnHolder() == TurnHolder.ANSWERS) {
            drawAnswers(overview.position(), overview.answers(), overview.right(), scene);
        }
    }

    private static String headingAt(Snapshot place) {
        String title = place.node().notes().pageTitle();
        return title.isEmpty() ? place.chapter().heading() : title;
    }
}
