package fivefold.product.window;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;

/** Defines this package a second time, linked against the running bundles, so that tests can use their types. */
final class BundleBridge extends ClassLoader {
    private final List<Bundle> hosts;

    BundleBridge(BundleContext system) {
        super(BundleBridge.class.getClassLoader());
        hosts = Arrays.stream(system.getBundles())
                .filter(bundle ->
                        bundle.getBundleId() != 0 && bundle.getHeaders("").get("Fragment-Host") == null)
                .toList();
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        String file = name.replace('.', '/') + ".class";
        if (name.startsWith(BundleBridge.class.getPackageName())) {
            try (InputStream in = getParent().getResourceAsStream(file)) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException failure) {
                throw new ClassNotFoundException(name, failure);
            }
        }
        if (name.startsWith("fivefold.") || name.startsWith("org.eclipse.")) {
            int leaf = file.lastIndexOf('/') + 1;
            for (Bundle host : hosts) {
                if (host.findEntries(file.substring(0, leaf), file.substring(leaf), false) != null) {
                    return host.loadClass(name);
                }
            }
        }
        return getParent().loadClass(name);
    }
}
