package fivefold.session.board;

import fivefold.game.Position;
import fivefold.game.overlay.Figure;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.Framing;
import fivefold.scene.Layer;
import fivefold.scene.Picture;
import fivefold.scene.Scores;
import fivefold.session.records.Document;
import fivefold.session.settings.Settings;
import fivefold.session.solver.SolverAnswer;
import fivefold.study.edit.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a record's board shows, from which diagrams are made.
 *
 * @param answer the solver's, if the board shows one
 */
public record DiagramSource(
        Document document, BoardState shown, @Nullable SolverAnswer answer) {
    /** The solver's verdict, or else the chapter's title or players. */
    public String usualCaption() {
        return answer != null ? answer.text() : document.now().chapter().heading();
    }

    /** The moves {@code first} to {@code last} of the line being read. Only the present position has analysis. */
    public Picture picture(Settings settings, int first, int last, String caption) {
        Predicate<DiagramChoice> chosen = choice -> settings.get(choice.setting());
        List<Figure> solution = new ArrayList<>();
        BoardState state;
        if (last == document.now().path().depth()) {
            boolean scored = chosen.test(DiagramChoice.SCORES) && shown.layers().contains(Layer.BEST_MOVES);
            state = (scored ? shown : shown.unanalysed()).on(BoardScene.WOOD);
            if (answer != null) {
                answer.draw(solution::add);
            }
        } else {
            Snapshot place = document.now().at(document.line().prefix(last));
            Position position = place.position();
            state = new BoardState(position, place.moves(), place.node(), Scores.none(position.toMove()));
        }
        Diagram diagram = new Diagram(
                chosen.test(DiagramChoice.NUMBERS) ? first : Diagram.UNNUMBERED,
                chosen.test(DiagramChoice.COORDINATES),
                chosen.test(DiagramChoice.MARKS),
                chosen.test(DiagramChoice.PRINT));
        return diagram.of(
                state,
                solution,
                new Framing(
                        chosen.test(DiagramChoice.CROP),
                        chosen.test(DiagramChoice.TURN),
                        chosen.test(DiagramChoice.CAPTION) ? caption : ""));
    }
}
