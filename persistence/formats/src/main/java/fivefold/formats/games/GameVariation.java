package fivefold.formats.games;

import fivefold.formats.tree.Refusals;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Glyph;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A game's main line or one of its variations, as it is read. It stops before the first move that cannot be played.
 * Plies count from the start of the game.
 */
public final class GameVariation {
    private final GameDrafts games;
    private final Position start;
    private final Supplier<String> place;
    private final int firstPly;
    private final BitSet taken;
    private final List<Move> moves = new ArrayList<>();
    private final Map<Integer, StringBuilder> comments = new HashMap<>();
    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private final Map<Integer, List<GameVariation>> variations = new HashMap<>();
    private String unplayable = "";
    private boolean onOccupied;
    private int leftOut;

    GameVariation(GameDrafts games, Position start, Supplier<String> place) {
        this(games, start, place, 0, new BitSet());
        if (start.stoneCount() > 0) {
            Stream.of(Side.values())
                    .flatMap(side -> start.stones(side).stream())
                    .forEach(this::take);
        }
    }

    private GameVariation(GameDrafts games, Position start, Supplier<String> place, int firstPly, BitSet taken) {
        this.games = games;
        this.start = start;
        this.place = place;
        this.firstPly = firstPly;
        this.taken = taken;
    }

    public void play(Move move) throws RecordException {
        if (leftOut == 0 && (!(move instanceof Point point) || (point.isOn(start.size()) && take(point)))) {
            games.countMove();
            moves.add(move);
        } else {
            leaveOut(move.toString(), move instanceof Point point && point.isOn(start.size()));
        }
    }

    /** The moves played so far, without those before the branch. */
    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    /** The number of moves before the branch. */
    public int firstPly() {
        return firstPly;
    }

    /** The number of moves up to its end. */
    public int ply() {
        return firstPly + moves.size();
    }

    public Side toMove() {
        return start.toMove().after(ply());
    }

    /** Whether it has met a move that cannot be played. */
    public boolean isStopped() {
        return leftOut > 0;
    }

    /** Adds a line to the comment on the last move, or on a variation's first if there is none yet. */
    public void comment(String text) {
        comment(ply(), text);
    }

    /** Judges the last move. */
    public void judge(Glyph glyph) {
        glyphs.put(ply(), glyph);
    }

    /** Begins another way to go on after {@code ply} moves, from {@link #firstPly} to {@link #ply}. */
    public GameVariation variation(int ply, Supplier<String> where) {
        BitSet before = (BitSet) taken.clone();
        for (Move undone : moves.subList(ply - firstPly, moves.size())) {
            if (undone instanceof Point point) {
                before.clear(indexOf(point));
            }
        }
        GameVariation variation = new GameVariation(games, start, where, ply, before);
        variations.computeIfAbsent(ply, first -> new ArrayList<>()).add(variation);
        return variation;
    }

    void comment(int ply, String text) {
        if (!text.isEmpty()) {
            StringBuilder comment = comments.computeIfAbsent(ply, first -> new StringBuilder());
            comment.append(comment.isEmpty() ? "" : "\n").append(text);
        }
    }

    void leaveOut(String move, boolean occupied) throws RecordException {
        games.countMove();
        if (leftOut++ == 0) {
            unplayable = move;
            onOccupied = occupied;
        }
    }

    int leftOut() {
        return leftOut;
    }

    /** Tells the sink of the moves left out, and gives the tree. */
    Node finish() throws RecordException {
        return Node.of(Move.PASS, notesAt(0), firstMoves("unplayable"));
    }

    /** The branch's first move and the alternatives to it, each with all that follows. */
    private List<Node> firstMoves(String warning) throws RecordException {
        if (leftOut > 0) {
            games.sink()
                    .warn(GameDrafts.TEXT.get(
                            warning, place.get(), ply() + 1, unplayable, onOccupied ? 1 : 0, leftOut - 1));
        }
        List<Node> next = withVariations(List.of(), ply());
        for (int ply = ply(); ply > firstPly; ply--) {
            next = withVariations(List.of(Node.of(moves.get(ply - firstPly - 1), notesAt(ply), next)), ply - 1);
        }
        return next;
    }

    private List<Node> withVariations(List<Node> own, int ply) throws RecordException {
        if (variations.isEmpty() || !variations.containsKey(ply)) {
            return own;
        }
        List<Node> all = new ArrayList<>(own);
        for (GameVariation variation : variations.get(ply)) {
            variation.moveIntroductionToFirstMove();
            games.sink().skipped(variation.leftOut);
            all.addAll(variation.firstMoves("unplayable.variation"));
        }
        return all;
    }

    /** A variation has no node of its own for the position that it begins from. */
    private void moveIntroductionToFirstMove() {
        StringBuilder introduction = comments.remove(firstPly);
        if (introduction != null) {
            comments.merge(
                    firstPly + 1,
                    introduction,
                    (own, before) -> before.append('\n').append(own));
        }
    }

    private Notes notesAt(int ply) throws RecordException {
        StringBuilder comment = comments.isEmpty() ? null : comments.get(ply);
        Glyph glyph = glyphs.isEmpty() ? null : glyphs.get(ply);
        if (comment == null && glyph == null) {
            return Notes.NONE;
        }
        String text = comment == null ? "" : comment.toString();
        if (!Limits.fitsComment(text)) {
            throw Refusals.textTooLong(place.get());
        }
        return Notes.NONE.withComment(text).withGlyph(glyph);
    }

    /** False if the point was taken already. */
    private boolean take(Point point) {
        boolean free = !taken.get(indexOf(point));
        taken.set(indexOf(point));
        return free;
    }

    private static int indexOf(Point point) {
        return point.column() * Position.MAX_SIZE + point.row();
    }
}
