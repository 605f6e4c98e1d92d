package fivefold.formats.moves;

import fivefold.formats.games.MainLine;
import fivefold.formats.tree.WriteProgress;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Limits;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Writes the main line of each chapter as a line of bare moves, which any program takes. */
final class MoveTextWriter {
    private static final String GAME_END = " *";

    private MoveTextWriter() {}

    static void write(Study study, Writer out, DoubleConsumer progress) throws IOException, RecordException {
        List<Chapter> chapters = study.chapters();
        WriteProgress writeProgress = new WriteProgress(chapters.size(), progress);
        int size = Position.DEFAULT_SIZE;
        for (int from = 0, to; from < chapters.size(); from = to) {
            to = endOfRun(chapters, from);
            if (chapters.get(from).start().size() != size) {
                size = chapters.get(from).start().size();
                out.write("size=" + size + "\n");
            }
            List<Chapter> run = chapters.subList(from, to);
            String end = readsAsOneGameALine(run) ? "" : GAME_END;
            for (Chapter chapter : run) {
                String line = textOf(chapter) + end;
                if (!Limits.fitsComment(line)) {
                    throw new RecordException(MoveTextFormat.TEXT.get("write.tooLong", Limits.COMMENT_BYTES >> 20));
                }
                out.write(line + "\n");
                writeProgress.step();
            }
        }
    }

    /** The end of the chapters that a reader will see as one block of moves. */
    private static int endOfRun(List<Chapter> chapters, int from) {
        int to = from + 1;
        while (to < chapters.size()
                && isBareMoves(chapters.get(from))
                && isBareMoves(chapters.get(to))
                && chapters.get(to).start().size() == chapters.get(from).start().size()) {
            to++;
        }
        return to;
    }

    private static boolean readsAsOneGameALine(List<Chapter> run) {
        Grouping grouping = Grouping.of(
                run.stream().map(chapter -> MoveLine.of(chapter.mainLine())).toList());
        return grouping.games().size() == run.size() && grouping.doubt().isEmpty();
    }

    static String textOf(Chapter chapter) {
        String moves = Notation.spaced(chapter.mainLine());
        if (isBareMoves(chapter)) {
            return moves;
        }
        return Notation.stones(chapter.start()) + (moves.isEmpty() ? "" : " " + StoneFields.MOVES + moves);
    }

    private static boolean isBareMoves(Chapter chapter) {
        return !MainLine.hasSetUp(chapter) && chapter.root().childCount() > 0;
    }
}
