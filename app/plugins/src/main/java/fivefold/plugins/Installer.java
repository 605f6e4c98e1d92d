package fivefold.plugins;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.FrameworkWiring;

/** Makes the framework's bundles match the folder. One thread changes them, and any may ask about them. */
final class Installer {
    private static final int REFRESH_SECONDS = 10;

    private final BundleContext framework;
    private final BiConsumer<Guard, @Nullable Throwable> onFault;
    private volatile List<Installation> installations = List.of();

    Installer(BundleContext framework, BiConsumer<Guard, @Nullable Throwable> onFault) {
        this.framework = framework;
        this.onFault = onFault;
    }

    List<Installation> installations() {
        return installations;
    }

    /** Whether a plug-in's services are on offer. One that is going stops offering them before it stops answering. */
    boolean offers(Guard guard) {
        return guard.isOpen()
                && installations.stream().anyMatch(plugin -> plugin.guard().equals(guard));
    }

    /** Null for a bundle of Fivefold's own. */
    @Nullable
    Guard guardOf(Bundle bundle) {
        if (!Installation.isPlugin(bundle)) {
            return null;
        }
        return installations.stream()
                .filter(plugin -> plugin.owns(bundle))
                .map(Installation::guard)
                .findFirst()
                .orElseGet(Installer::shutGuard);
    }

    /**
     * Takes in these jars and no others.
     *
     * @param leaving runs when those that go have stopped offering anything, and before their calls are refused
     */
    void match(List<PluginFolder.Jar> jars, Runnable leaving, Consumer<String> obstacles) {
        List<Installation> before = installations;
        installations = jars.stream()
                .map(jar -> before.stream()
                        .filter(plugin -> plugin.jar().equals(jar))
                        .findFirst()
                        .orElseGet(() -> new Installation(jar, onFault)))
                .toList();
        leaving.run();
        before.stream()
                .filter(plugin -> !installations.contains(plugin))
                .forEach(plugin -> plugin.guard().retire());
        uninstall(Arrays.stream(framework.getBundles())
                .filter(Installation::isPlugin)
                .filter(bundle -> installations.stream().noneMatch(plugin -> plugin.owns(bundle)))
                .toList());
        installations.forEach(plugin -> plugin.install(framework).ifPresent(obstacles));
        installations.forEach(plugin -> plugin.start().ifPresent(obstacles));
    }

    /** Lets a plug-in that failed be installed afresh. */
    void forget(Path jar) {
        List<PluginFolder.Jar> others = installations.stream()
                .map(Installation::jar)
                .filter(known -> !known.file().equals(jar))
                .toList();
        match(others, () -> {}, obstacle -> {});
    }

    /** The refresh frees their classes, and stops the plug-ins that need them. */
    private void uninstall(List<Bundle> bundles) {
        if (bundles.isEmpty()) {
            return;
        }
        CountDownLatch refreshed = new CountDownLatch(1);
        try {
            for (Bundle bundle : bundles) {
                bundle.uninstall();
            }
            framework.getBundle(0).adapt(FrameworkWiring.class).refreshBundles(bundles, event -> refreshed.countDown());
            refreshed.await(REFRESH_SECONDS, TimeUnit.SECONDS);
        } catch (BundleException stuck) {
            throw new IllegalStateException(stuck);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private static Guard shutGuard() {
        Guard guard = new Guard("", (failed, cause) -> {});
        guard.retire();
        return guard;
    }
}
