package fivefold.study.review;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.play.Action;
import fivefold.game.play.OpeningHistory;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Seat;
import fivefold.game.play.Stage;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.OpeningPlay;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells who placed a game's first stones, and each choice of colours and the offers, move by move. */
public final class OpeningStory {
    private static final Messages TEXT = ReviewWords.TEXT;

    private final GameInfo info;
    private final OpeningHistory history;
    private final List<Point> offers;

    private OpeningStory(GameInfo info, OpeningHistory history, List<Point> offers) {
        this.info = info;
        this.history = history;
        this.offers = offers;
    }

    /** Of a game with these moves, or with these as its first few. */
    public static OpeningStory of(GameInfo info, Position start, List<Move> moves) {
        OpeningPlay play = info.opening();
        // Some formats list only the offers that were removed.
        Stream<Move> kept =
                moves.stream().skip(OpeningRules.UP_TO_THE_FIFTH - 1).limit(1);
        List<Point> offers = play.offers().isEmpty()
                ? List.of()
                : Stream.concat(
                                play.offers().stream(),
                                kept.filter(Point.class::isInstance).map(Point.class::cast))
                        .distinct()
                        .toList();
        OpeningRule rule = OpeningRule.find(play.rule());
        OpeningHistory history = rule == null || start.stoneCount() > 0
                ? OpeningHistory.NONE
                : OpeningHistory.of(rule, play.swaps(), offers.size(), OpeningRules.addsTwo(info), moves.size());
        return new OpeningStory(info, history, offers);
    }

    public static OpeningStory of(Chapter chapter) {
        NodePath opening = NodePath.ROOT;
        for (Node node = chapter.root();
                node.childCount() > 0 && opening.depth() <= OpeningRules.UP_TO_THE_FIFTH;
                node = node.child(0)) {
            opening = opening.child(0);
        }
        return of(chapter.info(), chapter.start(), chapter.root().movesAlong(opening));
    }

    public OpeningHistory history() {
        return history;
    }

    /** The fifth moves that were offered, with the one that was kept; none if the record does not tell. */
    public List<Point> offers() {
        return offers;
    }

    /** What happened with a ply of the main line and before the next; empty if there is nothing to tell. */
    public String at(int ply) {
        List<String> parts = new ArrayList<>();
        if (history.turns().isEmpty()) {
            if (ply == OpeningRules.UP_TO_THE_FIFTH && !offers.isEmpty()) {
                parts.add(TEXT.get("story.offered", Notation.spaced(offers)));
            }
            if (info.opening().swaps().contains(ply)) {
                parts.add(TEXT.get("story.swapped"));
            }
        }
        history.turns().stream()
                .filter(turn -> turn.stones() + (turn.kind() == Stage.Kind.OFFER ? 1 : 0) == ply)
                .filter(turn ->
                        !offers.isEmpty() || turn.kind() == Stage.Kind.STONE || turn.kind() == Stage.Kind.CHOICE)
                .forEach(turn -> parts.add(wordsOf(turn)));
        return parts.stream().collect(Words.sentences());
    }

    /** The player's name, or else the place at the board. */
    String nameOf(Seat seat) {
        String name = ReviewWords.nameOf(info, history.sideOf(seat));
        return name.isEmpty() ? TEXT.get("seat." + Ids.of(seat)) : name;
    }

    private String wordsOf(OpeningHistory.Turn turn) {
        Action.Option option = turn.option();
        String key = option == null ? Ids.of(turn.kind()) : Ids.of(option);
        boolean swapped = option != null && info.opening().swaps().contains(turn.stones());
        return TEXT.get(
                "story." + key + (swapped && TEXT.has("story." + key + ".swapped") ? ".swapped" : ""),
                nameOf(turn.seat()),
                offers.size(),
                Notation.spaced(offers));
    }
}
