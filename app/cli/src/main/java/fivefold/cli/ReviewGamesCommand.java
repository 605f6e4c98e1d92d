package fivefold.cli;

import fivefold.coach.review.SeriesReviewer;
import fivefold.database.games.FilteredGames;
import fivefold.database.games.GameDatabase;
import fivefold.database.players.BatchReview;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Reviews the collection's games that pass a filter, and shows where its player, if it has one, goes wrong. */
@Command(name = "review", sortOptions = false)
final class ReviewGamesCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(ReviewGamesCommand.class);

    private final Engines engines;
    private final Path home;
    private final Console console;

    @Mixin
    private final SelectionOptions options = new SelectionOptions();

    @Mixin
    private final ReviewOptions effort = new ReviewOptions();

    @Option(names = "--json")
    private boolean json;

    ReviewGamesCommand(Engines engines, Path home, Console console) {
        this.engines = engines;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        try (StopRequest stop = new StopRequest();
                GameDatabase games = options.open(home, console)) {
            FilteredGames selection = options.select(games);
            SeriesReviewer reviewer =
                    new SeriesReviewer(effort.engine(engines), effort.threads(), effort.time(), stop::wasMade);
            int reviewed = new BatchReview(games, reviewer::review, this::showProgress).run(selection);
            console.tell(TEXT.get(stop.wasMade() ? "db.reviewed.stopped" : "db.reviewed", reviewed));
            if (options.namesPlayer()) {
                ProfileReport report = ProfileReport.of(selection, games);
                console.print(json ? report.asJson().put("added", reviewed).toString() : report.asText());
            } else if (json) {
                console.print(new JsonObject()
                        .put("games", selection.rows().size())
                        .put("added", reviewed)
                        .toString());
            }
        }
        return ExitStatus.DONE;
    }

    private void showProgress(int number, int count, double share) {
        console.progress(() -> ProgressMeter.bar(share, number, count, ""));
    }
}
