package fivefold.cli;

import fivefold.database.games.Filter;
import fivefold.database.games.FilteredGames;
import fivefold.database.games.GameDatabase;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which of the collection's games a command takes. The player's name and the rule are the command's own options. */
final class FilterOptions {
    private static final Messages TEXT = Messages.of(FilterOptions.class);
    private static final int NAMES_SUGGESTED = 8;

    @Option(names = "--mine", descriptionKey = "filter.mine")
    private boolean mine;

    @Option(names = "--colour", paramLabel = "SIDE", descriptionKey = "filter.colour")
    private @Nullable Side colour;

    @Option(names = "--placed-by", paramLabel = "WHO", descriptionKey = "filter.opener")
    private Filter.@Nullable Opener opener;

    @Option(names = "--result", paramLabel = "RESULT", descriptionKey = "filter.result")
    private Filter.@Nullable Outcome result;

    @Option(names = "--dates", paramLabel = "RANGE", descriptionKey = "filter.dates")
    private String dates = "";

    @Option(names = "--event", paramLabel = "TEXT", descriptionKey = "filter.event")
    private String event = "";

    @Option(names = "--opening", paramLabel = "NAME", descriptionKey = "filter.opening")
    private @Nullable Opening opening;

    boolean isMine() {
        return mine;
    }

    /** Refuses a name that no game has, since a part of a name could mix several players. */
    Filter filter(GameDatabase games, String name, @Nullable Rule rule) throws RecordException {
        if (mine && games.myNames().isEmpty()) {
            throw new RecordException(TEXT.get("db.noNames"));
        }
        if (!mine && !name.isBlank()) {
            requireKnown(games.select(Filter.of(Filter.Player.named(name))), name);
        }
        return new Filter(new Filter.Player(name, mine, colour, opener), event, dates, result, rule, opening);
    }

    private static void requireKnown(FilteredGames named, String name) throws RecordException {
        if (!named.isOfOnePlayer()) {
            List<String> similar = named.players().stream()
                    .limit(NAMES_SUGGESTED)
                    .map(Map.Entry::getKey)
                    .toList();
            throw new RecordException(
                    TEXT.get(similar.isEmpty() ? "db.nobody" : "db.nobody.similar", name, Words.list(similar)));
        }
    }
}
