package fivefold.engine.protocol;

import fivefold.engine.Analysis;
import fivefold.engine.external.ProtocolText;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** What the engine says while it thinks. */
final class SearchMessages {
    private static final int REALTIME = 1;
    private static final int BLOCKS = 2;

    private final Consumer<String> out;
    private long detail;
    private boolean watched;

    SearchMessages(Consumer<String> out) {
        this.out = out;
    }

    /** The sum of 1 for {@code REALTIME} messages and 2 for {@code INFO} blocks. */
    void setDetail(long detail) {
        this.detail = detail;
    }

    /** From now on each result gets a message, and not only the last. */
    void beWatched() {
        watched = true;
    }

    void progress(Analysis analysis) {
        if (analysis.evaluation().lines().isEmpty()) {
            return;
        }
        List<String> lines = new ArrayList<>();
        if ((detail & BLOCKS) != 0) {
            addBlocks(analysis, lines);
        }
        if ((detail & REALTIME) != 0) {
            addMarks(analysis, lines);
        }
        if (watched) {
            lines.add(summary(analysis.evaluation()));
        }
        if (!lines.isEmpty()) {
            out.accept(String.join("\n", lines));
        }
    }

    void conclude(Analysis analysis) {
        if (!watched && !analysis.evaluation().lines().isEmpty()) {
            out.accept(summary(analysis.evaluation()));
        }
    }

    private static String summary(Evaluation found) {
        Candidate best = found.lines().get(0);
        return "MESSAGE depth " + found.depth() + " ev " + ProtocolText.of(best.score()) + " n " + found.nodes()
                + " tm " + found.time().toMillis() + " pv " + Notation.spaced(best.pv());
    }

    private static void addBlocks(Analysis analysis, List<String> lines) {
        Evaluation found = analysis.evaluation();
        long millis = found.time().toMillis();
        for (int index = 0; index < found.lines().size(); index++) {
            Candidate line = found.lines().get(index);
            lines.add("INFO PV " + index);
            lines.add("INFO NUMPV " + found.lines().size());
            lines.add("INFO DEPTH " + Math.min(line.depth(), found.depth()));
            lines.add("INFO TOTALNODES " + found.nodes());
            lines.add("INFO TOTALTIME " + millis);
            lines.add("INFO SPEED " + found.nodes() * 1000 / Math.max(1, millis));
            lines.add("INFO EVAL " + ProtocolText.of(line.score()));
            lines.add(
                    String.format(Locale.ROOT, "INFO WINRATE %.6f", line.score().winRate()));
            lines.add("INFO BESTLINE "
                    + ProtocolText.of(line.pv(), analysis.position().size()));
            lines.add("INFO PV DONE");
        }
    }

    private static void addMarks(Analysis analysis, List<String> lines) {
        int size = analysis.position().size();
        List<Candidate> moves = analysis.evaluation().lines();
        lines.add("MESSAGE REALTIME REFRESH");
        moves.stream()
                .filter(line -> line.score() instanceof Score.Proven proven && !proven.isWin())
                .forEach(line -> lines.add("MESSAGE REALTIME LOST " + ProtocolText.of(line.move(), size)));
        lines.add("MESSAGE REALTIME BEST " + ProtocolText.of(moves.get(0).move(), size));
    }
}
