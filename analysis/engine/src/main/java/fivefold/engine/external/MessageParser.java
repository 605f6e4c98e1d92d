package fivefold.engine.external;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks depth, score and nodes out of free text such as {@code MESSAGE depth 9-14 ev +M7 n 45K pv h8 i9}. */
final class MessageParser {
    private static final Pattern DEPTH = field("depth|dep", "(\\d{1,3})");
    private static final Pattern SCORE = field("evaluation|eval|ev|value|val|score", "([+-]?(?:[mv]?\\d{1,9}|m\\*))");
    private static final Pattern NODES = field("nodes|node|nd|n", "(\\d{1,12})([kmg]?)");
    private static final Pattern BEST = field("realtime best", "(\\d+,\\d+)");

    private final String engine;
    private final Position position;
    private @Nullable Score score;
    private @Nullable Point best;
    private String scoredText = "";
    private int depth = 1;
    private long nodes;

    MessageParser(String engine, Position position) {
        this.engine = engine;
        this.position = position;
    }

    /** Says whether the line gave a score. */
    boolean read(String line) {
        Matcher found = BEST.matcher(line);
        if (found.find()) {
            best = ProtocolText.point(found.group(1), position.size());
        }
        if (found.usePattern(DEPTH).find(0)) {
            depth = Math.max(depth, Integer.parseInt(found.group(1)));
        }
        if (found.usePattern(NODES).find(0)) {
            int thousands = found.group(2).isEmpty()
                    ? 0
                    : 1 + "kmg".indexOf(found.group(2).toLowerCase(Locale.ROOT));
            nodes = Math.max(nodes, (long) (Long.parseLong(found.group(1)) * Math.pow(1000, thousands)));
        }
        if (!found.usePattern(SCORE).find(0)) {
            return false;
        }
        score = ProtocolText.score(found.group(1), engine);
        scoredText = line.substring(found.end());
        return true;
    }

    /** The move that the engine last called its best, if it has and the move can be played. */
    @Nullable
    Point best() {
        return best != null && position.isFree(best) ? best : null;
    }

    /** The latest score, taken to be that of this move. */
    Candidate lineOf(Point move) {
        return score == null
                ? Candidate.unscored(move)
                : new Candidate(Variation.inText(position, move, scoredText), score, depth);
    }

    long nodes() {
        return nodes;
    }

    private static Pattern field(String names, String value) {
        return Pattern.compile("(?i)\\b(?:" + names + ")(?: *[:=] *| +)" + value + "(?!\\w)");
    }
}
