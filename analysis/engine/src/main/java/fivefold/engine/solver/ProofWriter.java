package fivefold.engine.solver;

import static java.util.Objects.requireNonNull;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.fours.FourChains;
import fivefold.game.Move;
import fivefold.game.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns what a search found into a {@link Proof} that a person would want to read: short, and played out to the five. */
final class ProofWriter {
    private final Board board;
    private final FourChains chains;
    private final ForcingMoves moves;
    private final SolverBudget budget;
    private final long nodesToShorten;
    private final IdentityHashMap<Strategy, Proof> written = new IdentityHashMap<>();

    /** {@code nodesToShorten} may be spent on each closing chain of fours. */
    ProofWriter(Board board, FourChains chains, SolverBudget budget, long nodesToShorten) {
        this.board = board;
        this.chains = chains;
        this.moves = new ForcingMoves(board, chains);
        this.budget = budget;
        this.nodesToShorten = nodesToShorten;
    }

    Proof ofChain(int[] chain) {
        return playOut(shortened(withoutIdleFours(chain)));
    }

    Proof of(Strategy won) {
        Proof proof = written.get(won);
        if (proof == null) {
            proof = won.move() == Cells.NONE ? ofChain(won.fours()) : ofThreat(won.move(), won);
            written.put(won, proof);
        }
        return proof;
    }

    private Proof ofThreat(int move, Strategy won) {
        board.play(move);
        List<Proof.Reply> defences = new ArrayList<>();
        List<Proof.Reply> delays = new ArrayList<>();
        for (int cell : won.defences()) {
            boolean four = board.threat(board.mover(), cell).isAtLeast(Threat.FOUR);
            board.play(cell);
            (four ? delays : defences)
                    .add(new Proof.Reply(Cells.toPoint(cell), of(requireNonNull(won.answerTo(cell)))));
            board.undo();
        }
        Comparator<Proof.Reply> toughestFirst =
                Comparator.comparingInt(reply -> -reply.answer().line().size());
        defences.sort(toughestFirst);
        delays.sort(toughestFirst);
        // A four that only puts the loss off would make the longest line, and the least telling.
        if (defences.isEmpty() && (delays.isEmpty() || !board.canMake(board.mover() ^ 1, Threat.FIVE))) {
            defences.add(hopelessReply(won.defences()));
        }
        defences.addAll(delays);
        board.undo();
        return new Proof(
                Cells.toPoint(move),
                defences,
                Arrays.stream(won.fours()).mapToObj(Cells::toPoint).toList());
    }

    private Proof playOut(int[] chain) {
        int attacker = board.mover();
        if (board.canMake(attacker, Threat.FIVE)) {
            return new Proof(Cells.toPoint(board.firstForcing(attacker, Threat.FIVE)), List.of(), List.of());
        }
        board.play(chain[0]);
        int[] rest = Arrays.copyOfRange(chain, 1, chain.length);
        List<Proof.Reply> replies = new ArrayList<>();
        short[] blocks = moves.blocks();
        for (int block : blocks) {
            board.play(block);
            // In Caro each block may need fours of its own.
            boolean same = board.rule() != Rule.CARO || chains.wins(rest);
            replies.add(new Proof.Reply(Cells.toPoint(block), playOut(same ? rest : anyChain())));
            board.undo();
        }
        if (replies.isEmpty()) {
            replies.add(hopelessReply(blocks));
        }
        board.undo();
        return new Proof(Cells.toPoint(chain[0]), replies, List.of());
    }

    /** Nothing helps, but the line has to go on: the defender takes the attacker's best point that it may. */
    private Proof.Reply hopelessReply(short[] listed) {
        int attacker = board.mover() ^ 1;
        int last = board.recentMove(1);
        Set<Integer> taken = IntStream.range(0, listed.length)
                .mapToObj(index -> (int) listed[index])
                .collect(Collectors.toSet());
        Integer cell = IntStream.range(0, Cells.COUNT)
                .filter(any -> board.isFree(any) && !taken.contains(any) && board.allows(any))
                .boxed()
                .max(Comparator.comparing((Integer any) -> board.threat(attacker, any))
                        .thenComparingInt(any -> -Cells.distance(any, last)))
                .orElse(null);
        if (cell == null) {
            board.pass();
            Proof answer = ofChain(anyChain());
            board.pass();
            return new Proof.Reply(Move.PASS, answer);
        }
        board.play(cell);
        Proof answer = ofChain(anyChain());
        board.undo();
        return new Proof.Reply(Cells.toPoint(cell), answer);
    }

    private int[] anyChain() {
        return requireNonNull(chains.findAny());
    }

    private int[] withoutIdleFours(int[] chain) {
        int[] kept = chain;
        for (int index = kept.length - 2; index >= 0; index--) {
            int[] fewer = Arrays.copyOf(kept, kept.length - 1);
            System.arraycopy(kept, index + 1, fewer, index, fewer.length - index);
            kept = chains.wins(fewer) ? fewer : kept;
        }
        return kept;
    }

    /** The shortest chain, if that can be settled cheaply. */
    private int[] shortened(int[] chain) {
        int start = board.ply();
        int[] shorter = budget.within(
                nodesToShorten,
                () -> IntStream.range(1, chain.length)
                        .mapToObj(fours -> chains.find(fours, true))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null));
        board.undoTo(start);
        return shorter != null ? shorter : chain;
    }
}
