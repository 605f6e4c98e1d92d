package fivefold.training.games;

import fivefold.game.Point;

/** A move with a search's value for the side that plays it, in the network's units or as a proof. */
public record ScoredMove(Point move, int value) {}
