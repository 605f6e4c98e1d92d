package fivefold.session.analysis;

import static java.util.Objects.requireNonNull;

import fivefold.engine.external.Abilities;
import fivefold.engine.external.EngineFault;
import fivefold.engine.external.ExternalEngine;
import fivefold.game.Rule;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.files.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * What came of running an engine under each rule.
 *
 * @param summary for the user
 * @param log of the run that failed, or else of the first
 */
public record EngineTrial(boolean passed, String summary, String log) {
    private static final Messages TEXT = Messages.of(EngineTrial.class);

    public static EngineTrial of(ExternalEngine engine, int size, Progress progress) {
        Abilities abilities = null;
        List<String> rules = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            progress.report((double) rule.ordinal() / Rule.values().length);
            try {
                Abilities found = engine.examine(rule, size, progress::cancelled);
                abilities = abilities == null ? found : abilities;
                rules.add(Words.of(rule));
            } catch (EngineFault fault) {
                // Freestyle comes first, and is the rule that an engine plays unless told otherwise.
                if (abilities == null) {
                    return new EngineTrial(
                            false,
                            String.valueOf(fault.getMessage())
                                    .lines()
                                    .findFirst()
                                    .orElse(""),
                            fault.log());
                }
            } catch (InterruptedException cancelled) {
                throw new CancellationException();
            }
        }
        return passed(engine.name(), requireNonNull(abilities), rules, size);
    }

    private static EngineTrial passed(String name, Abilities abilities, List<String> rules, int size) {
        String who = abilities.identity().isEmpty() ? name : abilities.identity();
        String gives = abilities.ranksMoves() ? "trial.ranks" : abilities.scores() ? "trial.scores" : "trial.moves";
        return new EngineTrial(
                true, TEXT.get("trial.works", who, size, Words.list(rules), TEXT.get(gives)), abilities.log());
    }
}
