package fivefold.lan;

import fivefold.game.Move;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import java.util.List;

/** What a class sees of a place in a study. It is built up from nothing, so a new kind of note stays with the coach. */
public final class ShownLine {
    private ShownLine() {}

    /** The chapter's heading, the bare moves that lead to the place, and the comment, glyph and marks there. */
    public static Snapshot of(Snapshot place) {
        return of(place, place.node().notes().comment());
    }

    /** The end of a chapter's main line, with these words. */
    public static Snapshot of(Chapter line, String words) {
        return of(new Snapshot(Study.of(line), new Cursor(0, line.mainLineEnd())), words);
    }

    /** With other words in place of the comment. */
    public static Snapshot of(Snapshot place, String words) {
        Notes all = place.node().notes();
        Notes notes = Notes.NONE.withComment(words).withGlyph(all.glyph()).withMarks(all.marks());
        List<Node> rest = List.of();
        List<Move> moves = place.moves();
        for (int ply = moves.size() - 1; ply >= 0; ply--) {
            rest = List.of(Node.of(moves.get(ply), notes, rest));
            notes = Notes.NONE;
        }
        Chapter source = place.chapter();
        Chapter line = Chapter.of(source.start())
                .withTitle(source.title())
                .withInfo(GameInfo.NONE
                        .with(GameInfo.Tag.BLACK, source.info().get(GameInfo.Tag.BLACK))
                        .with(GameInfo.Tag.WHITE, source.info().get(GameInfo.Tag.WHITE)))
                .withRoot(Node.of(Move.PASS, notes, rest));
        return new Snapshot(Study.of(line), new Cursor(0, line.mainLineEnd()));
    }
}
