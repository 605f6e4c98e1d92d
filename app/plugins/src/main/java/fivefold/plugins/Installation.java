package fivefold.plugins;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** One jar in the framework. It runs from a copy, so the user's file can be replaced or deleted at any time. */
final class Installation {
    private static final Messages TEXT = Messages.of(Installation.class);
    private static final String SCHEME = "plugin:";
    private static final Pattern UNRESOLVED = Pattern.compile("Unresolved requirement: [\\w-]+: ([^;\\s]+)");

    private final PluginFolder.Jar jar;
    private final Guard guard;
    private volatile @Nullable Bundle bundle;

    /** Why it did not start. That may change with the other jars, so it is tried again when they do. */
    private String obstacle = "";

    Installation(PluginFolder.Jar jar, BiConsumer<Guard, @Nullable Throwable> onFault) {
        this.jar = jar;
        this.guard = new Guard(String.valueOf(jar.file().getFileName()), onFault);
    }

    static boolean isPlugin(Bundle bundle) {
        return bundle.getLocation().startsWith(SCHEME);
    }

    PluginFolder.Jar jar() {
        return jar;
    }

    Guard guard() {
        return guard;
    }

    /** Whether this is what should be running from that bundle, which an earlier run may have left in the cache. */
    boolean owns(Bundle other) {
        return other.getLocation().equals(location()) && isWanted();
    }

    /** Installs and starts in two passes, since one plug-in may need another. Each returns a new obstacle, if any. */
    Optional<String> install(BundleContext framework) {
        if (!isWanted() || bundle != null) {
            return Optional.empty();
        }
        String flaw = PluginFolder.flawOf(jar.file());
        if (flaw != null) {
            return meet(flaw);
        }
        try (InputStream content = Files.newInputStream(jar.file())) {
            bundle = framework.installBundle(location(), content);
            return Optional.empty();
        } catch (IOException | BundleException refusal) {
            return meet(Guard.causeOf(refusal));
        }
    }

    Optional<String> start() {
        Bundle installed = bundle;
        if (!isWanted() || installed == null || installed.getHeaders("").get(Constants.FRAGMENT_HOST) != null) {
            return Optional.empty();
        }
        try {
            // A transient start is forgotten by the next run.
            installed.start(Bundle.START_TRANSIENT);
            return meet("");
        } catch (BundleException refusal) {
            Matcher needed = UNRESOLVED.matcher(String.valueOf(refusal.getMessage()));
            return meet(needed.find() ? TEXT.get("unresolved", needed.group(1)) : Guard.causeOf(refusal));
        }
    }

    /** Whether any of its code was running when this was thrown. */
    boolean isBehind(Throwable failure) {
        Bundle installed = bundle;
        return installed != null
                && guard.isOpen()
                && Guard.causes(failure)
                        .flatMap(cause -> Arrays.stream(cause.getStackTrace()))
                        .map(frame -> frame.getClassName().replace('.', '/') + ".class")
                        .distinct()
                        .anyMatch(file -> installed.getEntry(file) != null);
    }

    Plugin describe(List<String> offers) {
        String trouble = Stream.of(jar.offBecause(), guard.fault(), obstacle)
                .filter(reason -> !reason.isEmpty())
                .findFirst()
                .orElse("");
        Bundle installed = bundle;
        if (installed == null || !trouble.isEmpty()) {
            return new Plugin(jar.file(), String.valueOf(jar.file().getFileName()), "", "", trouble, List.of());
        }
        String name =
                requireNonNullElse(installed.getHeaders().get(Constants.BUNDLE_NAME), installed.getSymbolicName());
        return new Plugin(
                jar.file(),
                name + " " + installed.getVersion(),
                installed.getSymbolicName(),
                requireNonNullElse(installed.getHeaders().get(Constants.BUNDLE_DESCRIPTION), ""),
                "",
                offers);
    }

    private boolean isWanted() {
        return jar.offBecause().isEmpty() && guard.isOpen();
    }

    private Optional<String> meet(String found) {
        boolean news = !found.isEmpty() && !found.equals(obstacle);
        obstacle = found;
        return news ? Optional.of(TEXT.get("failed", jar.file().getFileName(), found)) : Optional.empty();
    }

    private String location() {
        return SCHEME + jar.stamp() + ":" + jar.file().toUri().toASCIIString();
    }
}
