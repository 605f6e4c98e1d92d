package fivefold.workbench.ui;

import fivefold.game.overlay.Ink;
import fivefold.session.events.Signal;
import fivefold.workbench.paint.ScenePainter;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.resource.FontRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** Ties widgets to the models that they show. */
public final class Widgets {
    /** The key of the widget data by which tests find a control. */
    public static final String ID = "fivefold.id";

    private Widgets() {}

    /** Gives a control its identifier, and the name that a screen reader speaks. */
    public static <T extends Control> T name(T control, String id, String spoken) {
        control.setData(ID, id);
        if (control instanceof Label || control instanceof CLabel) {
            // A label's name is its text.
            control.getAccessible()
                    .addAccessibleListener(AccessibleListener.getDescriptionAdapter(event -> event.result = spoken));
        } else {
            control.getAccessible()
                    .addAccessibleListener(AccessibleListener.getNameAdapter(
                            event -> event.result = event.childID == ACC.CHILDID_SELF ? spoken : event.result));
        }
        return control;
    }

    /**
     * Runs {@code refresh} now and on each signal, for as long as the control lives. While it is hidden behind another
     * tab nothing runs; it catches up just before it is shown, or failing that when it is painted.
     */
    public static void follow(Control control, Runnable refresh, Signal... signals) {
        AtomicBoolean stale = new AtomicBoolean();
        Runnable update = () -> {
            if (!control.isDisposed()) {
                stale.set(!control.isVisible());
                if (!stale.get()) {
                    refresh.run();
                }
            }
        };
        control.addListener(SWT.Paint, event -> {
            if (stale.getAndSet(false)) {
                control.getDisplay().asyncExec(update);
            }
        });
        Listener beforeShowing = event -> {
            if (stale.getAndSet(false)) {
                refresh.run();
            }
        };
        Display display = control.getDisplay();
        display.addFilter(SWT.Show, beforeShowing);
        control.addListener(SWT.Dispose, event -> display.removeFilter(SWT.Show, beforeShowing));
        for (Signal signal : signals) {
            listen(control, signal, update);
        }
        refresh.run();
    }

    /** Listens for as long as the control lives, whether or not it can be seen. */
    public static void listen(Control control, Signal signal, Runnable listener) {
        Runnable stop = signal.listen(() -> {
            if (!control.isDisposed()) {
                listener.run();
            }
        });
        control.addListener(SWT.Dispose, event -> stop.run());
    }

    /** Queues an action for the UI thread, from any thread. Once the window has closed it is dropped. */
    public static void post(Display display, Runnable action) {
        try {
            display.asyncExec(action);
        } catch (SWTException failure) {
            if (failure.code != SWT.ERROR_DEVICE_DISPOSED) {
                throw failure;
            }
        }
    }

    /** Queues actions for a control's UI thread. */
    public static Executor threadOf(Control control) {
        Display display = control.getDisplay();
        return action -> post(display, action);
    }

    /** Sets a label's text, in which an ampersand is only an ampersand, and lays out again if it changed. */
    public static void setText(Label label, String text) {
        String literal = literal(text);
        if (!label.getText().equals(literal)) {
            label.setText(literal);
            label.requestLayout();
        }
    }

    /**
     * One line of text that changes at every step. It is painted and takes the room that it is given, since a native label
     * has the window laid out again whenever its text changes.
     */
    public static CLabel ticker(Composite parent, int alignment, String id, String spoken) {
        CLabel label = name(new CLabel(parent, alignment), id, spoken);
        label.setMargins(0, 0, 0, 0);
        label.setText(" ");
        return Forms.stretch(label, 0);
    }

    /** Text for a widget that would take an ampersand for a mnemonic. */
    public static String literal(String text) {
        return text.replace("&", "&&");
    }

    /** The same for an element of Eclipse's model, which takes a leading percent sign for the key of a translation. */
    public static String label(String text) {
        return literal(text.startsWith("%") ? " " + text : text);
    }

    public static MenuItem menuItem(Menu menu, String text, Runnable action) {
        MenuItem item = new MenuItem(menu, SWT.PUSH);
        item.setText(text);
        item.addListener(SWT.Selection, event -> action.run());
        return item;
    }

