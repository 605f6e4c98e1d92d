package fivefold.prover.verify;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.symmetry.RunningKey;
import fivefold.game.symmetry.Symmetries;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The nodes of a chapter by their positions, so that a line that is stored turned or in another order is found. */
final class TreeIndex {
    private static final int NONE = -1;
    private static final int NODES_A_CHECK = 1 << 14;

    private final Position start;

    // For each node, in preorder.
    private final Node[] nodes;
    private final long[] keys;
    private final int[] parents;
    private final Symmetry[] views;
    private final BitSet whiteToMove = new BitSet();

    /** Chains of the nodes whose keys have the same low bits, last first. */
    private final int[] chains;

    private final int[] nextInChain;
    private final int branchStart;
    private final long branchEnd;
    private int count;

    private record Pending(Node node, int parent, RunningKey keyBefore, Side mover) {}

    /** Lines within the branch are preferred. After a stop it lacks nodes. */
    TreeIndex(Chapter chapter, NodePath branch, BooleanSupplier stop) {
        start = chapter.start();
        int size = (int) chapter.root().movesBelow() + 1;
        nodes = new Node[size];
        keys = new long[size];
        parents = new int[size];
        views = new Symmetry[size];
        nextInChain = new int[size];
        chains = new int[Integer.highestOneBit(size)];
        Arrays.fill(chains, NONE);
        branchStart = numberOf(chapter.root(), branch);
        branchEnd = branchStart + chapter.root().at(branch).movesBelow();

        Deque<Pending> pending = new ArrayDeque<>();
        add(chapter.root(), NONE, RunningKey.of(start), start.toMove(), pending);
        while (!pending.isEmpty() && (count % NODES_A_CHECK != 0 || !stop.getAsBoolean())) {
            Pending next = pending.pop();
            add(next.node, next.parent, next.keyBefore.after(next.node.move()), next.mover.opponent(), pending);
        }
    }

    /** The keys of the positions in which a side is to move. */
    LongStream keysWithTurn(Side side) {
        return IntStream.range(0, count)
                .filter(node -> whiteToMove.get(node) == (side == Side.WHITE))
                .mapToLong(node -> keys[node]);
    }

    /** Whether the tree has a move in this position. */
    boolean isContinued(RunningKey position) {
        int node = best(position.key().value());
        return node != NONE && nodes[node].childCount() > 0;
    }

    /** The moves that the tree has in this position, as they are seen from it. Of symmetric ones, it is the first. */
    List<Node> continuations(RunningKey position) {
        long key = position.key().value();
        List<Node> found = new ArrayList<>();
        Set<Move> taken = new HashSet<>();
        int best = best(key);
        if (best != NONE) {
            addChildren(best, position, taken, found);
        }
        for (int node = chains[slotOf(key)]; node != NONE; node = nextInChain[node]) {
            if (keys[node] == key && node != best) {
                addChildren(node, position, taken, found);
            }
        }
        return found;
    }

    /** The stored moves to a position that the tree has. */
    List<Move> lineTo(long key) {
        List<Move> line = new ArrayList<>();
        for (int node = best(key); parents[node] != NONE; node = parents[node]) {
            line.add(nodes[node].move());
        }
        Collections.reverse(line);
        return line;
    }

    Position positionOf(long key) {
        return start.play(lineTo(key));
    }

    /** The stored line, and then a move that is given by its canonical name. */
    List<Move> lineTo(long key, Move canonical) {
        List<Move> line = lineTo(key);
        RunningKey position = RunningKey.of(start.play(line));
        line.add(continuations(position).stream()
                .map(Node::move)
                .filter(move -> position.canonical(move).equals(canonical))
                .findFirst()
                .orElseGet(() -> position.seen(canonical)));
        return line;
    }

    private void addChildren(int node, RunningKey position, Set<Move> taken, List<Node> found) {
        Symmetry turn = Symmetries.compose(views[node], position.view().inverse());
        for (Node stored : nodes[node].children()) {
            Node child = stored.seenUnder(turn, start.size());
            if (taken.add(position.canonical(child.move()))) {
                found.add(child);
            }
        }
    }

    /** The first node for a key that has moves, within the branch if it can be. */
    private int best(long key) {
        int best = NONE;
        for (int node = chains[slotOf(key)]; node != NONE; node = nextInChain[node]) {
            best = keys[node] == key && (best == NONE || rank(node) >= rank(best)) ? node : best;
        }
        return best;
    }

    private int rank(int node) {
        return (nodes[node].childCount() > 0 ? 2 : 0) + (node >= branchStart && node <= branchEnd ? 1 : 0);
    }

    private void add(Node node, int parent, RunningKey position, Side toMove, Deque<Pending> pending) {
        int number = count++;
        nodes[number] = node;
        keys[number] = position.key().value();
        parents[number] = parent;
        views[number] = position.view();
        whiteToMove.set(number, toMove == Side.WHITE);
        nextInChain[number] = chains[slotOf(keys[number])];
        chains[slotOf(keys[number])] = number;
        for (int index = node.childCount() - 1; index >= 0; index--) {
            pending.push(new Pending(node.child(index), number, position, toMove));
        }
    }

    private int slotOf(long key) {
        return (int) key & (chains.length - 1);
    }

    private static int numberOf(Node root, NodePath path) {
        long number = 0;
        Node node = root;
        for (int step : path.indices()) {
            for (int index = 0; index < step; index++) {
                number += 1 + node.child(index).movesBelow();
            }
            number++;
            node = node.child(step);
        }
        return (int) number;
    }
}
