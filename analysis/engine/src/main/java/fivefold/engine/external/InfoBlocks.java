package fivefold.engine.external;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code INFO} blocks in which Yixin engines report each variation, and gathers those of one depth. */
final class InfoBlocks {
    private final String engine;
    private final Position position;
    private final Map<String, String> fields = new HashMap<>();
    private final Map<Point, Candidate> gathered = new LinkedHashMap<>();
    private List<Candidate> lines = List.of();
    private long nodes;

    InfoBlocks(String engine, Position position) {
        this.engine = engine;
        this.position = position;
    }

    /** Takes what follows {@code INFO}, and says whether that completed a set of lines. */
    boolean read(String text) {
        String[] parts = text.split("\\s+", 2);
        String key = parts[0].toUpperCase(Locale.ROOT);
        String value = parts.length > 1 ? parts[1] : "";
        if (key.equals("PV") && value.equalsIgnoreCase("DONE")) {
            return endBlock();
        }
        if (key.matches("PV|NUMPV|DEPTH|TOTALNODES|EVAL|WINRATE|BESTLINE")) {
            fields.put(key, value);
        }
        return false;
    }

    /** The last complete set, best first. */
    List<Candidate> lines() {
        return lines;
    }

    /** The latest word on a move, even from a depth that was not completed. */
    @Nullable
    Candidate lineOf(Point move) {
        return Stream.concat(gathered.values().stream(), lines.stream())
                .filter(line -> line.move().equals(move))
                .findFirst()
                .orElse(null);
    }

    long nodes() {
        return nodes;
    }

    private boolean endBlock() {
        long index = number("PV");
        if (index == 0) {
            gathered.clear();
        }
        Score score = score();
        List<Point> variation = Variation.playable(
                position,
                Arrays.stream(fields.getOrDefault("BESTLINE", "").split("\\s+"))
                        .map(word -> ProtocolText.point(word, position.size())));
        if (score != null && !variation.isEmpty()) {
            int depth = (int) Math.max(1, Math.min(number("DEPTH"), Short.MAX_VALUE));
            gathered.put(variation.get(0), new Candidate(variation, score, depth));
        }
        nodes = Math.max(nodes, number("TOTALNODES"));
        boolean complete = index + 1 >= number("NUMPV") && !gathered.isEmpty();
        fields.clear();
        if (complete) {
            lines = gathered.values().stream()
                    .sorted(Comparator.comparing(Candidate::score).reversed())
                    .toList();
        }
        return complete;
    }

    private @Nullable Score score() {
        Score score = ProtocolText.score(fields.getOrDefault("EVAL", ""), engine);
        String rate = fields.getOrDefault("WINRATE", "");
        return score instanceof Score.Estimate && rate.matches("0(\\.\\d+)?|1(\\.0+)?|\\d(\\.\\d+)?e-0*[1-9]\\d?")
                ? new Score.Estimate(score.value(), Double.parseDouble(rate))
                : score;
    }

    private long number(String key) {
        String text = fields.getOrDefault(key, "");
        return text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
    }
}
