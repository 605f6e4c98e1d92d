package fivefold.plugins;

import fivefold.engine.Engine;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.text.Messages;
import fivefold.records.RecordFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;
import org.osgi.util.tracker.ServiceTrackerCustomizer;

/** The published services of one type: Fivefold's own as they are, and a plug-in's behind its guard. */
final class Services<T> implements ServiceTrackerCustomizer<T, Services.Offer<T>> {
    private static final Messages TEXT = Messages.of(Services.class);

    private final BundleContext context;
    private final Kind<T> kind;
    private final Installer installer;
    private final Runnable changed;
    private final List<Offer<T>> offers = new CopyOnWriteArrayList<>();

    /** An extension point. */
    record Kind<T>(Class<T> type, Function<T, String> id, Function<T, String> words, BiFunction<T, Guard, T> guarded) {
        static final Kind<Engine> ENGINE = new Kind<>(
                Engine.class, Engine::id, engine -> TEXT.get("offer.engine", engine.name()), GuardedEngine::new);
        static final Kind<RecordFormat> FORMAT = new Kind<>(
                RecordFormat.class,
                RecordFormat::id,
                format -> TEXT.get("offer.format", format.name()),
                GuardedFormat::new);
        static final Kind<BoardOverlay> OVERLAY = new Kind<>(
                BoardOverlay.class,
                BoardOverlay::id,
                overlay -> TEXT.get("offer.overlay", overlay.title()),
                GuardedOverlay::new);
    }

    /** @param guard null for one of Fivefold's own */
    record Offer<T>(T service, @Nullable Guard guard) {}

    Services(BundleContext context, Kind<T> kind, Installer installer, Runnable changed) {
        this.context = context;
        this.kind = kind;
        this.installer = installer;
        this.changed = changed;
    }

    void open() {
        new ServiceTracker<>(context, kind.type, this).open();
    }

    List<T> all() {
        return offers.stream()
                .filter(offer -> offer.guard == null || installer.offers(offer.guard))
                .map(Offer::service)
                .toList();
    }

    Stream<String> describe(Guard guard) {
        return offers.stream()
                .filter(offer -> guard.equals(offer.guard))
                .map(Offer::service)
                .map(kind.words);
    }

    @Override
    public @Nullable Offer<T> addingService(ServiceReference<T> reference) {
        Guard guard = installer.guardOf(reference.getBundle());
        T service = context.getService(reference);
        Offer<T> offer = guard != null ? guarded(service, guard) : service == null ? null : new Offer<>(service, null);
        if (offer != null) {
            offers.add(offer);
            changed.run();
        }
        return offer;
    }

    @Override
    public void modifiedService(ServiceReference<T> reference, Offer<T> offer) {}

    @Override
    public void removedService(ServiceReference<T> reference, Offer<T> offer) {
        offers.remove(offer);
        changed.run();
    }

    private @Nullable Offer<T> guarded(@Nullable T service, Guard guard) {
        try {
            if (service == null) {
                throw guard.fail(TEXT.get("noService", kind.type.getSimpleName()), null);
            }
            T guarded = kind.guarded.apply(service, guard);
            String id = kind.id.apply(guarded);
            if (id.isBlank() || all().stream().map(kind.id).anyMatch(id::equalsIgnoreCase)) {
                throw guard.fail(TEXT.get("idTaken", id), null);
            }
            return new Offer<>(guarded, guard);
        } catch (Guard.Closed closed) {
            return null;
        }
    }
}
