package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.records.RecordException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the stored copy of a game, within one transaction. */
final class Duplicates implements AutoCloseable {
    /** A tag that either game lacks does not tell them apart, and nor does a date that is only less exact. */
    private static final String SAME_GAME = """
            SELECT id FROM games WHERE line = ?1 AND %s AND %s
              AND (?4 = '' OR date = '' OR instr(date, ?4) = 1 OR instr(?4, date) = 1)
              AND (?5 = '' OR round_words IN ('', ?5))
              AND (?6 = '' OR event_words IN ('', ?6) OR (date <> '' AND ?4 <> '' AND black_words <> '' AND ?2 <> ''))
              AND (?7 = '' OR result IN ('', ?7))
            LIMIT 20""";

    private final Connection connection;
    private final Sql sameNamed;
    private final Sql sameUnnamed;

    /** A stored game. */
    record Copy(int id, Chapter game) {}

    Duplicates(Connection connection) throws SQLException {
        this.connection = connection;
        // With both names the index finds the game at once, however many others have its moves.
        sameNamed = new Sql(connection, SAME_GAME.formatted("black_words IN ('', ?2)", "white_words IN ('', ?3)"));
        sameUnnamed = new Sql(
                connection,
                SAME_GAME.formatted("(?2 = '' OR black_words IN ('', ?2))", "(?3 = '' OR white_words IN ('', ?3))"));
    }

    /** Whether the game is stored under its own rule. */
    boolean holds(GameEntry entry) throws SQLException {
        return !idsOf(entry).isEmpty();
    }

    /** A rule that either copy only assumes does not tell them apart, so the game is also sought under these others. */
    @Nullable
    Copy copyOf(GameEntry entry, Set<Rule> rules) throws SQLException, IOException, RecordException {
        Chapter game = entry.game();
        Rule own = game.start().rule();
        for (Rule rule :
                Stream.concat(Stream.of(own), rules.stream()).distinct().toList()) {
            for (int id : idsOf(
                    rule == own
                            ? entry
                            : GameEntry.of(game.withStart(game.start().withRule(rule))))) {
                Chapter stored = GameDatabase.recordOf(connection, id).orElseThrow();
                if (GameUnion.isPossible(stored, game) && !namesDiffer(stored, game)) {
                    return new Copy(id, stored);
                }
            }
        }
        return null;
    }

    @Override
    public void close() throws SQLException {
        sameNamed.close();
        sameUnnamed.close();
    }

    /** Sources that know only ASCII drop a name's accents. Between two others, Hùng is not Hưng. */
    private static boolean namesDiffer(Chapter one, Chapter other) {
        return Stream.of(GameInfo.Tag.BLACK, GameInfo.Tag.WHITE).anyMatch(tag -> {
            List<Integer> ours = lettersBeyondAscii(one.info().get(tag));
            List<Integer> theirs = lettersBeyondAscii(other.info().get(tag));
            return !ours.isEmpty() && !theirs.isEmpty() && !ours.equals(theirs);
        });
    }

    private static List<Integer> lettersBeyondAscii(String name) {
        return Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFKC)
                .codePoints()
                .filter(letter -> letter > 127 && Character.isLetter(letter))
                .sorted()
                .boxed()
                .toList();
    }

    private List<Integer> idsOf(GameEntry entry) throws SQLException {
        String black = entry.words(GameInfo.Tag.BLACK);
        String white = entry.words(GameInfo.Tag.WHITE);
        return (black.isEmpty() || white.isEmpty() ? sameUnnamed : sameNamed)
                .rows(
                        row -> row.getInt(1),
                        entry.line(),
                        black,
                        white,
                        entry.date(),
                        entry.words(GameInfo.Tag.ROUND),
                        entry.words(GameInfo.Tag.EVENT),
                        GameRows.idOf(entry.result()));
    }
}
