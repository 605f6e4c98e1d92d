package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Spot;
import fivefold.session.board.Viewport;
import fivefold.workbench.ui.RowList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Uses the window with real clicks and keys, sent through the X server. */
final class Player {
    private final Path documents;

    private Player(Path documents) {
        this.documents = documents;
    }

    /** Plays a visit, and quits unless the visit has. */
    static void run(String visit, Path documents) throws Exception {
        Display display = Display.getDefault();
        CountDownLatch closed = new CountDownLatch(1);
        Screen.eventually(() ->
                assertThat(Screen.shows("board") || Screen.shows("home-next")).isTrue());
        Screen.eventually(
                () -> assertThat(Screen.read(display::getFocusControl)).isNotNull());
        display.syncExec(() -> display.disposeExec(closed::countDown));
        var constructor = Class.forName(visit).asSubclass(Visit.class).getDeclaredConstructor();
        constructor.setAccessible(true);
        try {
            constructor.newInstance().play(new Player(documents));
        } catch (AssertionError failure) {
            System.out.println(display.isDisposed() ? "The window has closed." : Screen.describe());
            throw failure;
        }
        assertThat(closed.await(30, TimeUnit.SECONDS))
                .as("the window has closed")
                .isTrue();
    }

    Path document(String name) {
        return documents.resolve(name);
    }

    /** Presses keys named as X names them, such as {@code ctrl+z Left}. */
    void press(String keys) {
        Screen.awaitKeyboard();
        xdotool(Stream.concat(Stream.of("key"), Arrays.stream(keys.split(" "))).toArray(Object[]::new));
    }

    void type(String text) {
        xdotool("type", "--", text);
    }

    void quit() {
        press("ctrl+q");
    }

    /** Clicks points of a 15×15 board. */
    void click(String points) {
        Notation.parsePoints(points).forEach(point -> click(point, 1));
    }

    /** Clicks a point of another 15×15 board than the record's. */
    void clickOn(String board, String point, int button) {
        moveTo(placeOf(board, Notation.parsePoint(point)));
        xdotool("click", button);
    }

    void rightClick(String point) {
        click(Notation.parsePoint(point), 3);
    }

    void pointAt(String point) {
        moveTo(placeOf(Notation.parsePoint(point)));
    }

    void dragOnBoard(String from, String to) {
        drag(placeOf(Notation.parsePoint(from)), placeOf(Notation.parsePoint(to)));
    }

    void wheelDown() {
        xdotool("click", 5);
    }

    void click(Rectangle area) {
        moveTo(area);
        xdotool("click", 1);
    }

    /** Arrives in two moves, as a hand does; a single jump is no motion to GTK. */
    void moveTo(Rectangle area) {
        int x = area.x + area.width / 2;
        int y = area.y + area.height / 2;
        xdotool("mousemove", x + 1, y, "mousemove", x, y);
    }

    void drag(Rectangle from, Rectangle to) {
        moveTo(from);
        xdotool("mousedown", 1);
        for (int step = 1; step <= 8; step++) {
            moveTo(new Rectangle(
                    from.x + from.width / 2 + (to.x + to.width / 2 - from.x - from.width / 2) * step / 8,
                    from.y + from.height / 2 + (to.y + to.height / 2 - from.y - from.height / 2) * step / 8,
                    0,
                    0));
            xdotool("sleep", 0.05);
            Screen.read(() -> true);
        }
        xdotool("mouseup", 1);
    }

    Rectangle tab(String title) {
        CTabFolder folder = (CTabFolder)
                Screen.find(title, control -> control instanceof CTabFolder stack && tab(stack, title) != null);
        Rectangle area = Screen.read(
                () -> folder.getDisplay().map(folder, null, tab(folder, title).getBounds()));
        // Clear of the close button.
        return new Rectangle(area.x, area.y, 30, area.height);
    }

