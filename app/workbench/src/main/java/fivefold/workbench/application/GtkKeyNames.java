package fivefold.workbench.application;

import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jface.bindings.keys.SWTKeySupport;
import org.eclipse.jface.bindings.keys.formatting.AbstractKeyFormatter;
import org.eclipse.jface.bindings.keys.formatting.KeyFormatterFactory;
import org.eclipse.swt.SWT;

/** On GTK a menu shows a key only under the name that SWT knows it by, and Eclipse calls these otherwise. */
final class GtkKeyNames extends AbstractKeyFormatter {
    private static final Map<Integer, String> NAMES = Map.of(
            SWT.ARROW_LEFT,
            "Left",
            SWT.ARROW_RIGHT,
            "Right",
            SWT.ARROW_UP,
            "Up",
            SWT.ARROW_DOWN,
            "Down",
            SWT.PAGE_UP,
            "Page Up",
            SWT.PAGE_DOWN,
            "Page Down",
            (int) SWT.CR,
            "Return",
            (int) SWT.ESC,
            "Escape",
            (int) SWT.SPACE,
            "Space");

    static void install() {
        if (SWT.getPlatform().equals("gtk")) {
            KeyFormatterFactory.setDefault(new GtkKeyNames());
        }
    }

    @Override
    public String format(int key) {
        return NAMES.getOrDefault(
                key, SWTKeySupport.getKeyFormatterForPlatform().format(key));
    }

    @Override
    protected String getKeyDelimiter() {
        return "+";
    }

    @Override
    protected String getKeyStrokeDelimiter() {
        return " ";
    }

    @Override
    protected int[] sortModifierKeys(int modifiers) {
        return IntStream.of(SWT.CTRL, SWT.SHIFT, SWT.ALT)
                .filter(key -> (modifiers & key) != 0)
                .toArray();
    }
}