    /** Shows or hides a control in a grid layout or a row layout. */
    public static void show(Control control, boolean shown) {
        if (control.getVisible() != shown) {
            if (control.getLayoutData() instanceof RowData cell) {
                cell.exclude = !shown;
            } else {
                ((GridData) control.getLayoutData()).exclude = !shown;
            }
            control.setVisible(shown);
            control.requestLayout();
        }
    }

    /** A colour for secondary text, in a light or a dark theme. */
    public static Color quiet(Control control) {
        return blend(control, 0.62);
    }

    /** Gives a virtual table's rows their texts as they come into sight. */
    public static <T> void fillLazily(Table table, Supplier<List<T>> rows, Function<T, String[]> cells) {
        table.addListener(SWT.SetData, event -> {
            // GTK also asks for rows that it is in the middle of removing.
            if (event.index >= 0 && event.index < rows.get().size()) {
                ((TableItem) event.item).setText(cells.apply(rows.get().get(event.index)));
            }
        });
    }

    public static Color linkColour(Control control) {
        return legible(control, Ink.of(0x1467B8));
    }

    /** Text with links, which GTK alone would leave hard to read in a dark theme. */
    public static Link link(Composite parent, int style) {
        Link link = new Link(parent, style);
        link.setLinkForeground(linkColour(link));
        return link;
    }

    /** An ink for text, lightened if the theme is dark. */
    public static Color legible(Control control, Ink ink) {
        return ScenePainter.colour(isDark() ? ink.mix(Ink.WHITE, 0.45) : ink);
    }

    public static boolean isDark() {
        return Display.getCurrent().getSystemColor(SWT.COLOR_LIST_BACKGROUND).getGreen() < 128;
    }

    /** A colour between the background of lists, at 0, and their text, at 1. */
    public static Color blend(Control control, double share) {
        RGB text =
                control.getDisplay().getSystemColor(SWT.COLOR_LIST_FOREGROUND).getRGB();
        RGB paper =
                control.getDisplay().getSystemColor(SWT.COLOR_LIST_BACKGROUND).getRGB();
        return ScenePainter.colour(ink(paper).mix(ink(text), share));
    }

    /** The width of so many digits in a control's font, so that columns grow with the desktop's text size. */
    public static int widthOf(Control control, int digits) {
        GC gc = new GC(control);
        try {
            return gc.stringExtent("0".repeat(digits)).x;
        } finally {
            gc.dispose();
        }
    }

    public static Font bold() {
        return JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT);
    }

    /** The desktop's font in another size. It lasts as long as the display. */
    public static Font font(int points, boolean bold) {
        FontRegistry fonts = JFaceResources.getFontRegistry();
        String key = "fivefold." + points;
        if (!fonts.hasValueFor(key)) {
            fonts.put(key, fonts.defaultFontDescriptor().setHeight(points).getFontData());
        }
        return bold ? fonts.getBold(key) : fonts.get(key);
    }

    /** The size of the desktop's font. */
    public static int usualPoints() {
        return JFaceResources.getDefaultFont().getFontData()[0].getHeight();
    }

    /** The background of lists, with a share of an ink. A dark one needs more of it. */
    public static Color tint(Control control, Ink ink, double share) {
        return ScenePainter.colour(ink(blend(control, 0).getRGB()).mix(ink, isDark() ? 2 * share : share));
    }

    private static Ink ink(RGB rgb) {
        return Ink.of((rgb.red << 16) | (rgb.green << 8) | rgb.blue);
    }

    /** Adds controls to a composite the first time that they are needed, which is looked into now and on each signal. */
    public static void once(Composite parent, Signal signal, BooleanSupplier needed, Runnable adding) {
        AtomicBoolean added = new AtomicBoolean();
        Runnable check = () -> {
            if (needed.getAsBoolean() && !added.getAndSet(true)) {
                adding.run();
                parent.layout(true, true);
                parent.requestLayout();
            }
        };
        listen(parent, signal, check);
        check.run();
    }
}
