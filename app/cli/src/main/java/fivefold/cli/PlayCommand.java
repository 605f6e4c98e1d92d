package fivefold.cli;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.Engine;
import fivefold.game.play.Player;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A game in the terminal. */
@Command(name = "play", sortOptions = false)
final class PlayCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(PlayCommand.class);
    private static final String USUAL_OPPONENT = "level-2";

    private final Engines engines;
    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "play.file")
    private @Nullable Path file;

    @Option(names = "--black", paramLabel = "PLAYER")
    private @Nullable String black;

    @Option(names = "--white", paramLabel = "PLAYER")
    private @Nullable String white;

    @Mixin
    private final GameOptions options = new GameOptions();

    @Option(names = "--think", paramLabel = "TIME")
    private Duration think = Duration.ZERO;

    @Option(names = "--teaching")
    private boolean teaching;

    @Option(names = "--save", paramLabel = "FILE", descriptionKey = "play.save")
    private @Nullable Path save;

    PlayCommand(Engines engines, StudyFiles studies, Path home, Console console) {
        this.engines = engines;
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        // A record may name only these. A command line gets here by the options alone.
        Map<String, Engine> known = new HashMap<>();
        engines.installed().forEach(engine -> known.put(engine.id(), engine));
        Player first = player(requireNonNullElse(black, Player.HUMAN), 1, known);
        Player second = player(requireNonNullElse(white, first.isHuman() ? USUAL_OPPONENT : Player.HUMAN), 2, known);
        if (first.name().equals(second.name())) {
            second = new Player(TEXT.get("play.namesake", second.name()), second.engine());
        }
        OutputFile output = save == null ? null : studies.output(save);
        try (TerminalGame game = new TerminalGame(
                options.terms(first, second, teaching), think, known, output, studies, home, console)) {
            if (file != null) {
                game.load(file);
            }
            game.play();
        }
        return ExitStatus.DONE;
    }

    private Player player(String wanted, int number, Map<String, Engine> known) throws RecordException {
        if (wanted.equalsIgnoreCase(Player.HUMAN)) {
            return Player.human(TEXT.get("play.human", number));
        }
        Engine engine = engines.find(wanted.replaceFirst("(?i)^(?:level ?)?(\\d)$", "level-$1"));
        known.put(engine.id(), engine);
        return new Player(engine.name(), engine.id());
    }
}
