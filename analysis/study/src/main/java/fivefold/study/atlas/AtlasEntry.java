package fivefold.study.atlas;

import fivefold.game.Point;
import fivefold.game.symmetry.RunningKey;
import java.util.List;

/**
 * What is stored of one position. A move has no value of its own: it is worth what the position that it leads to is.
 *
 * @param moves by their {@linkplain RunningKey#canonical canonical} names, in the order in which they were found
 * @param complete whether no other move is worth adding
 * @param proofTries how often the prover has run out of time here
 */
public record AtlasEntry(AtlasVerdict verdict, List<Point> moves, boolean complete, int proofTries) {}
