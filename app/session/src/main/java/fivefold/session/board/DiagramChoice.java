package fivefold.session.board;

import fivefold.game.Position;
import fivefold.game.edit.Snapshot;
import fivefold.game.scene.BoardState;
import fivefold.game.scene.Diagram;
import fivefold.game.scene.Picture;
import fivefold.game.scene.Scores;
import fivefold.game.text.Ids;
import fivefold.session.records.Document;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;

/** The user's choices for a diagram, each of which is remembered for the next one. */
public enum DiagramChoice {
    NUMBERS(true),
    COORDINATES(true),
    MARKS(true),
    SCORES(false),
    PRINT(false);

    private final boolean usual;

    DiagramChoice(boolean usual) {
        this.usual = usual;
    }

    public Setting<Boolean> setting() {
        return Setting.flag("diagram." + Ids.of(this), usual);
    }

    /** The moves {@code first} to {@code last} of the line being read. */
    public static Picture picture(Document document, Scores scores, Settings settings, int first, int last) {
        Snapshot place = document.now().at(document.line().prefix(last));
        Position position = place.position();
        boolean scored = settings.get(SCORES.setting()) && position.equals(document.position());
        Diagram diagram = new Diagram(
                settings.get(NUMBERS.setting()) ? first : Diagram.UNNUMBERED,
                settings.get(COORDINATES.setting()),
                settings.get(MARKS.setting()),
                settings.get(PRINT.setting()));
        return diagram.of(new BoardState(
                position, place.moves(), place.node(), scored ? scores : Scores.none(position.toMove())));
    }
}
