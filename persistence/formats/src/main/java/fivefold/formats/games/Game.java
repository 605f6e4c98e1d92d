package fivefold.formats.games;

import fivefold.formats.tree.Refusals;
import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game as it is read. It stops before the first move that cannot be played, and a warning says so. */
public final class Game {
    private final Games games;
    private final Supplier<String> place;
    private final BitSet taken = new BitSet();
    private final List<Move> moves = new ArrayList<>();
    private final Map<Integer, StringBuilder> comments = new HashMap<>();
    private final Map<GameInfo.Tag, String> tags = new EnumMap<>(GameInfo.Tag.class);
    private final Map<String, String> extras = new LinkedHashMap<>();
    private Position start;
    private boolean ruleAssumed = true;
    private String title = "";
    private @Nullable Result result;
    private OpeningPlay opening = OpeningPlay.NONE;
    private String unplayable = "";
    private boolean onOccupied;
    private int leftOut;

    Game(Games games, Position start, Supplier<String> place) {
        this.games = games;
        this.start = start;
        this.place = place;
        if (start.stoneCount() > 0) {
            Stream.of(Side.values())
                    .flatMap(side -> start.stones(side).stream())
                    .forEach(this::take);
        }
    }

    public void play(Move move) throws RecordException {
        if (leftOut == 0 && (!(move instanceof Point point) || (point.isOn(start.size()) && take(point)))) {
            games.countMove();
            moves.add(move);
        } else {
            leaveOut(move.toString(), move instanceof Point point && point.isOn(start.size()));
        }
    }

    /**
     * Plays a point that is counted from 0 at the top left.
     *
     * @param written how the file spells it, should it be off the board
     */
    public void playFromTop(int x, int y, String written) throws RecordException {
        int size = start.size();
        if (x >= 0 && x < size && y >= 0 && y < size) {
            play(Point.of(x, size - 1 - y));
        } else {
            leaveOut(Games.TEXT.get("unplayable.numbers", Line.excerpt(written)), false);
        }
    }

    /** The moves played so far. */
    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    /** How the board says that the game ended, if it does. */
    public @Nullable Result resultOnBoard() {
        Outcome outcome = start.play(moves).outcome();
        return outcome == null ? null : outcome.result();
    }

    /** Adds a line to the comment on the last move. */
    public void comment(String text) {
        comment(moves.size(), text);
    }

    /** Adds a line to the comment on the game as a whole. */
    public void introduce(String text) {
        comment(0, text);
    }

    /** The rule that the file names. */
    public void rule(Rule rule) {
        start = rule == start.rule() ? start : start.withRule(rule);
        ruleAssumed = false;
    }

    public void title(String text) {
        title = text;
    }

    public void tag(GameInfo.Tag tag, String text) {
        boolean isDate = tag == GameInfo.Tag.DATE && !text.isEmpty();
        tags.put(tag, isDate ? games.date(text, place) : text);
    }

    public void result(@Nullable Result recorded) {
        result = recorded;
    }

    /** The opening rule, the swaps, and the fifth moves that were offered besides the one that was played. */
    public void opening(String rule, List<Integer> swaps, List<Point> rejected) {
        List<Point> offers = List.of();
        if (!rejected.isEmpty()) {
            Stream<Point> played =
                    moves.size() > 4 && moves.get(4) instanceof Point fifth ? Stream.of(fifth) : Stream.empty();
            offers = Stream.concat(played, rejected.stream()).distinct().toList();
        }
        opening = new OpeningPlay(rule, swaps, offers);
    }

    /** Keeps a field that the model has no place for, under a key that begins with the format's id and a colon. */
    public void keep(String key, String value) {
        if (!value.isEmpty()) {
            extras.put(key, value);
        }
    }

    /** Hands the game over, and counts the moves left out as skipped. */
    public void finish() throws RecordException {
        games.sink().skipped(leftOut);
        finishAsForfeited();
    }

    /** As {@link #finish}, for formats in which an illegal move ends the game: what follows is no part of it. */
    public void finishAsForfeited() throws RecordException {
        if (leftOut > 0) {
            games.sink()
                    .warn(Games.TEXT.get(
                            "unplayable", place.get(), moves.size() + 1, unplayable, onOccupied ? 1 : 0, leftOut - 1));
        }
        requireFits(title);
        for (String text : tags.values()) {
            requireFits(text);
        }
        GameInfo info = new GameInfo(tags, result, opening);
        games.sink()
                .accept(Study.of(new Chapter(
                        title,
                        start,
                        ruleAssumed,
                        info.equals(GameInfo.NONE) ? GameInfo.NONE : info,
                        tree(),
                        extras.isEmpty() ? Extras.NONE : new Extras(extras))));
    }

    private void comment(int ply, String text) {
        if (!text.isEmpty()) {
            StringBuilder comment = comments.computeIfAbsent(ply, first -> new StringBuilder());
            comment.append(comment.isEmpty() ? "" : "\n").append(text);
        }
    }

    private Node tree() throws RecordException {
        List<Node> rest = List.of();
        for (int ply = moves.size(); ply >= 0; ply--) {
            StringBuilder comment = comments.isEmpty() ? null : comments.get(ply);
            Notes notes = comment == null ? Notes.NONE : Notes.NONE.withComment(requireFits(comment.toString()));
            rest = List.of(Node.of(ply == 0 ? Move.PASS : moves.get(ply - 1), notes, rest));
        }
        return rest.get(0);
    }

    private String requireFits(String text) throws RecordException {
        if (!Limits.fitsComment(text)) {
            throw Refusals.textTooLong(place.get());
        }
        return text;
    }

    private void leaveOut(String move, boolean occupied) throws RecordException {
        games.countMove();
        if (leftOut++ == 0) {
            unplayable = move;
            onOccupied = occupied;
        }
    }

    /** False if the point was taken already. */
    private boolean take(Point point) {
        int index = point.column() * Position.MAX_SIZE + point.row();
        boolean free = !taken.get(index);
        taken.set(index);
        return free;
    }
}
