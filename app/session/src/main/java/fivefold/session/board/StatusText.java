package fivefold.session.board;

import fivefold.game.Point;
import fivefold.game.opening.Opening;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.records.Document;
import fivefold.session.records.HomeTab;
import fivefold.study.edit.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** The words of the status line. */
public final class StatusText {
    private static final Messages TEXT = Messages.of(StatusText.class);

    private StatusText() {}

    /** Such as "Renju 15×15 · move 12 · White to move · Kagetsu". */
    public static String of(Document document) {
        if (HomeTab.is(document)) {
            return "";
        }
        Snapshot now = document.now();
        String board = Words.board(document.position());
        List<String> parts = new ArrayList<>();
        parts.add(now.chapter().ruleAssumed() ? TEXT.get("status.assumed", board) : board);
        parts.add(
                now.path().isRoot()
                        ? TEXT.get("status.start")
                        : TEXT.get(
                                now.node().move() instanceof Point ? "status.move" : "status.pass",
                                now.path().depth()));
        parts.add(Words.state(document.position()));
        Opening opening = Opening.of(now.chapter().start(), now.moves());
        if (opening != null) {
            parts.add(Words.opening(opening));
        }
        if (now.node().notes().question() != null) {
            parts.add(TEXT.get("status.question"));
        }
        if (document.isOnDetour()) {
            parts.add(TEXT.get("status.detour"));
        } else if (!now.path().variationStart().isRoot()) {
            parts.add(TEXT.get("status.variation"));
        }
        return String.join(" · ", parts);
    }
}
