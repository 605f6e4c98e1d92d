package fivefold.prover.replay;

import fivefold.game.Side;

/**
 * Plays out a win by fours, and notes in a {@link DefenceZone} where one more stone of the defender's could spoil it: on a
 * point of the chain, or where it would let the defender make a four, alone or with the blocks. If the chain rests on
 * one of Renju's bans, that could be anywhere.
 */
final class FourReplay {
    /** Short wins come first, since they have the smallest zones. */
    private static final int[] OWN_FOURS = {0, 1, 3, 30};

    private final CountingBoard board;
    private final Side attacker;
    private final Side defender;
    private final DefenceZone zone;
    private int triesLeft;

    FourReplay(CountingBoard board, Side attacker, DefenceZone zone) {
        this.board = board;
        this.attacker = attacker;
        this.defender = attacker.opponent();
        this.zone = zone;
    }

    /**
     * The plies to the five with the attacker to move, or 0 if no win is shown.
     *
     * @param tries how many fours may be tried besides the chain's
     */
    int plies(int[] chain, int tries) {
        triesLeft = tries;
        int plies = 0;
        for (int round = 0; round < OWN_FOURS.length && plies == 0; round++) {
            plies = attack(chain, 0, OWN_FOURS[round]);
        }
        return plies;
    }

    private int attack(int[] chain, int next, int ownFours) {
        int four = board.fourOf(attacker);
        if (four >= 0) {
            for (int stopper : board.stoppersOf(four)) {
                zone.add(stopper);
            }
            return 1;
        }
        int plies = next < chain.length ? play(chain[next], chain, next + 1, ownFours) : 0;
        if (plies == 0 && ownFours > 0) {
            int[] choices = choices();
            for (int index = 0; index < choices.length && plies == 0 && triesLeft-- > 0; index++) {
                plies = play(choices[index], chain, next, ownFours - 1);
            }
        }
        return plies;
    }

    private int[] choices() {
        int mark = zone.mark();
        int threat = board.fourOf(defender);
        if (threat >= 0) {
            return board.stoppersOf(threat);
        }
        board.forEachFourPoint(attacker, zone::add);
        return zone.takeSince(mark, board.cells());
    }

    private int play(int cell, int[] chain, int next, int ownFours) {
        if (!board.isFree(cell) || board.forbids(cell, attacker)) {
            return 0;
        }
        int mark = zone.mark();
        zone.add(cell);
        board.forEachFourPoint(defender, zone::add);
        if (board.isAllowedInDoubt(cell, attacker)) {
            zone.addEverywhere();
        }
        board.put(cell, attacker);
        int four = board.fourOf(defender) >= 0 ? -1 : board.fourOf(attacker);
        int plies = four < 0 ? 0 : block(four, chain, next, ownFours);
        board.remove(cell);
        if (plies == 0) {
            zone.backTo(mark);
        }
        return plies;
    }

    /** The plies from the four on, against the longest of the blocks. */
    private int block(int four, int[] chain, int next, int ownFours) {
        int longest = 1;
        for (int stopper : board.stoppersOf(four)) {
            zone.add(stopper);
            if (board.forbids(stopper, defender)) {
                zone.addEverywhere();
                continue;
            }
            board.put(stopper, defender);
            int plies = attack(chain, next, ownFours);
            board.remove(stopper);
            if (plies == 0) {
                return 0;
            }
            longest = Math.max(longest, plies);
        }
        return 2 + longest;
    }
}
