package fivefold.cli;

import fivefold.database.games.GameDatabase;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.study.atlas.AtlasDeparture;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.lessons.Departure;
import fivefold.study.lessons.Repertoire;
import fivefold.study.proof.ProofStorage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines that were known before a game: a repertoire, the game collection and the atlas. */
record KnownLines(List<Repertoire> repertoires, Path database, AtlasSource atlas) {
    /** {@code study} serves both colours. */
    static KnownLines of(@Nullable Study study, Path database, AtlasSource atlas) {
        return new KnownLines(
                study == null
                        ? List.of()
                        : Stream.of(Side.values())
                                .map(side -> Repertoire.of(study, side, null))
                                .toList(),
                database,
                atlas);
    }

    /** A collection that cannot be read is told of, and does not hold up a review. */
    List<Departure> departuresOf(Chapter game, Console console) {
        List<Departure> found = new ArrayList<>(
                Stream.ofNullable(Departure.from(repertoires, game)).toList());
        try (GameDatabase games = DatabaseOption.open(database, console)) {
            Stream.ofNullable(games.departureOf(game)).forEach(found::add);
        } catch (RecordException fault) {
            console.tell(String.valueOf(fault.getMessage()));
        }
        return found;
    }

    /** The same holds for the atlas. */
    @Nullable
    AtlasDeparture departureFromAtlas(Chapter game, Console console) {
        try {
            return AtlasDeparture.of(atlas, game);
        } catch (ProofStorage.Failure fault) {
            console.tell(String.valueOf(fault.getMessage()));
            return null;
        }
    }
}
