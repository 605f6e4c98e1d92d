package fivefold.database.games;

import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.OpeningPlay;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import java.util.List;
import java.util.stream.Stream;

/** Games for tests, written as "Black, White, result, date, opening rule, swaps: moves". */
public final class StoredGames {
    private StoredGames() {}

    public static Chapter game(Rule rule, String text) {
        String[] parts = text.split(" *[,:] *", -1);
        OpeningPlay opening = new OpeningPlay(
                parts[4],
                Stream.of(parts[5].split(" ", -1))
                        .filter(swap -> !swap.isEmpty())
                        .map(Integer::valueOf)
                        .toList(),
                List.of());
        return Chapter.ofLine(Position.empty(rule, 15), Notation.parseMoves(parts[6]))
                .withInfo(GameInfo.NONE
                        .with(GameInfo.Tag.BLACK, parts[0])
                        .with(GameInfo.Tag.WHITE, parts[1])
                        .withResult(Ids.find(Result.class, parts[2]))
                        .with(GameInfo.Tag.DATE, parts[3])
                        .withOpening(opening));
    }

    public static void add(GameDatabase games, Rule rule, String... lines) throws RecordException {
        add(games, Stream.of(lines).map(line -> game(rule, line)).toList());
    }

    public static void add(GameDatabase games, List<Chapter> more) throws RecordException {
        games.add(more, () -> {});
    }
}
