package fivefold.lan.host;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.game.study.Question;
import fivefold.game.study.Study;
import fivefold.lan.ShownLine;
import fivefold.lan.classroom.Assignment;
import fivefold.lan.classroom.ClassListener;
import fivefold.lan.classroom.ClassOverview;
import fivefold.lan.classroom.ClassQuestion;
import fivefold.lan.client.Guest;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Edit;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassroomTest extends InClub {
    private final Random random = new Random(3);
    private Snapshot now = new Snapshot(Study.of(Chapter.of(Position.empty(Rule.RENJU, 7))), Cursor.START);

    @Test
    void pupilsFollowAnyEditsWheneverTheyJoin() throws Exception {
        RoomServer server = club.classroom(0);
        List<Guest> pupils = new ArrayList<>();
        for (int step = 0; step < 300; step++) {
            if (step % 100 == 0) {
                pupils.add(club.guest(server.ownAddress(), "Pupil"));
            }
            editAtRandom();
            server.classControl().show(now);
            club.until(() -> pupils.stream()
                    .allMatch(pupil -> pupil.lesson() != null
                            && pupil.lesson().place().position().equals(now.position())
                            && pupil.lesson().place().equals(ShownLine.of(now))));
        }
        assertThat(now.study().moveCount()).isGreaterThan(10);
    }

    @Test
    void onlyTheInvitedMoveAndAnswersAreTalliedForTheCoachAlone() throws Exception {
        RoomServer server = club.classroom(0);
        List<Move> asked = new CopyOnWriteArrayList<>();
        AtomicReference<ClassOverview> overview = new AtomicReference<>(ClassOverview.EMPTY);
        server.classControl().listen(new ClassListener() {
            @Override
            public void changed(ClassOverview fresh) {
                overview.set(fresh);
            }

            @Override
            public void asked(Position position, Move move) {
                asked.add(move);
            }
        });
        Guest ann = club.guest(server.ownAddress(), "Ann");
        Guest ben = club.guest(server.ownAddress(), "Ben");
        server.classControl().show(now);
        server.classControl().handOver("Ann");
        club.until(() -> Stream.of(ann, ben)
                .allMatch(pupil ->
                        pupil.lesson() != null && pupil.lesson().floor().invites("Ann")));
        club.act(ben, "a1");
        club.act(ann, "b2");
        assertThat(asked).containsExactly(Point.of(1, 1));
        assertThat(club.refusals).hasSize(1);

        server.classControl().ask(ClassQuestion.OPEN);
        club.until(() -> Stream.of(ann, ben).allMatch(pupil -> pupil.lesson().bansEngines()));
        club.act(ann, "c3");
        club.act(ben, "a1");
        club.act(ben, "c3");
        club.until(() -> overview.get().outcome().equals("c3 × 2"));
        assertThat(ann.lesson().floor().answers()).isEmpty();

        server.classControl().showAnswers();
        club.until(() -> !ann.lesson().bansEngines());
        assertThat(ann.lesson().floor().answers()).hasSize(2);
    }

    @Test
    void aFivefoldDoesSetWorkAndCanBePutOut() throws Exception {
        RoomServer server = club.classroom(0);
        Question question = new Question("Begin.", List.of(Point.of(3, 3)), List.of("The centre."), Map.of());
        Study lesson = new NoteEdit.SetQuestion(Cursor.START, question)
                .applyTo(now.study())
                .study();
        Guest ann = club.guest(server.ownAddress(), "Ann");
        server.classControl().set(Assignment.of(Assignment.Kind.LESSON, "First", lesson));
        club.until(() -> ann.isOffered("work-1"));

        ann.choose("work-1");
        club.until(() -> ann.isOffered("hint"));
        assertThat(ann.lesson().task()).contains("Begin.");
        assertThat(ann.lesson().bansEngines()).isTrue();
        club.act(ann, "d4");
        assertThat(ann.lesson().signedFeedback()).startsWith("✓");

        server.classControl().putOut("Ann");
        club.until(() -> ann.state() == Guest.State.ENDED);
        assertThat(ann.farewell()).contains("put you out");
    }

    private void editAtRandom() {
        Cursor at = now.cursor()
                .withPath(now.path().prefix(random.nextInt(now.path().depth() + 3)));
        Point point = Point.of(random.nextInt(7), random.nextInt(7));
        List<Edit> edits = List.of(
                new MoveEdit.Play(at, List.of(point)),
                new MoveEdit.Play(now.cursor(), List.of(point)),
                new MoveEdit.Play(at, List.of(Move.PASS, point)),
                new MoveEdit.Delete(now.cursor()),
                new MoveEdit.MakeMainLine(at),
                new MoveEdit.Change(at, point),
                new NoteEdit.SetComment(at, "Look at " + point),
                new NoteEdit.SetGlyph(at, Glyph.GOOD),
                new NoteEdit.SetMarks(at, Marks.NONE.withLabel(point, "A")),
                new ChapterEdit.SetTitle(at, point.toString()));
        try {
            now = edits.get(random.nextInt(edits.size())).applyTo(now.study());
        } catch (GameException refused) {
            now = now.at(at.path());
        }
    }
}
