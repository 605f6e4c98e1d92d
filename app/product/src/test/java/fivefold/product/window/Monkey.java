package fivefold.product.window;

import fivefold.workbench.ui.Widgets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;

/** Clicks, types and picks from menus at random. It stays out of the system's dialogs, and never quits or joins a room. */
final class Monkey {
    /** The label that Quit's item is left with once it has been taken out of the menus' model. */
    static final String QUIT = "%command.quit";

    private static final List<String> KEYS =
            List.of(("Left Right Right Right Up Down Home End Prior Next Return Escape Escape Tab space Delete Insert "
                            + "F1 F2 F3 F4 F5 F6 F7 F8 F9 F11 F12 shift+F11 shift+Left shift+Up 1 2 3 alt+1 alt+3 alt+5 ctrl+z ctrl+z ctrl+y "
                            + "ctrl+c ctrl+v ctrl+n ctrl+w ctrl+f ctrl+b ctrl+t ctrl+r ctrl+h ctrl+e ctrl+d ctrl+p ctrl+m ctrl+k ctrl+l "
                            + "ctrl+3 ctrl+comma ctrl+Up ctrl+Left ctrl+Right ctrl+Next ctrl+shift+c ctrl+shift+v ctrl+shift+e")
                    .split(" "));
    private static final Set<String> SHUNNED_DIALOGS = Set.of("Restart", "Join a LAN Room");
    private static final int MOST_ACTIONS_IN_A_DIALOG = 8;

    private final Display display = Display.getDefault();
    private final Player player;
    private final Random random;
    private volatile String doing = "";
    private int actionsInDialog;

    private record Front(String title, Rectangle area, boolean isMain, Rectangle board) {}

    Monkey(Player player, long seed) {
        this.player = player;
        this.random = new Random(seed);
    }

    String doing() {
        return doing;
    }

    void act() throws InterruptedException {
        Front front = lookAtFront();
        actionsInDialog = front == null || front.isMain ? 0 : actionsInDialog + 1;
        int dice = random.nextInt(100);
        if (front == null || SHUNNED_DIALOGS.contains(front.title) || actionsInDialog > MOST_ACTIONS_IN_A_DIALOG) {
            send("key", "Escape");
        } else if (dice < 25) {
            click(front.board, random.nextInt(8) == 0 ? 3 : 1);
        } else if (dice < 50) {
            click(front.area, random.nextInt(6) == 0 ? 4 + random.nextInt(2) : 1);
        } else if (dice < 80) {
            send("key", oneOf(KEYS));
        } else if (dice < 84) {
            send("type", (char) ('a' + random.nextInt(15)) + "" + (1 + random.nextInt(15)));
        } else if (front.isMain) {
            chooseFromMenus();
        } else {
            send("key", "Return");
        }
        Thread.sleep(120);
    }

    /** Closes every dialog and record, and resets the layout, so that one stage's counts can be set beside another's. */
    void tidy() throws InterruptedException {
        for (int calm = 0, tries = 0; calm < 3 && tries < 600; tries++) {
            Front front = lookAtFront();
            if (front != null && front.title.equals("Unsaved Changes")) {
                player.answer(front.title, "Don’t Save");
            } else if (front != null && front.title.equals("Leave")) {
                send("key", "Return");
            } else if (front == null || !front.isMain) {
                send("key", "Escape");
            } else {
                calm = front.title.startsWith("Untitled") ? calm + 1 : 0;
                send("key", "Escape");
                player.choose("File", "Close");
            }
            Thread.sleep(400);
        }
        player.choose("View", "Reset Layout");
        Thread.sleep(2000);
    }

    /** Null for one of the system's dialogs, during which SWT may not answer at all. */
    private Front lookAtFront() {
        return CompletableFuture.supplyAsync(this::front, display::asyncExec)
                .completeOnTimeout(null, 3, TimeUnit.SECONDS)
                .join();
    }

    private Front front() {
        Shell active = display.getActiveShell();
        if (active == null || !active.isEnabled()) {
            return null;
        }
        Rectangle area = display.map(active, null, active.getClientArea());
        Rectangle board = Screen.within(active)
                .filter(control -> control.isVisible() && "board".equals(control.getData(Widgets.ID)))
                .map(control -> display.map(control.getParent(), null, control.getBounds()))
                .findFirst()
                .orElse(area);
        return new Front(active.getText(), area, (active.getStyle() & SWT.APPLICATION_MODAL) == 0, board);
    }

    private void click(Rectangle area, int button) {
        int x = area.x + random.nextInt(Math.max(1, area.width));
        int y = area.y + random.nextInt(Math.max(1, area.height));
        send("mousemove", x + 1, y, "mousemove", x, y, "click", button);
    }

    /** Sends the events in the order that GTK does, on which Eclipse relies to fill and empty its menus. */
    private void chooseFromMenus() {
        display.asyncExec(() -> {
            Deque<Menu> opened = new ArrayDeque<>();
            MenuItem item = null;
            for (Menu menu = Screen.window().getMenuBar(); menu != null; menu = item == null ? null : item.getMenu()) {
                menu.notifyListeners(SWT.Show, new Event());
                opened.push(menu);
                List<MenuItem> enabled = Arrays.stream(menu.getItems())
                        .filter(any -> any.getEnabled() && !any.getText().isEmpty())
                        .filter(any -> !any.getText().startsWith(QUIT))
                        .toList();
                item = enabled.isEmpty() ? null : oneOf(enabled);
            }
            opened.forEach(menu -> menu.notifyListeners(SWT.Hide, new Event()));
            if (item != null) {
                doing = item.getText();
                item.notifyListeners(SWT.Selection, new Event());
            }
        });
    }

    private void send(Object... arguments) {
        doing = Arrays.toString(arguments);
        Player.xdotool(arguments);
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
