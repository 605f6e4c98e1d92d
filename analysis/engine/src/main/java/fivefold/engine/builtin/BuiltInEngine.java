package fivefold.engine.builtin;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.study.review.Claims;
import org.osgi.service.component.annotations.Component;

/** Fivefold's own engine: an alpha-beta search over threats, for every rule and board size. */
@Component(service = Engine.class)
public final class BuiltInEngine implements Engine {
    private static final int TABLE_MEGABYTES = 32;

    @Override
    public String id() {
        return DEFAULT_ID;
    }

    @Override
    public String name() {
        return Claims.OWN_ENGINE;
    }

    @Override
    public EngineSession open() {
        return open(TABLE_MEGABYTES);
    }

    @Override
    public EngineSession open(int megabytes) {
        return new BuiltInSession(megabytes);
    }
}
