package fivefold.session.lan;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.play.Action;
import fivefold.game.text.Messages;
import fivefold.lan.PupilView;
import fivefold.lan.ShownLine;
import fivefold.lan.TurnHolder;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.scene.PlayFigures;
import fivefold.session.events.Signal;
import fivefold.session.records.BoardMode;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.Snapshot;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pupil's tab. It follows the coach until the pupil steps or edits, and is then a private copy until they snap back. */
public final class PupilBoard extends ClassBoard implements BoardMode.PupilMode {
    private static final Messages TEXT = Messages.of(PupilBoard.class);

    private final OpenRecords openRecords;
    private final Guest guest;
    private final Signal changed;
    private PupilView lesson;

    /** What the record was last made to show; null while the pupil wanders. */
    private @Nullable Snapshot mirrored;

    public PupilBoard(Document document, OpenRecords openRecords, Guest guest, PupilView lesson, Signal changed) {
        super(document);
        this.openRecords = openRecords;
        this.guest = guest;
        this.lesson = lesson;
        this.changed = changed;
        mirror();
        document.enter(this);
    }

    public boolean isWandering() {
        return mirrored == null;
    }

    public List<PupilView.Choice> choices() {
        return lesson.choices();
    }

    public void choose(PupilView.Choice choice) {
        if (!guest.isWaiting()) {
            guest.choose(choice.id());
        }
    }

    /** Being asked for a move calls a pupil back, and so does anything that happens on a board of their own. */
    @SuppressWarnings("ReferenceEquality") // each message gives a new view
    void update(PupilView news) {
        if (news != lesson) {
            boolean calledOn = news.floor().invites(guest.name()) && !news.asksTheSameAs(lesson);
            boolean ownBoard = news.kind() != PupilView.Kind.COACH || lesson.kind() != PupilView.Kind.COACH;
            lesson = news;
            if (!isWandering() || calledOn || ownBoard) {
                follow();
            } else {
                // Engines may be allowed again.
                document().changed().fire();
            }
        }
    }

    /** What the pupil has changed meanwhile goes on in a tab of its own. */
    public void follow() {
        Document document = document();
        if (document.isDirty()) {
            Snapshot own = document.kept();
            openRecords.openUnsaved(own.study()).moveTo(own.cursor());
            openRecords.activate(document);
        }
        mirror();
        changed.fire();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // an edit gives a new study
    void documentChanged() {
        Snapshot now = document().now();
        if (mirrored != null
                && (now.study() != mirrored.study() || !now.cursor().equals(mirrored.cursor()))) {
            mirrored = null;
            changed.fire();
        }
    }

    @Override
    public String words() {
        Stream<String> lines = isWandering()
                ? Stream.of(TEXT.get("wandering"))
                : Stream.of(lesson.heading(), lesson.signedFeedback(), lesson.task(), lesson.words());
        return Stream.concat(lines, Stream.of(RoomWords.trouble(guest)))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    @Override
    public boolean ownsMoves() {
        return !isWandering() && (lesson.floor().invites(guest.name()) || lesson.kind() != PupilView.Kind.COACH);
    }

    @Override
    public boolean hidesScores() {
        return lesson.bansEngines();
    }

    @Override
    public boolean bansEngines() {
        return lesson.bansEngines();
    }

    @Override
    public void enter(Move move) {
        if (!guest.isWaiting()) {
            guest.act(new Action.Place(move));
        }
    }

    @Override
    public @Nullable Side stoneFor(Point point) {
        return lesson.floor().invites(guest.name()) ? document().position().toMove() : null;
    }

    @Override
    public void draw(Consumer<Figure> scene) {
        if (!isWandering()
                && lesson.floor().turnHolder() == TurnHolder.QUESTION
                && lesson.floor().own() instanceof Point point) {
            PlayFigures.hint(point, scene);
        }
        drawAnswers(
                lesson.place().position(),
                lesson.floor().answers(),
                lesson.floor().right(),
                scene);
    }

    /** A host may send more than it shows, and during a question that would give the answer away. */
    private void mirror() {
        mirrored = null;
        document().mirror(lesson.bansEngines() ? ShownLine.of(lesson.place()) : lesson.place());
        mirrored = document().now();
    }
}
