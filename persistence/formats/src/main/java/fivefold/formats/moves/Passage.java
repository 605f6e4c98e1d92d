package fivefold.formats.moves;

import fivefold.formats.games.TextLine;
import java.util.List;
import java.util.function.Supplier;

/** One or more lines of move text that belong together. */
sealed interface Passage permits MoveLine, Passage.Text, Passage.Footer, Passage.Given, Passage.Numbers {
    /** A title, a field, or other words. */
    record Text(TextLine line) implements Passage {}

    /** Fields right under the moves of a game, up to the end of the paragraph. */
    record Footer(List<TextLine> lines) implements Passage {}

    /** Moves as pairs of numbers. */
    record Numbers(TextLine line) implements Passage {}

    /**
     * A link, lists of stones or a diagram.
     *
     * @param label the words that stand with it
     * @param setUp throws a {@link fivefold.game.GameException} that says what cannot be read
     * @param open whether moves that follow may belong to it
     * @param warnings what was guessed or left out
     */
    record Given(TextLine line, String label, Supplier<SetUp> setUp, boolean open, List<String> warnings)
            implements Passage {}
}
