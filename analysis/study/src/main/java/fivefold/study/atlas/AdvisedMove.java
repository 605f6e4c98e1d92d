package fivefold.study.atlas;

import fivefold.game.Point;

/**
 * A move, and what it is worth under an opening rule.
 *
 * @param offers the number of fifth moves that the verdict on a fourth move rests on; 0 for any other move
 * @param recommended whether it is one to play, or to offer
 */
public record AdvisedMove(Point move, AtlasVerdict verdict, int offers, boolean recommended) {}
