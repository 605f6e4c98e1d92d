package fivefold.database.players;

import fivefold.database.games.FilteredGames;
import fivefold.database.games.GameColumn;
import fivefold.database.games.GameDatabase;
import fivefold.database.games.GameRow;
import fivefold.game.study.Chapter;
import fivefold.records.RecordException;
import fivefold.study.review.ReviewedGame;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Reviews stored games, the latest first. Each review is stored when it is finished, so a stop loses at most one. */
public record BatchReview(GameDatabase games, Analyst analyst, Listener listener) {
    /** Completes one review, and tells {@code done} of its progress. A stop is a {@link CancellationException}. */
    public interface Analyst {
        /** Null if the game has been reviewed as well already. */
        @Nullable
        ReviewedGame review(ReviewedGame game, DoubleConsumer done);
    }

    /** Follows the work. */
    public interface Listener {
        /** {@code number} counts the games from 1, and {@code share} is of them all. */
        void progressed(int number, int count, double share);

        default void stored() {}
    }

    /** Returns how many games it has reviewed by the end or by a stop. */
    public int run(FilteredGames selection) throws RecordException {
        List<GameRow> rows =
                selection.rows().stream().sorted(GameColumn.LATEST_FIRST).toList();
        int reviewed = 0;
        try {
            for (int index = 0; index < rows.size(); index++) {
                int before = index;
                int id = rows.get(index).id();
                DoubleConsumer done =
                        share -> listener.progressed(before + 1, rows.size(), (before + share) / rows.size());
                done.accept(0);
                Chapter game = games.find(id).orElse(null);
                ReviewedGame review = game == null ? null : analyst.review(ReviewedGame.of(game), done);
                if (review != null) {
                    games.store(id, review);
                    listener.stored();
                    reviewed++;
                }
            }
        } catch (CancellationException stopped) {
            // What was finished is stored.
        }
        return reviewed;
    }
}
