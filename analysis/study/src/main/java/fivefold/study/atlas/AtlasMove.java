package fivefold.study.atlas;

import fivefold.game.Point;

/** A move, and the verdict on the position that it leads to. */
public record AtlasMove(Point move, AtlasVerdict verdict) {}
