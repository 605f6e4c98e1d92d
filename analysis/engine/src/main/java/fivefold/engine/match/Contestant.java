package fivefold.engine.match;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;

/**
 * An engine and the terms on which it plays.
 *
 * @param request the limits of each move
 * @param megabytes its memory, or 0 for the engine's own choice
 */
public record Contestant(String name, Engine engine, Request request, int megabytes) {
    EngineSession open() {
        return megabytes > 0 ? engine.open(megabytes) : engine.open();
    }
}
