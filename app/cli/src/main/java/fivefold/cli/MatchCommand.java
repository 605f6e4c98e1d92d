package fivefold.cli;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.Engine;
import fivefold.engine.match.BalancedOpenings;
import fivefold.engine.match.Contestant;
import fivefold.engine.match.Match;
import fivefold.engine.match.MatchEnding;
import fivefold.engine.match.MatchGame;
import fivefold.engine.match.MatchOpening;
import fivefold.engine.match.Pair;
import fivefold.engine.match.Sprt;
import fivefold.engine.match.Standing;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Two engines play each opening with both colours. */
@Command(name = "match", sortOptions = false)
final class MatchCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(MatchCommand.class);
    private static final int GAMES_WITHOUT_FILE = 100;
    private static final int GAMES_FOR_A_TEST = 20_000;
    private static final long REPORT_NANOS = Duration.ofSeconds(20).toNanos();

    private final Engines engines;
    private final StudyFiles studies;
    private final Path home;
    private final Console console;
    private final List<Chapter> played = new ArrayList<>();

    @Parameters(arity = "2", paramLabel = "ENGINE", descriptionKey = "match.engines")
    private List<String> names = new ArrayList<>();

    @Mixin
    private final MatchLimits terms = new MatchLimits();

    @Option(names = "--margin", paramLabel = "TIME")
    private Duration margin = Duration.ofSeconds(1);

    @Option(names = "--games", paramLabel = "N", converter = OptionValues.Positive.class)
    private @Nullable Integer games;

    @Option(names = "--sprt", paramLabel = "ELO0,ELO1", converter = OptionValues.Bounds.class)
    private @Nullable Sprt sprt;

    @Option(names = "--concurrency", paramLabel = "N", converter = OptionValues.Threads.class)
    private int concurrency = 1;

    @Option(names = "--openings", paramLabel = "FILE")
    private @Nullable Path openingFile;

    @Option(names = "--plies", paramLabel = "N", converter = OptionValues.Ply.class)
    private int plies = Integer.MAX_VALUE;

    @Option(names = "--seed", paramLabel = "N")
    private long seed = 1;

    @Option(names = "--rule", paramLabel = "RULE")
    private @Nullable Rule rule;

    @Option(names = "--size", paramLabel = "N", converter = OptionValues.Size.class, descriptionKey = "match.size")
    private @Nullable Integer size;

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "match.out")
    private @Nullable Path out;

    @Option(names = "--json")
    private boolean json;

    MatchCommand(Engines engines, StudyFiles studies, Path home, Console console) {
        this.engines = engines;
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        List<Contestant> contestants = contestants();
        if (openingFile != null) {
            List<MatchOpening> listed = new OpeningFile(openingFile, plies).read(studies, rule, size);
            int pairs = pairs(2 * listed.size());
            if (pairs > listed.size()) {
                console.tell(TEXT.get("match.repeats", listed.size(), 2L * pairs));
            }
            return play(contestants, IntStream.range(0, pairs).mapToObj(pair -> listed.get(pair % listed.size())));
        }
        Position empty = Position.empty(
                requireNonNullElse(rule, StudyFiles.PREFERRED_RULE), requireNonNullElse(size, Position.DEFAULT_SIZE));
        try (BalancedOpenings made = new BalancedOpenings(engines.find(Engine.DEFAULT_ID), empty, seed)) {
            int pairs = pairs(sprt == null ? GAMES_WITHOUT_FILE : GAMES_FOR_A_TEST);
            return play(contestants, Stream.generate(made::next).limit(pairs));
        }
    }

    private List<Contestant> contestants() throws RecordException {
        Engine first = engines.find(names.get(0));
        Engine second = engines.find(names.get(1));
        boolean namesakes = first.name().equalsIgnoreCase(second.name());
        return List.of(
                terms.of(0, first.name() + (namesakes ? " 1" : ""), first),
                terms.of(1, second.name() + (namesakes ? " 2" : ""), second));
    }

    private int pairs(int usualGames) {
        return (requireNonNullElse(games, usualGames) - 1) / 2 + 1;
    }

    private ExitStatus play(List<Contestant> contestants, Stream<MatchOpening> openings)
            throws RecordException, IOException {
        MatchReport report = new MatchReport(contestants, new Standing(), sprt, studies.output(destination()));
        try (Autosave autosave = new Autosave(report.output(), console)) {
            try (Match match =
                    new Match(contestants.get(0), contestants.get(1), openings.iterator(), margin, concurrency)) {
                follow(match, report, autosave);
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            }
            if (!played.isEmpty()) {
                autosave.finish(new Study(played, Extras.NONE));
            }
        }
        console.print(json ? report.asJson() : report.asText());
        return ExitStatus.DONE;
    }

    private void follow(Match match, MatchReport report, Autosave autosave) throws InterruptedException {
        long nextReport = System.nanoTime();
        for (Pair pair = match.next(); pair != null; pair = match.next()) {
            report.standing().add(pair);
            for (MatchGame game : pair.games()) {
                played.add(game.asChapter(played.size() + 1));
                if (game.ending().isForfeit()) {
                    console.tell(TEXT.get("match.forfeit", played.size(), game.remark()));
                }
            }
            if (sprt != null && sprt.verdict(report.standing().statistics()) != Sprt.Verdict.UNDECIDED) {
                return;
            }
            // Ctrl+C ends external engines too, so a crash is saved only once the match has gone on after it.
            boolean crashed = pair.games().stream().anyMatch(game -> game.ending() == MatchEnding.CRASH);
            List<Chapter> certain = List.copyOf(
                    played.subList(0, played.size() - (crashed ? pair.games().size() : 0)));
            if (!certain.isEmpty()) {
                autosave.update(() -> new Study(certain, Extras.NONE));
            }
            if (System.nanoTime() - nextReport >= 0) {
                console.tell(report.asProgress());
                nextReport = System.nanoTime() + REPORT_NANOS;
            }
            console.progress(report::asProgress);
        }
    }

    private Path destination() throws RecordException {
        if (out != null) {

            return out;
        }
        Path folder = home.resolve("matches");
        try {
            Files.createDirectories(folder);
        } catch (IOException refused) {
            throw new RecordException(folder.toString(), TEXT.get("match.noFolder"));
        }
        String now = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT));
        return folder.resolve(now + "-" + ProcessHandle.current().pid() + ".json");
    }
}
