package fivefold.session.games;

import fivefold.database.games.Exploration;
import fivefold.database.games.Results;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.symmetry.RunningKey;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.scene.Scores;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.AtlasWords;
import fivefold.study.lessons.Repertoire;
import fivefold.study.text.ScoreWords;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The moves of a position that were played, and after them those that only a repertoire has. */
public record ExplorerRows(Exploration games, List<Row> rows, List<String> remarks) {
    private static final Messages TEXT = Messages.of(ExplorerRows.class);

    /** One move. {@code twins} are it and its mirror images. */
    public record Row(Move move, List<Point> twins, Results results, boolean inRepertoire) {
        /** A side's share of the points. */
        public String score(Side side) {
            OptionalDouble score = results.scoreOf(side);
            return score.isPresent() ? TEXT.get("percent", Math.round(100 * score.getAsDouble())) : "";
        }

        public String atlas(AtlasPosition found, Side side) {
            AtlasVerdict verdict = move instanceof Point point ? found.verdictOn(point) : null;
            return verdict == null ? "" : AtlasWords.winRate(side, verdict);
        }

        public String engine(Scores scores) {
            return twins.stream()
                    .flatMap(twin -> Stream.ofNullable(scores.at(twin)))
                    .findFirst()
                    .map(line -> ScoreWords.value(scores.shown(line), scores.side()))
                    .orElse("");
        }
    }

    static ExplorerRows of(Exploration games, List<Repertoire> repertoires, List<String> remarks) {
        Position position = games.position();
        RunningKey key = RunningKey.of(position);
        Map<Move, Results> moves = new LinkedHashMap<>();
        games.moves().forEach(played -> moves.put(played.move(), played.results()));
        Predicate<Move> known = move ->
                repertoires.stream().anyMatch(any -> any.holds(key.after(move).key()));
        position.freePoints().stream()
                .filter(known)
                .forEach(point -> moves.putIfAbsent(key.seen(key.canonical(point)), Results.NONE));
        return new ExplorerRows(
                games,
                moves.entrySet().stream()
                        .map(entry -> new Row(
                                entry.getKey(),
                                entry.getKey() instanceof Point point ? Symmetries.twinsOf(position, point) : List.of(),
                                entry.getValue(),
                                known.test(entry.getKey())))
                        .toList(),
                remarks);
    }

    /** A count that fits on a point. */
    public static String brief(int games) {
        return games < 10_000 ? Integer.toString(games) : TEXT.get("thousands", games / 1000);
    }
}
