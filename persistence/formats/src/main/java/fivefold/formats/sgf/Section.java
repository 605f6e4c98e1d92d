package fivefold.formats.sgf;

import fivefold.formats.tree.TreeBuilder;
import fivefold.formats.tree.Unplayable;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.records.files.SharedNotes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The moves that follow one set-up. A chapter has no set-up but its first, so a game may need several. */
final class Section {

    private final int size;
    private final Unplayable unplayable;
    private final Map<Point, Side> stones = new HashMap<>();

    /** Those of the root and of each move of the line; null where a node has had no property. */
    private final List<@Nullable NodeDraft> drafts =
            new ArrayList<>(Collections.<@Nullable NodeDraft>singletonList(null));

    private final SharedNotes shared = new SharedNotes();

    private @Nullable TreeBuilder tree;
    private @Nullable Side first;
    private Node root = Node.EMPTY_ROOT;

    Section(int size, Unplayable unplayable) {
        this.size = size;
        this.unplayable = unplayable;
    }

    int depth() {
        return drafts.size() - 1;
    }

    boolean hasMoves() {
        return tree != null;
    }

    boolean isLeftOut() {
        return tree != null && tree.isLeftOut();
    }

    /** Whether the start is a diagram in its own right, which more stones would spoil. */
    boolean isAnnotatedSetUp() {
        NodeDraft draft = drafts.get(0);
        return !stones.isEmpty() && draft != null && draft.isAnnotated();
    }

    /** The stones after the current move. */
    Map<Point, Side> board() {
        Map<Point, Side> board = new HashMap<>(stones);
        if (tree != null && first != null) {
            Side starter = first;
            tree.forEachStone((point, ply) -> board.put(point, starter.after(ply - 1)));
        }
        return board;
    }

    void setUp(Map<Point, Side> board) {
        stones.clear();
        stones.putAll(board);
    }

    void setTurn(Side side) {
        first = side;
    }

    NodeDraft draft() {
        NodeDraft draft = drafts.get(depth());
        if (draft == null) {
            draft = new NodeDraft();
            drafts.set(depth(), draft);
        }
        return draft;
    }

    /** Whose move it is. Unless the file has said so, the side that offers the first move begins. */
    Side turn(Side offering) {
        if (first == null) {
            first = offering;
        }
        return first.after(depth());
    }

    /** With {@code labelled}, a label that the node before has on the move's point becomes the move's board text. */
    void play(Move move, boolean labelled) {
        NodeDraft before = drafts.get(depth());
        builder().enter(move, Notes.NONE);
        drafts.add(null);
        if (labelled && before != null && !isLeftOut() && move instanceof Point point) {
            String text = before.takeLabel(point);
            if (text != null) {
                draft().setBoardText(text);
            }
        }
    }

    void leaveOut(String move) {
        builder().leaveOut(move);
        drafts.add(null);
    }

    void returnTo(int length) {
        while (depth() > length) {
            NodeDraft draft = drafts.remove(depth());
            if (draft != null) {
                builder().annotate(none -> shared.of(draft.toNotes()));
            }
            builder().returnTo(depth());
        }
    }

    /** Builds the tree, and lets go of what that needed. */
    void close() {
        returnTo(0);
        NodeDraft draft = drafts.set(0, null);
        root = (tree == null ? Node.EMPTY_ROOT : tree.finish()).withNotes(draft == null ? Notes.NONE : draft.toNotes());
        tree = null;
    }

    /** Of a closed section. */
    boolean isEmpty() {
        return stones.isEmpty() && root.equals(Node.EMPTY_ROOT);
    }

    /** Of a closed section. */
    Chapter toChapter(Chapter heading) {
        return heading.withStart(start(heading.start().rule())).withRoot(root);
    }

    private Position start(Rule rule) {
        List<Point> black = stonesOf(Side.BLACK);
        List<Point> white = stonesOf(Side.WHITE);
        Side byCount = black.size() > white.size() ? Side.WHITE : Side.BLACK;
        return Position.setUp(rule, size, black, white, Objects.requireNonNullElse(first, byCount));
    }

    private List<Point> stonesOf(Side side) {
        return stones.keySet().stream()
                .filter(point -> stones.get(point) == side)
                .toList();
    }

    private TreeBuilder builder() {
        if (tree == null) {
            tree = new TreeBuilder(start(Rule.FREESTYLE), unplayable);
        }
        return tree;
    }
}
