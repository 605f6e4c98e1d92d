package fivefold.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Engine;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.notation.Notation;
import fivefold.game.study.Study;
import fivefold.lan.LanException;
import fivefold.lan.classroom.Assignment;
import fivefold.lan.classroom.ClassOverview;
import fivefold.lan.classroom.ClassQuestion;
import fivefold.lan.classroom.SavedClass;
import fivefold.lan.host.ClassControl;
import fivefold.lan.host.HostOptions;
import fivefold.lan.room.RoomConnection;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import fivefold.records.results.RosterFile;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a class on loopback. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class InClass {
    static final String CODE = "OPEN";
    static final String ROOM_CODE = "APART";
    static final Study LESSON = study("""
            {"chapters": [
              {"title": "Five", "rule": "freestyle", "comment": "Five in a row win.",
               "setup": {"black": ["f8", "g8", "h8", "i8"], "white": ["e8", "g9", "h7", "i9"], "turn": "black"},
               "question": {"prompt": "Make five.", "answers": ["j8"], "hints": ["secret hint"], "replies": {"a1": "secret reply"}},
               "moves": [{"move": "j8", "comment": "secret page"}]},
              {"title": "Block", "rule": "freestyle",
               "setup": {"black": ["f6", "g7", "i9", "j10"], "white": ["e5", "g8", "h7"], "turn": "white"},
               "question": {"prompt": "Stop the five.", "answers": ["h8"]}}]}""");

    private static final Engine ENGINE = new BuiltInEngine();

    @TempDir
    Path home;

    final List<String> warnings = new CopyOnWriteArrayList<>();
    ClassControl coach;
    String link;

    private RoomConnection connection;
    private volatile ClassOverview overview;

    @BeforeEach
    void openClass() throws LanException {
        open(0);
    }

    @AfterEach
    void closeClass() {
        connection.close();
        assertThat(warnings).isEmpty();
    }

    static Study study(String json) {
        try {
            return JsonPieces.readStudy(json.getBytes(UTF_8));
        } catch (IOException | RecordException unfit) {
            throw new AssertionError(unfit);
        }
    }

    void open(int port) throws LanException {
        ClassSite site = new ClassSite("127.0.0.1", port);
        HostOptions hosting = new HostOptions(home, "127.0.0.1", 0, ROOM_CODE, "Coach", false, warnings::add);
        connection = site.open(hosting, CODE, new SavedClass(home, site.port(), warnings::add), ENGINE, event -> {});
        connection.guest().listen(() -> {});
        coach = connection.server().classControl();
        link = connection.links().get(0);
        overview = ClassOverview.EMPTY;
        coach.listen(fresh -> overview = fresh);
    }

    /** Ends the class as a kill would, and opens it again on the same port. */
    void killAndResume() throws LanException {
        connection.server().abort();
        connection.site().close();
        connection.guest().close();
        open(URI.create(link).getPort());
    }

    Phone pupil(String name) {
        return new Phone(link, "en").join(name, CODE);
    }

    void set(Assignment.Kind kind, String name, Study study) throws RecordException {
        coach.set(Assignment.of(kind, name, study));
    }

    void askFirstQuestion() {
        Snapshot first = new Snapshot(LESSON, Cursor.START);
        coach.show(first);
        coach.ask(ClassQuestion.at(first, "Basics"));
    }

    ClassOverview overview(Predicate<ClassOverview> condition) throws InterruptedException {
        while (!condition.test(overview)) {
            Thread.sleep(10);
        }
        return overview;
    }

    /** Each answer in the roster, in a few words. */
    List<String> roster() throws RecordException {
        RosterFile.Contents contents = new RosterFile(home).read();
        assertThat(contents.faults()).isEmpty();
        return contents.roster().entries().stream()
                .map(entry -> String.join(
                                " ",
                                entry.pupil(),
                                entry.result().title(),
                                entry.result().unaided()
                                        ? "unaided"
                                        : entry.result().solved() ? "solved" : "failed",
                                Notation.spaced(entry.result().wrong()))
                        .strip())
                .toList();
    }
}
