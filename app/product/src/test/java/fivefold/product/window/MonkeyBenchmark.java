package fivefold.product.window;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.menu.MMenu;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.junit.jupiter.api.Test;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Random clicks and keys, watched for errors, leaks and stalls. {@code app/benchmarks/run} starts it. */
class MonkeyBenchmark extends OnDesktop {
    private static final int STAGES = 6;

    @Test
    void hour() throws Exception {
        System.setProperty("fivefold.visitSeconds", "5000");
        desktop.useFullSpeed();
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            desktop.useLoopback(free.getLocalPort());
        }
        Files.writeString(
                desktop.home().resolve("settings.properties"), "analysis.running=true\n", StandardOpenOption.APPEND);
        System.out.println(desktop.visit(Rampaging.class, desktop.write("game.json", GAME)));
    }

    static class Rampaging implements Visit {
        @Override
        public void play(Player player) throws Exception {
            long minutes = Long.parseLong(System.getenv().getOrDefault("MONKEY_MINUTES", "60"));
            Monkey monkey = new Monkey(player, Long.parseLong(System.getenv().getOrDefault("MONKEY_SEED", "1")));
            hideQuit();
            Handles.startCounting();
            StallWatch watch = new StallWatch(monkey::doing);
            watch.start();
            for (int stage = 1; stage <= STAGES; stage++) {
                int actions = 0;
                for (long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(minutes) / STAGES;
                        System.nanoTime() < end;
                        actions++) {
                    monkey.act();
                }
                List<String> stalls = List.copyOf(watch.stalls());
                monkey.tidy();
                System.out.printf(
                        "stage %d: %d actions, %d stalls; %d handles; %s%n",
                        stage, actions, stalls.size(), Handles.count(), Handles.memory());
                stalls.forEach(stall -> System.out.println("  " + stall));
                watch.stalls().clear();
            }
            player.quit();
        }

        /** From the menus' model, and so from the command finder. */
        private static void hideQuit() {
            BundleContext framework = FrameworkUtil.getBundle(IWorkbench.class).getBundleContext();
            MApplication application = framework
                    .getService(framework.getServiceReference(IWorkbench.class))
                    .getApplication();
            MMenu file = (MMenu)
                    application.getChildren().get(0).getMainMenu().getChildren().get(0);
            Screen.read(() -> file.getChildren().removeIf(item -> Monkey.QUIT.equals(item.getLabel())));
        }
    }
}
