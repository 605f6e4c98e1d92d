package fivefold.study.lessons;

import fivefold.game.Move;
import fivefold.game.PositionKey;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.symmetry.RunningKey;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first move of a game that a repertoire or the database does not have.
 *
 * @param exhausted whether the repertoire had no move there either
 */
public record Departure(Source source, int ply, Side mover, Move move, boolean exhausted) {
    private static final Messages TEXT = Messages.of(Departure.class);

    /** What was left. */
    public enum Source {
        REPERTOIRE,
        DATABASE
    }

    /** The keys of a chapter's start and of each position of its main line. */
    public static List<PositionKey> keysOf(Chapter game) {
        RunningKey running = RunningKey.of(game.start());
        List<PositionKey> keys = new ArrayList<>(List.of(running.key()));
        for (Move move : game.mainLine()) {
            running = running.after(move);
            keys.add(running.key());
        }
        return keys;
    }

    /** From the one that the game follows longest. Null if the game never enters any, or never leaves. */
    public static @Nullable Departure from(List<Repertoire> repertoires, Chapter game) {
        List<PositionKey> keys = keysOf(game);
        int last = keys.size() - 1;
        while (last > 0 && !holds(repertoires, keys.get(last))) {
            last--;
        }
        if (last == 0 || last == keys.size() - 1) {
            return null;
        }
        PositionKey known = keys.get(last);
        return at(Source.REPERTOIRE, game, last + 1, repertoires.stream().noneMatch(any -> any.goesOnFrom(known)));
    }

    /** The move that follows the last position which other games have too. Null if that is the start or the end. */
    public static @Nullable Departure fromDatabase(Chapter game, int lastKnownPly) {
        return lastKnownPly == 0 || lastKnownPly == game.mainLineEnd().depth()
                ? null
                : at(Source.DATABASE, game, lastKnownPly + 1, false);
    }

    public String sentence() {
        return exhausted
                ? TEXT.get("ended.repertoire", ply - 1)
                : TEXT.get("left." + Ids.of(source), Words.of(mover), ply, move);
    }

    private static boolean holds(List<Repertoire> repertoires, PositionKey key) {
        return repertoires.stream().anyMatch(any -> any.holds(key));
    }

    private static Departure at(Source source, Chapter game, int ply, boolean exhausted) {
        return new Departure(
                source,
                ply,
                game.start().toMove().after(ply - 1),
                game.root().at(NodePath.of(new int[ply])).move(),
                exhausted);
    }
}
