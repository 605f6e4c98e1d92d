package fivefold.lan.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.lan.classroom.ClassQuestion;
import fivefold.lan.wire.StudyJson;
import fivefold.records.json.JsonPieces;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a pupil's socket receives. */
class ClassSecrecyTest extends InClub {
    private static final String LESSON = """
            {"secretField": 1, "chapters": [
              {"title": "Fours", "rule": "renju", "comment": "secret introduction",
               "info": {"black": "North", "event": "secret event", "result": "black"},
               "moves": [{"move": "h8", "comment": "secret earlier page"},
                         {"move": "i9", "comment": "Look closely", "boardText": "secret label", "secretNote": 1,
                          "question": {"prompt": "secret prompt", "answers": "j10", "hints": ["secret hint"],
                                       "replies": {"m13": "secret reply"}},
                          "variations": [[{"move": "n14", "comment": "secret variation"}]]},
                         {"move": "j10", "comment": "secret answer"}, "k11"]},
              {"title": "secret chapter", "rule": "renju", "moves": "o15"}]}""";
    private static final String[] HIDDEN = {"secret", "j10", "k11", "m13", "n14", "o15", "result"};
    private static final Cursor QUESTION = new Cursor(0, NodePath.of(0, 0));

    private RoomServer server;
    private Study lesson;
    private int lastId;

    @BeforeEach
    void openRoom() throws Exception {
        server = club.classroom(0);
        lesson = JsonPieces.readStudy(LESSON.getBytes(UTF_8));
        assertThat(lesson.moveCount()).isEqualTo(6);
    }

    @Test
    void pupilsAndOnlookersGetTheLineOnTheBoardAndNothingElse() throws Exception {
        Stranger early = join("early-early-early", false);
        server.classControl().show(new Snapshot(lesson, QUESTION));
        server.classControl().ask(ClassQuestion.OPEN);
        early.await("class", "question");

        for (Stranger pupil : new Stranger[] {early, join("onlooker-onlooker", true)}) {
            assertThat(allSentTo(pupil))
                    .contains("h8", "i9", "Look closely", "Fours")
                    .doesNotContain(HIDDEN);
        }
    }

    @Test
    void deletedTextReachesNeitherALatecomerNorOneWhoReconnects() throws Exception {
        Stranger present = join("early-early-early", false);
        Snapshot typed = new NoteEdit.SetComment(QUESTION, "Ben is hopeless").applyTo(lesson);
        server.classControl().show(typed);
        present.await("study", "hopeless");
        server.classControl().show(new NoteEdit.SetComment(QUESTION, "Try again").applyTo(typed.study()));
        present.await("study", "Try again");

        for (String token : new String[] {"late-late-late-late", "early-early-early"}) {
            assertThat(allSentTo(join(token, false)))
                    .contains("Try again")
                    .doesNotContain("hopeless")
                    .doesNotContain(HIDDEN);
        }
    }

    @Test
    void aHandoutIsWholeAndIsOfferedToLatecomersOnlyUntilTheRecordChanges() throws Exception {
        Stranger present = join("early-early-early", false);
        server.classControl().show(new Snapshot(lesson, QUESTION));
        server.classControl().handOut(lesson);
        assertThat(StudyJson.read(present.await("handout"))).isEqualTo(lesson);
        assertThat(allSentTo(join("late-late-late-late", false))).contains(HIDDEN);

        server.classControl().show(new NoteEdit.SetComment(QUESTION, "Try again").applyTo(lesson));
        present.await("study", "Try again");

        assertThat(allSentTo(join("later-later-later", false)))
                .doesNotContain("Look closely")
                .doesNotContain(HIDDEN);
    }

    private Stranger join(String token, boolean watching) throws IOException {
        Stranger pupil = club.keep(new Stranger(server))
                .send("{'type':'hello','protocol':2,'token':'" + token + "','watch':" + watching + "}");
        pupil.await("welcome");
        return pupil;
    }

    /** The host's answer to a line of chat comes after all that it had for this pupil. */
    private String allSentTo(Stranger pupil) throws IOException {
        lastId++;
        pupil.send("{'type':'chat','text':'hello','id':" + lastId + "}").await("done");
        return pupil.received();
    }
}
