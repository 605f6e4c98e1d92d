package fivefold.workbench.ui;

import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Controls that show a setting and change it, each in a cell of a grid layout. */
public final class SettingControls {
    private SettingControls() {}

    public static <T> Combo combo(
            Composite parent,
            Settings settings,
            Setting<T> setting,
            String name,
            List<T> values,
            Function<T, String> labels) {
        Combo combo = Widgets.name(new Combo(parent, SWT.READ_ONLY), setting.key(), name);
        values.forEach(value -> combo.add(labels.apply(value)));
        combo.select(Math.max(0, values.indexOf(settings.get(setting))));
        settings.set(setting, values.get(combo.getSelectionIndex()));
        combo.addListener(SWT.Selection, event -> settings.set(setting, values.get(combo.getSelectionIndex())));
        GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).applyTo(combo);
        return combo;
    }

    public static Spinner spinner(
            Composite parent, Settings settings, Setting<Integer> setting, String name, int least, int most) {
        Spinner spinner = Widgets.name(new Spinner(parent, SWT.BORDER), setting.key(), name);
        spinner.setValues(settings.get(setting), least, most, 0, 1, 10);
        spinner.addListener(SWT.Modify, event -> settings.set(setting, spinner.getSelection()));
        // Its own idea of its width may leave out the arrows.
        int width = Math.max(
                spinner.computeSize(SWT.DEFAULT, SWT.DEFAULT).x,
                Widgets.widthOf(spinner, Integer.toString(most).length() + 4));
        GridDataFactory.swtDefaults().hint(width, SWT.DEFAULT).applyTo(spinner);
        return spinner;
    }

    public static Button check(Composite parent, Settings settings, Setting<Boolean> setting, String name) {
        Button check = Widgets.name(new Button(parent, SWT.CHECK), setting.key(), name);
        check.setText(name);
        check.setSelection(settings.get(setting));
        check.addListener(SWT.Selection, event -> settings.set(setting, check.getSelection()));
        GridDataFactory.swtDefaults().applyTo(check);
        return check;
    }

    public static Text text(Composite parent, Settings settings, Setting<String> setting, String name) {
        Text text = Forms.field(parent, setting.key(), name);
        text.setText(settings.get(setting));
        text.addListener(SWT.Modify, event -> settings.set(setting, text.getText()));
        return text;
    }

    /** Returns the words, for the control beside it. */
    public static String caption(Composite parent, String words) {
        new Label(parent, SWT.NONE).setText(words);
        return Action.removeMnemonics(words);
    }
}
