package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.game.Rule;
import fivefold.game.play.OpeningRule;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.AtlasStudy;
import fivefold.study.atlas.AtlasSwap2Opening;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says what the opening atlas holds of a position. */
@Command(name = "atlas", sortOptions = false)
final class AtlasCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(AtlasCommand.class);

    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Mixin
    private final PositionOptions positions = new PositionOptions(this::usualRule);

    @Option(names = "--opening", paramLabel = "RULE", descriptionKey = "atlas.opening")
    private @Nullable OpeningRule rule;

    @Option(names = "--offers", paramLabel = "N", converter = OptionValues.Positive.class)
    private int offers = OpeningTerms.UNDECLARED;

    @Mixin
    private final AtlasOption store = new AtlasOption();

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "atlas.out")
    private @Nullable Path out;

    @Option(names = "--json")
    private boolean json;

    AtlasCommand(StudyFiles studies, Path home, Console console) {
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        if (out != null && positions.readsLines()) {
            throw new UsageException(TEXT.get("usage.notTogether", "--out", "--moves -"));
        }
        OpeningTerms terms = terms();
        AtlasSource atlas = store.toRead(home);
        OutputFile output = out == null ? null : studies.output(out);
        if (rule == OpeningRule.SWAP2 && !positions.isGiven()) {
            console.print(swap2Openings(atlas, output));
            return ExitStatus.DONE;
        }
        return new AnswerPrinter(studies, console).print(positions, json, place -> answer(atlas, place, terms, output));
    }

    private Rule usualRule() {
        return rule == OpeningRule.SWAP2 ? Atlas.SWAP2_BOARD.rule() : Rule.RENJU;
    }

    private String swap2Openings(AtlasSource source, @Nullable OutputFile output) throws RecordException {
        write(source, AtlasSwap2Opening::studyOf, output);
        List<AtlasSwap2Opening> openings =
                requireNonNull(source.<List<AtlasSwap2Opening>>ask(AtlasSwap2Opening::allIn));
        return json ? AtlasReport.asJson(openings, backupsOf(output)) : AtlasReport.asText(openings);
    }

    private OpeningTerms terms() {
        boolean declared = offers != OpeningTerms.UNDECLARED;
        OpeningRule chosen = rule != null ? rule : declared ? OpeningRule.YAMAGUCHI : OpeningRule.FREE;
        if (chosen != OpeningRule.SWAP2 && !OpeningTerms.RULES.contains(chosen)) {
            String known = Stream.concat(OpeningTerms.RULES.stream(), Stream.of(OpeningRule.SWAP2))
                    .map(Ids::of)
                    .collect(Words.listing());
            throw new UsageException(TEXT.get("atlas.otherRule", Ids.of(chosen), known));
        }
        if (offers > chosen.mostDeclared()) {
            throw new UsageException(TEXT.get("atlas.tooManyOffers", chosen.mostDeclared(), Ids.of(chosen)));
        }
        return new OpeningTerms(chosen, offers);
    }

    private String answer(AtlasSource source, ChosenPosition place, OpeningTerms terms, @Nullable OutputFile output)
            throws RecordException {
        write(source, atlas -> AtlasStudy.of(atlas, place.start(), place.moves(), terms), output);
        AtlasReport report = new AtlasReport(
                place, source.<OpeningAdvice>ask(atlas -> OpeningAdvice.at(atlas, place.position(), terms)));
        return json ? report.asJson(backupsOf(output)) : report.asText();
    }

    private static void write(AtlasSource source, Function<Atlas, @Nullable Study> part, @Nullable OutputFile output)
            throws RecordException {
        if (output != null) {
            Study study = source.<Study>ask(part);
            if (study != null) {
                output.write(study);
            }
        }
    }

    private static List<Path> backupsOf(@Nullable OutputFile output) {
        return output == null ? List.of() : output.backups();
    }
}
