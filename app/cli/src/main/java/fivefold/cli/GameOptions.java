package fivefold.cli;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.study.Chapter;
import fivefold.study.text.PositionText;
import picocli.CommandLine.Option;

/** The terms of a new game. */
final class GameOptions {
    @Option(names = "--rule", paramLabel = "RULE", descriptionKey = "play.rule")
    private Rule rule = StudyFiles.PREFERRED_RULE;

    @Option(names = "--size", paramLabel = "N", converter = OptionValues.Size.class, descriptionKey = "match.size")
    private int size = Position.DEFAULT_SIZE;

    @Option(names = "--opening", paramLabel = "RULE", descriptionKey = "play.opening")
    private OpeningRule opening = OpeningRule.FREE;

    @Option(names = "--clock", paramLabel = "CLOCK")
    private TimeControl clock = TimeControl.NONE;

    @Option(names = "--moves", paramLabel = "TEXT", descriptionKey = "play.moves")
    private String moves = "";

    Terms terms(Player first, Player second, boolean teaching) {
        Chapter line = PositionText.parse(moves, rule, size);
        try {
            return new Terms(line.start(), line.mainLine(), opening, clock, first, second, teaching);
        } catch (GameException unfit) {
            throw new UsageException(String.valueOf(unfit.getMessage()));
        }
    }
}
