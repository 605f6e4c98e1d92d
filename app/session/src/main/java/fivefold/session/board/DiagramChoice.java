package fivefold.session.board;

import fivefold.game.Position;
import fivefold.game.text.Ids;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.Picture;
import fivefold.scene.Scores;
import fivefold.session.records.Document;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.edit.Snapshot;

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
