package fivefold.product.window;

import fivefold.launcher.Main;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.core.runtime.adaptor.EclipseStarter;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;

/** Runs the product on the main thread and one {@link Visit} beside it. Arguments: the visit, the folder, files. */
public final class VisitMain {
    private VisitMain() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[1]);
        Thread visitor = new Thread(() -> visit(arguments[0], folder), "visitor");
        visitor.start();
        int status = Main.openWorkbench(
                Path.of(System.getProperty("fivefold.product")),
                folder.resolve("home"),
                Arrays.stream(arguments).skip(2).map(Path::of).toList());
        visitor.join();
        System.exit(status);
    }

    private static void visit(String name, Path folder) {
        try {
            Method run = new BundleBridge(awaitWorkbench())
                    .loadClass(VisitMain.class.getPackageName() + ".Player")
                    .getDeclaredMethod("run", String.class, Path.class);
            run.setAccessible(true);
            run.invoke(null, name, folder.resolve("documents"));
        } catch (Exception failure) {
            (failure instanceof InvocationTargetException ? failure.getCause() : failure).printStackTrace(System.out);
            Runtime.getRuntime().halt(1);
        }
    }

    private static BundleContext awaitWorkbench() throws InterruptedException, InvalidSyntaxException {
        while (true) {
            BundleContext system = EclipseStarter.isRunning() ? EclipseStarter.getSystemBundleContext() : null;
            if (system != null
                    && system.getAllServiceReferences("org.eclipse.e4.ui.workbench.IWorkbench", null) != null) {
                return system;
            }
            Thread.sleep(50);
        }
    }
}
