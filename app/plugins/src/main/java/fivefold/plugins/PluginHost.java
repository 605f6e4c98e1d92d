package fivefold.plugins;

import fivefold.engine.Engine;
import fivefold.engine.threads.WorkQueue;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.equinox.log.ExtendedLogReaderService;
import org.eclipse.equinox.log.ExtendedLogService;
import org.eclipse.equinox.log.SynchronousLogListener;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.log.LogEntry;
import org.osgi.service.log.LogLevel;

/**
 * The engines, formats and overlays that are installed, and the plug-ins that bring some of them. Questions may be asked
 * from any thread. Changes are made in a queue of its own, and their callers wait for it.
 */
public final class PluginHost implements AutoCloseable {
    private static final Messages TEXT = Messages.of(PluginHost.class);
    private static final Duration POLL = Duration.ofMillis(500);

    /** A plug-in that hangs as it starts or stops holds Fivefold up no longer than this. */
    private static final int PATIENCE_SECONDS = 10;

    private final BundleContext framework;
    private final Path location;
    private final PluginFolder folder;
    private final Installer installer;
    private final Consumer<String> faults;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final WorkQueue worker = new WorkQueue("plug-ins");
    private final Services<Engine> engines;
    private final Services<RecordFormat> formats;
    private final Services<BoardOverlay> overlays;
    private volatile List<Plugin> plugins = List.of();
    private List<PluginFolder.Jar> matched = List.of();
    private List<PluginFolder.Jar> lastSeen = List.of();

    private interface Change {
        void make() throws IOException, RecordException;
    }

    /** {@code faults} is told, on any thread, of each plug-in that fails. */
    public PluginHost(BundleContext framework, Path folder, Consumer<String> faults) {
        this.framework = framework;
        this.location = folder;
        this.folder = new PluginFolder(folder);
        this.faults = faults;
        installer = new Installer(framework, this::failed);
        engines = new Services<>(framework, Services.Kind.ENGINE, installer, this::announce);
        formats = new Services<>(framework, Services.Kind.FORMAT, installer, this::announce);
        overlays = new Services<>(framework, Services.Kind.OVERLAY, installer, this::announce);
    }

    /** Finds Fivefold's own services, and then starts the plug-ins. */
    public void start() {
        services().forEach(Services::open);
        SynchronousLogListener listener = this::blame;
        service(ExtendedLogReaderService.class).addLogListener(listener);
        await(CompletableFuture.runAsync(this::match, worker));
    }

    /** From now on a jar comes and goes with its file, once that has stopped changing. */
    public void watch() {
        worker.every(POLL, () -> {
            List<PluginFolder.Jar> jars = folder.jars();
            if (jars.equals(lastSeen) && !jars.equals(matched)) {
                match();
            }
            lastSeen = jars;
        });
    }

    /** The listener is told, on any thread, when any list may have changed. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Path folder() {
        return location;
    }

    public List<Plugin> plugins() {
        return plugins;
    }

    public List<Engine> engines() {
        return engines.all();
    }

    public List<RecordFormat> formats() {
        return formats.all();
    }

    public List<BoardOverlay> overlays() {
        return overlays.all();
    }

    public void add(Path jar) throws RecordException {
        change(() -> folder.add(jar));
    }

    public void remove(Plugin plugin) throws RecordException {
        change(() -> folder.remove(plugin.jar()));
    }

    public void switchOn(Plugin plugin) throws RecordException {
        change(() -> {
            folder.switchOn(plugin.jar());
            installer.forget(plugin.jar());
        });
    }

    public void switchOff(Plugin plugin) throws RecordException {
        change(() -> folder.switchOff(plugin.jar(), "", ""));
    }

    /** Switches off the plug-in of this symbolic name, if it is one, for a fault that the caller has found. */
    public void reject(String bundle, String reason) {
        Arrays.stream(framework.getBundles())
                .filter(installed -> bundle.equals(installed.getSymbolicName()))
                .flatMap(installed -> Stream.ofNullable(installer.guardOf(installed)))
                .forEach(guard -> guard.fail(reason, null));
    }

    /** Waits until every fault is noted in the folder. */
    @Override
    public void close() {
        await(CompletableFuture.runAsync(() -> {}, worker));
        worker.close();
    }

    private void change(Change change) throws RecordException {
        CompletableFuture<Optional<RecordException>> made =
                CompletableFuture.supplyAsync(() -> attempt(change), worker);
        await(made);
        RecordException refusal = made.getNow(Optional.empty()).orElse(null);
        if (refusal != null) {
            throw refusal;
        }
    }

    private Optional<RecordException> attempt(Change change) {
        try {
            change.make();
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.of(new RecordException(TEXT.get("folder", location, Guard.causeOf(failure))));
        } catch (RecordException refusal) {
            return Optional.of(refusal);
        } finally {
            match();
        }
    }

    private void match() {
        matched = folder.jars();
        installer.match(matched, this::announce, faults);
        plugins = installer.installations().stream()
                .map(plugin -> plugin.describe(services()
                        .flatMap(kind -> kind.describe(plugin.guard()))
                        .toList()))
                .toList();
        announce();
    }

    /** Where the note cannot be written, the plug-in still stays off for this run. */
    private void failed(Guard guard, @Nullable Throwable unlogged) {
        announce();
        faults.accept(guard.message());
        if (unlogged != null) {
            service(ExtendedLogService.class).getLogger(PluginHost.class).warn("{}", guard.message(), unlogged);
        }
        installer.installations().stream()
                .filter(plugin -> plugin.guard().equals(guard))
                .map(Installation::jar)
                .forEach(jar ->
                        worker.execute(() -> attempt(() -> folder.switchOff(jar.file(), jar.stamp(), guard.fault()))));
    }

    /** Eclipse calls a plug-in's views and components itself, and logs what they throw. */
    private void blame(LogEntry entry) {
        Throwable failure = entry.getException();
        if (failure != null && entry.getLogLevel() == LogLevel.ERROR) {
            installer.installations().stream()
                    .filter(plugin -> plugin.isBehind(failure))
                    .forEach(plugin -> plugin.guard().fail(Guard.causeOf(failure), null));
        }
    }

    private void announce() {
        listeners.forEach(Runnable::run);
    }

    private Stream<Services<?>> services() {
        return Stream.of(engines, formats, overlays);
    }

    private <T> T service(Class<T> type) {
        return framework.getService(framework.getServiceReference(type));
    }

    private void await(Future<?> work) {
        try {
            work.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException slow) {
            faults.accept(TEXT.get("slow", location));
        } catch (ExecutionException bug) {
            throw new IllegalStateException(bug.getCause());
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        }
    }
}
