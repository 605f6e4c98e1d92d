package fivefold.cli;

import fivefold.database.atlas.AtlasFile;
import fivefold.game.Rule;
import fivefold.game.opening.Opening;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.atlas.AtlasCensus;
import fivefold.prover.atlas.AtlasGrower;
import fivefold.prover.atlas.GrowthPlan;
import fivefold.prover.atlas.GrowthPlan.Goal;
import fivefold.prover.atlas.OpeningSet;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes the opening atlas, or grows it further. */
@Command(name = "grow-atlas", sortOptions = false)
final class GrowAtlasCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(GrowAtlasCommand.class);

    private final Path home;
    private final Console console;

    @Parameters(paramLabel = "NAME", descriptionKey = "openings.names")
    private List<Opening> openings = new ArrayList<>();

    @Option(
            names = "--swap2",
            paramLabel = "N",
            converter = OptionValues.Positive.class,
            descriptionKey = "atlas.swap2")
    private @Nullable Integer swap2;

    @Option(names = "--refute", descriptionKey = "atlas.refute")
    private boolean refute;

    @Mixin
    private final WorkLimits limits = new WorkLimits();

    @Option(names = "--nodes", paramLabel = "N", converter = OptionValues.Nodes.class, descriptionKey = "atlas.nodes")
    private long nodes = GrowthPlan.USUAL_NODES;

    @Mixin
    private final AtlasOption store = new AtlasOption();

    @Option(names = "--json")
    private boolean json;

    GrowAtlasCommand(Path home, Console console) {
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        GrowthPlan plan =
                new GrowthPlan(openingSet(), refute ? Goal.REFUTATIONS : Goal.VERDICTS, nodes, limits.threads());
        try (StopRequest stop = new StopRequest();
                AtlasFile file = store.in(home).toGrow()) {
            BooleanSupplier timeIsUp = limits.startClock();
            AtlasCensus grown = AtlasGrower.grow(
                    file,
                    plan,
                    sofar -> console.progress(() -> words("atlas.growing", sofar)),
                    () -> stop.wasMade() || timeIsUp.getAsBoolean());
            console.print(json ? asJson(grown) : words("atlas.grown", grown));
        }
        return ExitStatus.DONE;
    }

    private OpeningSet openingSet() {
        if (swap2 == null) {
            return OpeningSet.renju(openings.isEmpty() ? List.of(Opening.values()) : openings);
        }
        if (!openings.isEmpty()) {
            throw new UsageException(TEXT.get("usage.notTogether", "--swap2", "NAME"));
        }
        return OpeningSet.swap2(swap2);
    }

    private String words(String key, AtlasCensus census) {
        return TEXT.get(
                key,
                census.positions(),
                census.fourthMoves(),
                census.fifthMoves(),
                census.proven(),
                store.in(home).own(),
                census.openings(),
                swap2 == null ? Words.of(Rule.RENJU) : "Swap2");
    }

    private String asJson(AtlasCensus census) {
        return new JsonObject()
                .put("file", store.in(home).own().toString())
                .put("positions", census.positions())
                .put("openings", census.openings())
                .put("fourthMoves", census.fourthMoves())
                .put("fifthMoves", census.fifthMoves())
                .put("provenFifthMoves", census.proven())
                .toString();
    }
}
