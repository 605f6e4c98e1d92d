package fivefold.records.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.records.files.Progress;
import fivefold.study.edit.Cursor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drafts for tests, and the crash that comes between writing and recovering them. */
final class Drafts {
    static final Position BOARD = Position.empty(Rule.RENJU, 15);

    private Drafts() {}

    static Draft of(Study study) {
        return new Draft("Untitled", null, true, study, Cursor.START);
    }

    static Draft ofLine(String moves) {
        return of(Study.of(Chapter.ofLine(BOARD, Notation.parseMoves(moves))));
    }

    static Draft ofTree(Node root) {
        return of(Study.of(Chapter.of(BOARD).withRoot(root)));
    }

    /** A full tree, a row of the board for each ply, whose equal subtrees are shared. */
    static Node library(int width, int depth, Notes notes) {
        List<Node> level = List.of();
        for (int row = depth - 1; row >= 0; row--) {
            List<Node> below = level;
            level = new ArrayList<>();
            for (int column = 0; column < width; column++) {
                level.add(Node.of(Point.of(column, row), notes, below));
            }
        }
        return Node.EMPTY_ROOT.withChildren(level);
    }

    /** What a start would find, which then ends as a killed process does. */
    static Recovered recover(Path folder) throws IOException {
        Recovered found = new JournalFolder(folder).recover(Progress.NONE);
        for (Recovered.Entry entry : found.records()) {
            entry.journal().close();
        }
        return found;
    }

    static List<Draft> in(Recovered found) {
        return found.records().stream().map(Recovered.Entry::draft).toList();
    }

    static @Nullable Draft heldBy(Journal journal) throws IOException {
        JournalContent replay = JournalContent.of(journal.file(), Progress.NONE);
        assertThat(replay.condition()).isEqualTo(JournalContent.Condition.SOUND);
        return replay.draft();
    }
}
