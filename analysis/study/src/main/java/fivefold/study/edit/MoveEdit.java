package fivefold.study.edit;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Edits to the moves of a tree. */
public sealed interface MoveEdit extends Edit {
    /** The same edit at another place, where each of its moves is as {@code turn} gives it. */
    MoveEdit movedTo(Cursor other, UnaryOperator<Move> turn);

    /** Plays moves from a node: stored ones are followed, and the first new one starts a variation. */
    record Play(Cursor at, List<Move> moves) implements MoveEdit {
        public Play {
            moves = List.copyOf(moves);
        }

        @Override
        public MoveEdit movedTo(Cursor other, UnaryOperator<Move> turn) {
            return new Play(other, moves.stream().map(turn).toList());
        }

        @Override
        public Snapshot applyTo(Study study) {
            Snapshot from = new Snapshot(study, at);
            Position position = from.position();
            for (Move move : moves) {
                position = position.play(move);
            }
            Node node = from.node();
            NodePath path = at.path();
            for (int played = 0; played < moves.size(); played++) {
                int stored = node.indexOf(moves.get(played));
                if (stored < 0) {
                    return branch(from.at(path), moves.subList(played, moves.size()));
                }
                node = node.child(stored);
                path = path.child(stored);
            }
            return from.at(path);
        }

        private static Snapshot branch(Snapshot from, List<Move> line) {
            Checks.requireRoomFor(from.study().moveCount() + line.size());
            List<Node> children = new ArrayList<>(from.node().children());
            children.addAll(Node.chain(line));
            Snapshot grown = from.withNode(from.node().withChildren(children));
            return grown.at(grown.chapter().root().endOfLine(from.path().child(children.size() - 1)));
        }
    }

    /** Removes a move and all that follows it. */
    record Delete(Cursor at) implements MoveEdit {
        @Override
        public MoveEdit movedTo(Cursor other, UnaryOperator<Move> turn) {
            return new Delete(other);
        }

        @Override
        public Snapshot applyTo(Study study) {
            Checks.requireMove(at);
            Snapshot parent = new Snapshot(study, at).at(at.path().parent());
            List<Node> children = new ArrayList<>(parent.node().children());
            children.remove(at.path().index());
            return parent.withNode(parent.node().withChildren(children));
        }
    }

    /**
     * Moves the line that a node is on among its alternatives, at the nearest branching at or above the node where
     * there is room to go.
     *
     * @param places negative towards the main line, positive away from it
     */
    record Reorder(Cursor at, int places) implements MoveEdit {
        @Override
        public MoveEdit movedTo(Cursor other, UnaryOperator<Move> turn) {
            return new Reorder(other, places);
        }

        @Override
        public Snapshot applyTo(Study study) {
            Snapshot from = new Snapshot(study, at);
            List<Node> parents = Trees.parentsAlong(from.chapter().root(), at.path());
            for (NodePath step = at.path(); !step.isRoot(); step = step.parent()) {
                int last = parents.get(step.depth() - 1).childCount() - 1;
                int target = (int) Math.max(0, Math.min(last, (long) step.index() + places));
                if (target != step.index()) {
                    return moved(from, step, target);
                }
            }
            return from;
        }
    }

    /** Makes the innermost variation that a node is in take the place of the line that it branches from. */
    record Promote(Cursor at) implements MoveEdit {
        @Override
        public MoveEdit movedTo(Cursor other, UnaryOperator<Move> turn) {
            return new Promote(other);
        }

        @Override
        public Snapshot applyTo(Study study) {
            NodePath start = at.path().variationStart();
            Snapshot from = new Snapshot(study, at);
            return start.isRoot() ? from : moved(from, start, 0);
        }
    }

    /** Promotes every variation on the way to a node. */
    record MakeMainLine(Cursor at) implements MoveEdit {
        @Override
        public MoveEdit movedTo(Cursor other, UnaryOperator<Move> turn) {
            return new MakeMainLine(other);
        }

        @Override
        public Snapshot applyTo(Study study) {
            Snapshot from = new Snapshot(study, at);
            Node root = Trees.withMainLine(from.chapter().root(), at.path());
            return from.withChapter(from.chapter().withRoot(root))
                    .at(NodePath.of(new int[at.path().depth()]));
        }
    }

    /** Puts a move between a node and all its continuations, whose colours therefore change. */
    record Insert(Cursor at, Move move) implements MoveEdit {
        @Override
        public MoveEdit movedTo(Cursor other, UnaryOperator<Move> turn) {
            return new Insert(other, turn.apply(move));
        }

        @Override
        public Snapshot applyTo(Study study) {
            Snapshot from = new Snapshot(study, at);
            from.position().play(move);
            Checks.requireRoomFor(study.moveCount() + 1);
            Node node = from.node();
            Checks.requireNoLaterMove(node, move::equals);
            Node inserted = Trees.withoutAnalysis(Node.of(move, Notes.NONE, node.children()));
            return from.withNode(node.withChildren(List.of(inserted)))
                    .at(at.path().child(0));
        }

        @Override
        public boolean walksTree() {
            return true;
        }
    }

    /** Plays another move in place of a node's, keeping its notes and all that follows. */
    record Change(Cursor at, Move move) implements MoveEdit {
        @Override
        public MoveEdit movedTo(Cursor other, UnaryOperator<Move> turn) {
            return new Change(other, turn.apply(move));
        }

        @Override
        public Snapshot applyTo(Study study) {
            Checks.requireMove(at);
            Snapshot from = new Snapshot(study, at);
            Node node = from.node();
            if (node.move().equals(move)) {
                return from;
            }
            Snapshot parent = from.at(at.path().parent());
            parent.position().play(move);
            if (parent.node().indexOf(move) >= 0) {
                throw new GameException(Checks.TEXT.get("refused.isVariation", move));
            }
            Checks.requireNoLaterMove(node, move::equals);
            return from.withNode(Trees.withoutAnalysis(Node.of(move, node.notes(), node.children())));
        }

        @Override
        public boolean walksTree() {
            return true;
        }
    }

    /** Gives {@code step}, a node on the way to the cursor, another place among its siblings. The cursor goes along. */
    private static Snapshot moved(Snapshot from, NodePath step, int target) {
        Snapshot parent = from.at(step.parent());
        List<Node> children = new ArrayList<>(parent.node().children());
        children.add(target, children.remove(step.index()));
        int[] indices = from.path().indices();
        indices[step.depth() - 1] = target;
        return parent.withNode(parent.node().withChildren(children)).at(NodePath.of(indices));
    }
}
