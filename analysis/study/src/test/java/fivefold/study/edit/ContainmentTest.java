package fivefold.study.edit;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Glyph;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ContainmentTest {
    private static final Chapter GAME = Chapter.ofLine(Position.empty(Rule.RENJU, 15), Notation.parseMoves("h8 h9"));
    private static final Study BARE = Study.of(GAME);
    private static final Cursor SECOND = new Cursor(0, NodePath.of(0, 0));
    private static final Extras UNKNOWN = new Extras(Map.of("#mine", "1"));

    @Test
    void whateverIsAddedHoldsTheOriginalAndNotTheOtherWayRound() {
        List<Study> richer = List.of(
                new MoveEdit.Play(SECOND, Notation.parseMoves("i9"))
                        .applyTo(BARE)
                        .study(),
                new MoveEdit.Play(Cursor.START, Notation.parseMoves("a1"))
                        .applyTo(BARE)
                        .study(),
                new NoteEdit.SetComment(SECOND, "Mine").applyTo(BARE).study(),
                new NoteEdit.SetGlyph(SECOND, Glyph.GOOD).applyTo(BARE).study(),
                Study.of(GAME.withTitle("Final")),
                Study.of(GAME.withInfo(GameInfo.NONE.with(GameInfo.Tag.BLACK, "Ann"))),
                Study.of(GAME.withInfo(GameInfo.NONE.withResult(Result.DRAW))),
                BARE.withChapters(List.of(GAME, GAME)),
                new Study(List.of(GAME), UNKNOWN));

        assertThat(richer).allMatch(study -> Containment.holds(study, BARE));
        assertThat(richer).noneMatch(study -> Containment.holds(BARE, study));
    }

    @Test
    void aFinishedGameIsLostInALongerMainLine() {
        Study finished = Study.of(GAME.withInfo(GameInfo.NONE.withResult(Result.DRAW)));
        Study longer = new MoveEdit.Play(SECOND, Notation.parseMoves("i9"))
                .applyTo(finished)
                .study();

        assertThat(Containment.holds(longer, finished)).isFalse();
    }

    @Test
    void theSameMovesUnderAnotherRuleAreAnotherGame() {
        assertThat(Containment.holds(GAME.withStart(Position.empty(Rule.CARO, 15)), GAME))
                .isFalse();
    }
}
