package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fivefold.workbench.ui.Card;
import fivefold.workbench.ui.RowList;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractStringAssert;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;

/** Reads what the window shows. Checks are tried again for a while, because input takes time to arrive. */
final class Screen {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private Screen() {}

    static <T> T read(Supplier<T> query) {
        return Display.getDefault().syncCall(query::get);
    }

    static void eventually(Runnable check) {
        long deadline = System.nanoTime() + PATIENCE_NANOS;
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError notYet) {
                if (System.nanoTime() > deadline) {
                    throw notYet;
                }
                java.util.concurrent.locks.LockSupport.parkNanos(25_000_000);
            }
        }
    }

    /** A key is lost if it is sent before the window manager has handed the keyboard back from a closed dialog. */
    static void awaitKeyboard() {
        eventually(() -> assertThat(read(Display.getDefault()::getActiveShell))
                .as("the window with the keyboard")
                .isNotNull());
    }

    /** What is open and where keys go, for the report of a failure. */
    static String describe() {
        Display display = Display.getDefault();
        return read(() -> "Windows: %s; active: %s; focus: %s"
                .formatted(List.of(display.getShells()), display.getActiveShell(), display.getFocusControl()));
    }

    /** Waits until the text of a control passes a check. */
    static void expect(String id, Consumer<AbstractStringAssert<?>> check) {
        eventually(() -> check.accept(assertThat(text(id)).as(id)));
    }

    static void expectStatus(String... parts) {
        expect("status", status -> status.contains(parts));
    }

    static void expectTitle(String record) {
        eventually(() -> assertThat(read(() -> window().getText())).isEqualTo(record + " – Fivefold"));
    }

    /** Waits for a dialog to come to the front, and gives all its text. */
    static String dialog(String title) {
        eventually(() -> assertThat(read(() -> {
                    Shell active = Display.getCurrent().getActiveShell();
                    return active == null ? "" : active.getText();
                }))
                .isEqualTo(title));
        return read(() -> within(Display.getCurrent().getActiveShell())
                .map(Screen::textOf)
                .collect(Collectors.joining("\n")));
    }

    static String text(String id) {
        Control control = control(id);
        return read(() -> control.isDisposed() ? "" : textWithin(control));
    }

    /** A plain composite gives a line for each of the controls that it shows. */
    private static String textWithin(Control control) {
        return control.getClass() != Composite.class
                ? textOf(control)
                : within(control)
                        .filter(Control::isVisible)
                        .map(Screen::textOf)
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining("\n"));
    }

    static Control control(String id) {
        return find(id, control -> id.equals(control.getData(Widgets.ID)));
    }

    static boolean shows(String id) {
        return read(() -> visible().anyMatch(control -> id.equals(control.getData(Widgets.ID))));
    }

    static Control find(String description, Predicate<Control> wanted) {
        List<Control> found = new ArrayList<>();
        eventually(() -> {
            found.addAll(read(() -> visible().filter(wanted).toList()));
            assertThat(found).as(description).isNotEmpty();
        });
        return found.get(0);
    }

    /** The titles of the tabs, a stack an entry. */
    static List<String> stacks() {
        return read(() -> visible()
                .filter(CTabFolder.class::isInstance)
                .map(folder -> Arrays.stream(((CTabFolder) folder).getItems())
                        .map(CTabItem::getText)
                        .collect(Collectors.joining(" ")))
                .toList());
    }

    static Rectangle boundsOf(Control control) {
        return read(() -> control.getDisplay().map(control.getParent(), null, control.getBounds()));
    }

    /** For the UI thread. */
    static Shell window() {
        return Arrays.stream(Display.getCurrent().getShells())
                .filter(shell -> shell.getMenuBar() != null)
                .findFirst()
                .orElseThrow();
    }

    /** For the UI thread. */
    static Stream<Control> within(Control control) {
        Control[] children = control instanceof Composite composite ? composite.getChildren() : new Control[0];
        return Stream.concat(Stream.of(control), Arrays.stream(children).flatMap(Screen::within));
    }

    private static Stream<Control> visible() {
        return Arrays.stream(Display.getCurrent().getShells())
                .flatMap(Screen::within)
                .filter(Control::isVisible);
    }

    /** A table gives a line for each row that is not folded away, with a bar between its cells. */
    private static String textOf(Control control) {
        if (control instanceof RowList list) {
            return IntStream.range(0, list.rowCount())
                    .mapToObj(list::row)
                    .map(row -> ">".repeat(row.indent()) + String.join("|", row.cells()))
                    .collect(Collectors.joining("\n"));
        }
        if (control instanceof Table table) {
            return Arrays.stream(table.getItems())
                    .map(item -> cells(table.getColumnCount(), item::getText))
                    .collect(Collectors.joining("\n"));
        }

        if (control instanceof Card card) {
            return card.text();
        }
        if (control instanceof CLabel label) {
            return label.getText();
        }
        if (control instanceof StyledText text) {
            return text.getText();
        }
        if (control instanceof Link link) {
            return link.getText();
        }
        if (control instanceof Combo combo) {
            return combo.getText();
        }
        return control instanceof Label label ? label.getText() : control instanceof Text text ? text.getText() : "";
    }

    private static String cells(int count, IntFunction<String> cell) {
        return IntStream.range(0, count).mapToObj(cell).collect(Collectors.joining("|"));
    }
}
