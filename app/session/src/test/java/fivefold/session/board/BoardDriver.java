package fivefold.session.board;

import fivefold.game.Point;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.study.find.Query;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A board's actions with no window. Asked for text, the user adds an x to what is there. */
final class BoardDriver implements BoardActions.Prompts {
    static BoardActions on(Document document, Notices notices, Consumer<Supplier<Query>> find) {
        return new BoardActions(
                document, document::apply, notices, new BoardDriver(), new ShapeSelection(document, find));
    }

    @Override
    public String label(String present) {
        return present + "x";
    }

    @Override
    public void boardText(Point point, String present, Consumer<String> entered) {
        entered.accept(present + "x");
    }
}
