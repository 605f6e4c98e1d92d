package fivefold.study.review;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.rules.Formation;
import fivefold.game.study.Reason;
import fivefold.game.text.Ids;
import java.util.List;

/**
 * The shapes that a reason is about, found by the rules whenever it is shown.
 *
 * @param wasted the threat that the faulty move made in vain
 * @param made by the reason's first point, which is the better move or the reply
 * @param blocked by that point
 */
public record ReasonShapes(List<Formation> wasted, List<Formation> made, List<Formation> blocked) {
    private static final ReasonShapes NONE = new ReasonShapes(List.of(), List.of(), List.of());

    /** More would make a sentence that nobody reads. */
    private static final int MOST_MADE = 2;

    public static ReasonShapes of(Position before, Move move, Reason reason) {
        Position position = reason.kind().isAlternative() ? before : before.play(move);
        Point point = reason.points().get(0);
        if (!position.isFree(point)) {
            return NONE;
        }
        boolean idle = reason.kind() == Reason.Kind.IDLE_FOUR || reason.kind() == Reason.Kind.IDLE_THREE;
        List<Formation> wasted =
                idle && move instanceof Point played ? first(Formation.madeBy(before, played), 1) : List.of();
        return new ReasonShapes(
                wasted,
                first(Formation.madeBy(position, point), MOST_MADE),
                idle ? List.of() : first(Formation.blockedBy(position, point), 1));
    }

    /** Such as ", which makes the open three g7–i9 and blocks the open two f6–f7"; empty if the point does neither. */
    String clause() {
        String key = (made.isEmpty() ? "" : ".made") + (blocked.isEmpty() ? "" : ".blocked");
        return key.isEmpty() ? "" : ReviewWords.TEXT.get("clause" + key, named(made), named(blocked));
    }

    /** Such as "the four h8–k8 and the open three g7–i9". */
    static String named(List<Formation> formations) {
        return formations.stream()
                .map(one -> ReviewWords.TEXT.get("formation." + Ids.of(one.kind()), one.first(), one.last()))
                .reduce((one, other) -> ReviewWords.TEXT.get("formation.and", one, other))
                .orElse(ReviewWords.TEXT.get("formation.any"));
    }

    private static List<Formation> first(List<Formation> formations, int count) {
        return formations.stream().limit(count).toList();
    }
}
