package fivefold.prover.verify;

import fivefold.engine.solver.KnownWins;
import fivefold.engine.solver.Refuter;
import fivefold.engine.solver.Strategy;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.symmetry.RunningKey;
import fivefold.prover.replay.CountingBoard;
import fivefold.prover.replay.ThreatReplay;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries threats against those defences of one position that the tree does not go on from. The solver only suggests
 * wins, and each counts once it has been replayed. The check ends at the first defence that holds, so that a hole shows
 * at once.
 */
final class DefenceCheck {
    /** Many times what the prover spends, so that its leaves pass. */
    private static final long NODES_A_DEFENCE = 400_000;

    private static final long NODES_A_TURN = 100_000;
    private static final double FAR_LESS_LIKELY = 0.1;

    private final Position position;
    private final RunningKey key;
    private final Side defender;
    private final TreeIndex tree;
    private final BooleanSupplier stop;
    private final CountingBoard board;
    private final ThreatReplay replay;

    private @Nullable KnownWins known;
    private double firstShare;
    private @Nullable Refuter refuter;

    DefenceCheck(Position position, TreeIndex tree, BooleanSupplier stop) {
        this.position = position;
        this.key = RunningKey.of(position);
        this.defender = position.toMove();
        this.tree = tree;
        this.stop = stop;
        this.board = new CountingBoard(position);
        this.replay = new ThreatReplay(board, defender.opponent());
    }

    /** The plies in which the side to move wins by threats; 0 if no such win is found. */
    static int pliesOfThreats(Position position, BooleanSupplier stop) {
        Strategy win = new Refuter(position.play(Move.PASS), stop).search(Move.PASS, NODES_A_DEFENCE);
        return win == null
                ? 0
                : new ThreatReplay(new CountingBoard(position), position.toMove()).plies(win, ThreatReplay.Effort.FULL);
    }

    /** Goes on from an earlier coverage, if there is one. */
    Coverage run(@Nullable Coverage earlier) {
        if (board.canMakeFive(defender)) {
            return new Coverage(Coverage.DEFENDER_WINS, List.of());
        }
        Coverage before = earlier != null ? earlier : listDefences();
        Set<Move> inTree = tree.continuations(key).stream()
                .map(node -> key.canonical(node.move()))
                .collect(Collectors.toSet());
        int longest = before.plies();
        boolean held = false;
        List<Coverage.Entry> entries = new ArrayList<>();
        for (Coverage.Entry entry : before.entries()) {
            Move move = key.seen(entry.move());
            if (held || entry.plies() != Coverage.UNTRIED || mustWait(entry) || tree.isContinued(key.after(move))) {
                entries.add(entry);
                continue;
            }
            firstShare = Math.max(firstShare, entry.share());
            int plies = pliesAfter(move);
            held = plies == 0;
            if (held || inTree.contains(entry.move())) {
                entries.add(entry.with(held ? Coverage.HOLDS : plies));
            } else {
                longest = Math.max(longest, plies);
            }
        }
        boolean heldFirst = held && before.entries().stream().noneMatch(entry -> entry.plies() == Coverage.HOLDS);
        return heldFirst && pliesOfThreats(position, stop) > 0
                ? new Coverage(Coverage.DEFENDER_WINS, List.of())
                : new Coverage(longest, entries);
    }

    /** Other positions have likelier defences than this one, which counts once the check has become long. */
    private boolean mustWait(Coverage.Entry entry) {
        return stop.getAsBoolean()
                || (refuter != null && refuter.nodes() > NODES_A_TURN && entry.share() < firstShare * FAR_LESS_LIKELY);
    }

    /** Every legal move but those that ignore a win by fours. */
    private Coverage listDefences() {
        ThreatReplay.Threatened threat = replay.threatened();
        List<Move> moves = (threat == null
                        ? Stream.<Move>concat(position.freePoints().stream(), Stream.of(Move.PASS))
                        : threat.defences().stream().map(Move.class::cast))
                .filter(move ->
                        board.allows(move, defender) || position.stoneCount() == position.size() * position.size())
                .map(move -> key.seen(key.canonical(move)))
                .distinct()
                .toList();
        List<Refuter.Defence> ranked = moves.size() > 1
                ? refuter().ranked(moves)
                : moves.stream().map(move -> new Refuter.Defence(move, 1)).toList();
        return new Coverage(
                threat == null ? 0 : threat.plies(),
                ranked.stream()
                        .map(defence -> new Coverage.Entry(
                                key.canonical(defence.move()), (float) defence.share(), Coverage.UNTRIED))
                        .toList());
    }

    /** A win that the solver has just found may be large, so its replay goes on for longer. */
    private int pliesAfter(Move defence) {
        if (known == null) {
            known = new KnownWins(refuter());
        }
        AtomicInteger plies = new AtomicInteger();
        KnownWins.Found found = known.against(defence, win -> {
            plies.set(pliesBy(win, defence, ThreatReplay.Effort.BRIEF));
            return plies.get() > 0;
        });
        found = found != null ? found : known.search(defence, NODES_A_DEFENCE);
        return found != null && found.isNew() ? pliesBy(found.win(), defence, ThreatReplay.Effort.FULL) : plies.get();
    }

    private int pliesBy(Strategy win, Move defence, ThreatReplay.Effort effort) {
        return board.after(defence, defender, () -> replay.plies(win, effort));
    }

    /** It is dear to make, and after a four that the tree blocks it is not needed. */
    private Refuter refuter() {
        if (refuter == null) {
            refuter = new Refuter(position, stop);
        }
        return refuter;
    }
}
