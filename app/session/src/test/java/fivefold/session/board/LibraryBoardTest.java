package fivefold.session.board;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.notation.Notation;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Step;
import fivefold.session.records.TemporaryMode;
import fivefold.session.records.TestRecords;
import fivefold.session.records.Tool;
import fivefold.session.tasks.Schedulers;
import fivefold.study.find.Search;
import fivefold.study.library.Continuation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryBoardTest {
    private final Document document = TestRecords.of("h8 h9 j10 k9", "h8 h9 a1 i9 g7", "h8 i9 a1");
    private final Notices notices = new Notices();
    private final List<Search> searches = new ArrayList<>();
    private final BoardActions actions = BoardDriver.on(
            document,
            notices,
            query -> searches.add(new Search(document.source().study(), query.get())));
    private final TranspositionFinder transpositions =
            new TranspositionFinder(document, Schedulers.inline(Runnable::run));
    private boolean wanted = true;

    LibraryBoardTest() {
        document.changed().listen(() -> transpositions.refresh(wanted));
    }

    @Test
    void aClickFollowsALineStoredInAnotherOrderAndSoDoesAStepForward() {
        click("h8 i9 a1 h9");
        document.go(Step.FORWARD);
        assertThat(TestRecords.moves(document)).isEqualTo("h8 i9 a1 h9 g7");

        TestRecords.at(document, "h8 i9 a1").go(Step.FORWARD);
        assertThat(document.isOnDetour()).isTrue();
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void aMirroredMoveIsStoredOnlyIfTheUserInsistsOrTypesALineOrHasTheLayerOff() {
        click("h8");
        actions.insist(Notation.parsePoint("g8"));
        document.go(Step.BACK);
        actions.typed("i8 a2");
        document.moveTo(NodePath.of(0));
        wanted = false;
        transpositions.refresh(false);
        click("h7");

        assertThat(document.kept().at(NodePath.of(0)).node().children())
                .map(Node::move)
                .hasToString("[h9, i9, g8, i8, h7]");
    }

    @Test
    void whatIsFoundForAnEarlierPositionIsDropped() {
        List<Runnable> late = new ArrayList<>();
        Document other = TestRecords.at(TestRecords.of("h8 h9 j10"), "h8");
        TranspositionFinder slow = new TranspositionFinder(other, Schedulers.inline(late::add));
        slow.refresh(true);
        other.go(Step.FORWARD);
        slow.refresh(true);

        late.get(0).run();
        assertThat(other.continuations().all()).map(Continuation::point).hasToString("[j10]");
        late.get(1).run();
        assertThat(other.continuations().all()).map(Continuation::point).hasToString("[j10, f10]");
    }

    @Test
    void boardTextIsEditedWhereItIsStoredAndTheBoardStays() {
        click("h8 h9");
        actions.writeOn(Notation.parsePoint("f10"));
        actions.writeOn(Notation.parsePoint("j10"));
        click("f10");
        actions.writeOn(Notation.parsePoint("b2"));

        assertThat(TestRecords.moves(document)).isEqualTo("h8 h9 f10");
        assertThat(document.kept().node().notes().signpost().text()).isEqualTo("xx");
        assertThat(document.kept().node().child(1).move()).hasToString("n2");
        assertThat(document.kept().node().child(1).notes().signpost().text()).isEqualTo("x");
        actions.writeOn(Notation.parsePoint("h8"));
        assertThat(notices.text()).contains("free point");
    }

    @Test
    void triedMovesAreNeitherSavedNorDirtyUntilKept() {
        Study study = document.kept().study();
        click("h8");
        TemporaryMode.Scratch.begin(document);
        click("b3 c7");
        assertThat(document.kept().study()).isSameAs(study);
        assertThat(document.isDirty()).isFalse();
        document.endTemporaryMode();
        assertThat(TestRecords.moves(document)).isEqualTo("h8");
        assertThat(document.nextUndo()).isNull();

        TemporaryMode.Scratch.begin(document);
        click("b3 c7");
        document.keepTried();
        assertThat(Notation.spaced(document.kept().moves())).isEqualTo("h8 b3 c7");
        document.undo();
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void eachChangeToASelectedShapeIsSearchedFor() {
        TestRecords.at(document, "h8 h9 a1 i9").tools().use(Tool.SHAPE);
        actions.primary(Notation.parsePoint("h8"));
        actions.release(Notation.parsePoint("i9"));
        actions.secondary(Notation.parsePoint("h9"));
        searches.forEach(Search::run);

        assertThat(searches).map(search -> search.hits().size()).containsExactly(1, 3);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0",
        "'150,000', 149999",
        "' １２ ', 11",
        "0, -1",
        "150001, -1",
        "-3, -1",
        "99999999999, -1",
        "x, -1",
        "'', -1"
    })
    void aChapterNumberIsReadAsPeopleTypeIt(String typed, int index) {
        assertThat(ChapterNumber.indexOf(typed, 150_000)).isEqualTo(index);
    }

    private void click(String points) {
        Notation.parsePoints(points).forEach(actions::primary);
    }
}
