package fivefold.prover.atlas;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Node;
import fivefold.game.symmetry.RunningKey;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasEntry;
import fivefold.study.atlas.AtlasMove;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasProofs;
import fivefold.study.atlas.AtlasStorage;
import fivefold.study.atlas.AtlasVerdict;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of the atlas's graphs, in memory while it grows. It begins at an empty board, and at first has only the openings' moves. */
final class AtlasGraph {
    private static final AtlasVerdict UNKNOWN = new AtlasVerdict(AtlasVerdict.WHOLE / 2, 0);

    private final AtlasStorage storage;
    private final Map<Long, AtlasEntry> stored;
    private final Map<Long, Node> newProofs = new HashMap<>();
    private final Position board;
    private final AtlasNode root;
    private Map<Long, AtlasNode> nodes = new LinkedHashMap<>();

    AtlasGraph(AtlasStorage storage, Position board) {
        this.board = board;
        this.storage = storage;
        this.stored = new HashMap<>(storage.readAll());
        RunningKey empty = RunningKey.of(board);
        this.root = new AtlasNode(empty.key().value(), 0, UNKNOWN);
        nodes.put(root.key, root);
        load(root, empty);
        stored.keySet().retainAll(nodes.keySet());
        backUp();
    }

    Collection<AtlasNode> nodes() {
        return nodes.values();
    }

    List<AtlasNode> withStones(int stones) {
        return nodes.values().stream().filter(node -> node.stones == stones).toList();
    }

    @Nullable
    AtlasNode nodeAt(Position position) {
        return nodes.get(position.key().value());
    }

    /** Its verdict means nothing until it has moves. */
    AtlasNode add(List<? extends Move> opening) {
        AtlasNode node = root;
        Position position = board;
        for (Move move : opening) {
            node.complete = true;
            node = addMove(node, RunningKey.of(position), (Point) move, UNKNOWN);
            position = position.play(move);
        }
        return node;
    }

    /** Returns the position that the move leads to. One that the atlas has already keeps its verdict. */
    AtlasNode addMove(AtlasNode node, RunningKey position, Point move, AtlasVerdict verdict) {
        AtlasNode child = nodeAfter(node, position, move, verdict);
        node.listLast((Point) position.canonical(move), child);
        return child;
    }

    /**
     * Takes what a search found of a position. Its line goes in as far as it rests on so much support, or up to a position
     * that a longer search has valued.
     */
    void addLine(AtlasNode searched, Position position, List<Point> line, AtlasVerdict verdict, int leastSupport) {
        AtlasNode node = searched;
        RunningKey key = RunningKey.of(position);
        AtlasVerdict found = verdict;
        node.revise(found);
        for (Point move : line) {
            found = new AtlasVerdict(found.value(), AtlasNode.supportAfterAMove(found.support()));
            if (found.support() < leastSupport && !node.equals(searched)) {
                return;
            }
            node = addMove(node, key, move, UNKNOWN);
            if (node.outlasts(found.support())) {
                return;
            }
            node.revise(found);
            key = key.after(move);
        }
    }

    /** The proof takes the place of the position's moves. */
    void addProof(AtlasNode lost, Position position, Node proof) {
        lost.forgetMoves();
        addRestOfProof(lost, position, proof);
    }

    /** Takes the lines of a proof that the position's listed moves do not hold. Those moves stay. */
    void addRestOfProof(AtlasNode lost, Position position, Node proof) {
        lost.provenLost(Math.toIntExact(proof.movesBelow()));
        newProofs.put(lost.key, proof.seenUnder(position.canonicalSymmetry(), position.size()));
    }

    /** Takes a proof that begins with the winner's move. */
    void addWin(AtlasNode won, Position position, Node proof) {
        Node first = proof.child(0);
        Point move = (Point) requireNonNull(first.move());
        RunningKey key = RunningKey.of(position);
        AtlasNode lost = nodeAfter(won, key, move, UNKNOWN);
        won.listFirst((Point) key.canonical(move), lost);
        addProof(lost, position.play(move), Node.EMPTY_ROOT.withChildren(first.children()));
    }

    /** For right after {@link #backUp}, which finds the way to each node. */
    Position positionOf(AtlasNode node) {
        AtlasNode parent = node.parent;
        if (parent == null) {
            return board;
        }
        Position before = positionOf(parent);
        return before.play(parent.moveTo(node, RunningKey.of(before)));
    }

    /** The node as a reader of the atlas would find it. For right after {@link #backUp}. */
    AtlasPosition read(AtlasNode node) {
        Position position = positionOf(node);
        RunningKey key = RunningKey.of(position);
        List<AtlasMove> moves = node.children()
                .map(child -> new AtlasMove(node.moveTo(child, key), child.verdict()))
                .toList();
        return new AtlasPosition(position, node.verdict(), moves);
    }

    /** Each of a position's moves with its proof. It saves first, since proofs are kept in the storage alone. */
    List<Node> provenLinesFrom(Position position) {
        backUp();
        save();
        Atlas atlas = new Atlas(storage);
        return AtlasProofs.in(atlas).linesFrom(requireNonNull(atlas.at(position)));
    }

    /** Brings every verdict up to date, and lets go of the positions that proofs and longer searches have replaced. */
    void backUp() {
        Map<Long, AtlasNode> reached = new LinkedHashMap<>();
        backUp(root, reached);
        nodes = reached;
    }

    /** For right after {@link #backUp}. */
    void save() {
        Map<Long, AtlasEntry> changed = new HashMap<>();
        for (AtlasNode node : root.isLeaf() ? List.<AtlasNode>of() : nodes.values()) {
            AtlasEntry entry = node.entry();
            if (!entry.equals(stored.get(node.key))) {
                changed.put(node.key, entry);
            }
        }
        Set<Long> dropped = new HashSet<>(newProofs.keySet());
        stored.keySet().stream().filter(key -> !nodes.containsKey(key)).forEach(dropped::add);
        dropped.removeIf(nodes::containsKey);
        storage.write(changed, newProofs, dropped);
        stored.putAll(changed);
        dropped.forEach(stored::remove);
        newProofs.clear();
    }

    private AtlasNode nodeAfter(AtlasNode node, RunningKey position, Point move, AtlasVerdict ifNew) {
        return nodes.computeIfAbsent(
                position.after(move).key().value(), key -> new AtlasNode(key, node.stones + 1, ifNew));
    }

    private static void backUp(AtlasNode node, Map<Long, AtlasNode> reached) {
        reached.put(node.key, node);
        node.children().forEach(child -> {
            if (!reached.containsKey(child.key)) {
                child.parent = node;
                backUp(child, reached);
            }
        });
        node.backUp();
    }

    private void load(AtlasNode node, RunningKey position) {
        AtlasEntry entry = stored.get(node.key);
        if (entry == null) {
            return;
        }
        node.complete = entry.complete();
        node.proofTries = entry.proofTries();
        for (Point name : entry.moves()) {
            Point move = (Point) position.seen(name);
            RunningKey after = position.after(move);
            AtlasEntry next = stored.get(after.key().value());
            if (next != null) {
                boolean isNew = !nodes.containsKey(after.key().value());
                AtlasNode child = addMove(node, position, move, next.verdict());
                if (isNew) {
                    load(child, after);
                }
            }
        }
    }
}
