package fivefold.study.atlas;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Node;
import fivefold.game.symmetry.RunningKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** An atlas whose values a test states. */
final class SketchedAtlas implements AtlasStorage, AtlasSource {
    private final Map<Long, AtlasEntry> entries = new HashMap<>();

    static Position position(String moves) {
        return Opening.board().play(Notation.parseMoves(moves));
    }

    /** Lists moves such as "g9=60", each with Black's win rate after it. The position gets that of the first. */
    SketchedAtlas after(String line, String moves) {
        return after(position(line), moves);
    }

    SketchedAtlas after(Position position, String moves) {
        RunningKey key = RunningKey.of(position);
        List<Point> names = new ArrayList<>();
        List<AtlasVerdict> verdicts = new ArrayList<>();
        for (String listed : moves.split(" ", -1)) {
            String[] parts = listed.split("=", -1);
            Point move = Notation.parsePoint(parts[0]);
            AtlasVerdict verdict = new AtlasVerdict(100 * Integer.parseInt(parts[1]), 20_000);
            entries.put(key.after(move).key().value(), new AtlasEntry(verdict, List.of(), false, 0));
            names.add((Point) key.canonical(move));
            verdicts.add(verdict);
        }
        entries.put(key.key().value(), new AtlasEntry(verdicts.get(0), names, false, 0));
        return this;
    }

    @Override
    public <T> T ask(Function<Atlas, T> question) {
        return question.apply(new Atlas(this));
    }

    @Override
    public Map<Long, AtlasEntry> read(long... keys) {
        return LongStream.of(keys)
                .boxed()
                .filter(entries::containsKey)
                .collect(Collectors.toMap(key -> key, entries::get));
    }

    @Override
    public Map<Long, AtlasEntry> readAll() {
        return entries;
    }

    @Override
    public Node proofOf(long key) {
        return null;
    }

    @Override
    public void write(Map<Long, AtlasEntry> others, Map<Long, Node> proofs, Set<Long> dropped) {
        throw new UnsupportedOperationException();
    }
}