    Rectangle row(String table, int index) {
        if (Screen.control(table) instanceof RowList list) {
            return Screen.read(() -> list.getDisplay().map(list, null, list.boundsOf(index)));
        }
        Table rows = (Table) Screen.control(table);
        return Screen.read(
                () -> rows.getDisplay().map(rows, null, rows.getItem(index).getBounds(0)));
    }

    /** Chooses an entry of a list that drops down, with the keys. */
    void pick(String id, String entry) {
        Combo combo = (Combo) Screen.control(id);
        Screen.read(combo::setFocus);
        int steps = Screen.read(() -> combo.indexOf(entry) - combo.getSelectionIndex());
        for (int step = 0; step < Math.abs(steps); step++) {
            press(steps > 0 ? "Down" : "Up");
        }
        Screen.expect(id, text -> text.isEqualTo(entry));
    }

    void pushTool(String text) {
        ToolBar bar =
                (ToolBar) Screen.find(text, control -> control instanceof ToolBar tools && tool(tools, text) != null);
        click(Screen.read(() -> bar.getDisplay().map(bar, null, tool(bar, text).getBounds())));
    }

    /** Pushes a dialog's button, and gives what the dialog said. */
    String answer(String title, String button) {
        String said = Screen.dialog(title);
        Control push = Screen.find(
                button,
                control -> control instanceof Button any
                        && any.getShell().getText().equals(title)
                        && any.getText().replace("&", "").equals(button));
        click(Screen.boundsOf(push));
        Screen.eventually(() -> assertThat(push.isDisposed()).isTrue());
        return said;
    }

    /** Types a path into the system's file dialog. */
    void chooseFile(String title, Path file) {
        xdotool(
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "^" + title + "$",
                "windowactivate",
                "--sync",
                "sleep",
                0.5);
        xdotool("key", "ctrl+l", "ctrl+a");
        xdotool("type", "--delay", 25, "--", file);
        xdotool("sleep", 0.5, "key", "Return");
    }

    /** Picks a menu item by the beginnings of the labels on the way. SWT does not say where a menu is on screen. */
    void choose(String... path) {
        Menu menu = Screen.read(() -> Screen.window().getMenuBar());
        for (String label : path) {
            Menu opened = menu;
            MenuItem item = Screen.read(() -> {
                opened.notifyListeners(SWT.Show, new Event());
                return Arrays.stream(opened.getItems())
                        .filter(any -> any.getText().replace("&", "").startsWith(label))
                        .findFirst()
                        .orElse(null);
            });
            assertThat(item).as(label).isNotNull();
            menu = Screen.read(item::getMenu);
            if (menu == null) {
                assertThat(Screen.read(item::getEnabled)).as(label).isTrue();
                Display.getDefault().asyncExec(() -> item.notifyListeners(SWT.Selection, new Event()));
            }
        }
    }

    static void xdotool(Object... arguments) {
        List<String> command = Stream.concat(
                        Stream.of("xdotool"), Arrays.stream(arguments).map(String::valueOf))
                .toList();
        try {
            Process process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            assertThat(process.onExit().join().exitValue()).as("%s", command).isZero();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void click(Point point, int button) {
        moveTo(placeOf(point));
        xdotool("click", button);
    }

    private static Rectangle placeOf(Point point) {
        return placeOf("board", point);
    }

    private static Rectangle placeOf(String id, Point point) {
        Rectangle board = Screen.boundsOf(Screen.control(id));
        Viewport view = Viewport.fit(Position.DEFAULT_SIZE, board.width, board.height);
        return new Rectangle(board.x + (int) view.x(Spot.of(point)), board.y + (int) view.y(Spot.of(point)), 0, 0);
    }

    private static CTabItem tab(CTabFolder folder, String title) {
        return Arrays.stream(folder.getItems())
                .filter(item -> item.getText().equals(title))
                .findFirst()
                .orElse(null);
    }

    private static ToolItem tool(ToolBar bar, String text) {
        return Arrays.stream(bar.getItems())
                .filter(item -> item.getText().equals(text))
                .findFirst()
                .orElse(null);
    }
}
