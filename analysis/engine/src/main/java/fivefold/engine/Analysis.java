package fivefold.engine;

import fivefold.game.Position;
import fivefold.game.study.Evaluation;

/** An evaluation together with the position that it is for, so that it can never be shown on another. */
public record Analysis(Position position, Evaluation evaluation) {}
