package fivefold.engine;

import fivefold.game.Position;
import fivefold.game.study.Evaluation;

/**
 * An evaluation together with the position that it is for, so that it can never be shown on another.
 *
 * @param position the one that the engine was asked about
 * @param evaluation scored for the side to move there; every variation must be playable from it
 */
public record Analysis(Position position, Evaluation evaluation) {}
