package fivefold.cli;

import fivefold.game.Rule;
import fivefold.game.play.OpeningRule;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.AtlasStudy;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
    private final PositionOptions positions = new PositionOptions(Rule.RENJU);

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
        return new AnswerPrinter(studies, console).print(positions, json, place -> answer(atlas, place, terms, output));
    }

    private OpeningTerms terms() {
        boolean declared = offers != OpeningTerms.UNDECLARED;
        OpeningRule chosen = rule != null ? rule : declared ? OpeningRule.YAMAGUCHI : OpeningRule.FREE;
        if (!OpeningTerms.RULES.contains(chosen)) {
            String known = OpeningTerms.RULES.stream().map(Ids::of).collect(Words.listing());
            throw new UsageException(TEXT.get("atlas.otherRule", Ids.of(chosen), known));
        }
        if (offers > chosen.mostDeclared()) {
            throw new UsageException(TEXT.get("atlas.tooManyOffers", chosen.mostDeclared(), Ids.of(chosen)));
        }
        return new OpeningTerms(chosen, offers);
    }

    private String answer(AtlasSource source, ChosenPosition place, OpeningTerms terms, @Nullable OutputFile output)
            throws RecordException {
        if (output != null) {
            Study study = source.<Study>ask(atlas -> AtlasStudy.of(atlas, place.start(), place.moves(), terms));
            if (study != null) {
                output.write(study);
            }
        }
        AtlasReport report = new AtlasReport(
                place, source.<OpeningAdvice>ask(atlas -> OpeningAdvice.at(atlas, place.position(), terms)));
        return json ? report.asJson(output == null ? List.of() : output.backups()) : report.asText();
    }
}
