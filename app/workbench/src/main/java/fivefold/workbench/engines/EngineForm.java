package fivefold.workbench.engines;

import static java.util.Objects.requireNonNull;

import fivefold.engine.EngineException;
import fivefold.engine.external.EngineCommandLine;
import fivefold.game.text.Messages;
import fivefold.plugins.engines.Registration;
import fivefold.scene.GameFigures;
import fivefold.session.analysis.EngineTrial;
import fivefold.session.tasks.Pending;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The fields of one external engine, and the button that tries it out. */
final class EngineForm {
    private static final Messages TEXT = Messages.of(EngineForm.class);

    private final Composite form;
    private final Text command;
    private final Text name;
    private final Text options;
    private final Label result;
    private final Button showLog;
    private final Button test;
    private @Nullable EngineTrial trial;
    private String suggestedName = "";
    private boolean filling;

    /** {@code edited} is told of each keystroke. */
    EngineForm(Composite parent, Consumer<Registration> edited, Function<Registration, Pending<EngineTrial>> tester) {
        form = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 8).applyTo(form);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(form);
        command = field("command", SWT.SINGLE, 1);
        command.setMessage(TEXT.get("command.example"));
        button(form, "browse", this::browse);
        name = field("name", SWT.SINGLE, 2);
        options = field("options", SWT.MULTI | SWT.V_SCROLL, 2);
        options.setToolTipText(TEXT.get("options.tip"));
        options.addListener(SWT.Traverse, event -> event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(SWT.DEFAULT, 2 * options.getLineHeight())
                .applyTo(options);
        test = button(form, "test", () -> {
            Registration tested = entry();
            tester.apply(tested).onResult(outcome -> {
                if (!form.isDisposed() && tested.equals(entry())) {
                    show(outcome);
                }
            });
        });
        result = Widgets.name(new Label(form, SWT.WRAP), "engine-result", TEXT.get("result"));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Widgets.widthOf(result, 44), 3 * options.getLineHeight())
                .applyTo(result);
        showLog = button(form, "log", () -> LogDialog.show(requireNonNull(trial).summary(), trial.log()));
        command.addListener(SWT.Modify, event -> suggestName());
        for (Text field : List.of(command, name, options)) {
            field.addListener(SWT.Modify, event -> {
                if (!filling) {
                    edited.accept(entry());
                    show(null);
                }
            });
        }
    }

    static Button button(Composite parent, String key, Runnable action) {
        Button button = Forms.button(parent, "engine-" + key, TEXT.get(key), action);
        GridDataFactory.fillDefaults().align(SWT.FILL, SWT.BEGINNING).applyTo(button);
        return button;
    }

    /** Shows an engine's fields, or with null shuts them. */
    void edit(@Nullable Registration entry) {
        filling = true;
        command.setText(entry == null ? "" : entry.command());
        name.setText(entry == null ? "" : entry.name());
        options.setText(entry == null ? "" : entry.optionsAsText());
        filling = false;
        suggestedName = "";
        Arrays.stream(form.getChildren()).forEach(control -> control.setEnabled(entry != null));
        show(null);
    }

    void focus() {
        command.setFocus();
    }

    private Registration entry() {
        return new Registration(name.getText(), command.getText(), Registration.parseOptions(options.getText()));
    }

    private void show(@Nullable EngineTrial outcome) {
        trial = outcome;
        test.setEnabled(entry().flaw(List.of()) == null);
        showLog.setEnabled(outcome != null);
        Widgets.setText(result, outcome == null ? TEXT.get("options.tip") : outcome.summary());
        result.setToolTipText(outcome == null || outcome.passed() ? null : result.getText());
        result.setForeground(
                outcome == null
                        ? Widgets.quiet(result)
                        : outcome.passed() ? null : Widgets.legible(result, GameFigures.ALERT));
    }

    /** The name follows the command line until the user gives another. */
    private void suggestName() {
        if (!filling && name.getText().equals(suggestedName)) {
            try {
                suggestedName = EngineCommandLine.nameOf(command.getText());
            } catch (EngineException unfinished) {
                suggestedName = "";
            }
            name.setText(suggestedName);
        }
    }

    private void browse() {
        FileDialog dialog = new FileDialog(form.getShell(), SWT.OPEN);
        dialog.setText(TEXT.get("browse.title"));
        String path = dialog.open();
        if (path != null) {
            command.setText(path.matches("[^\\s'\"]*") ? path : '"' + path.replace("\"", "\\\"") + '"');
        }
    }

    private Text field(String key, int style, int columns) {
        Label label = new Label(form, SWT.NONE);
        label.setText(TEXT.get(key));
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, (style & SWT.MULTI) == 0 ? SWT.CENTER : SWT.BEGINNING)
                .applyTo(label);
        Text text = Widgets.name(
                new Text(form, SWT.BORDER | style), "engine-" + key, LegacyActionTools.removeMnemonics(TEXT.get(key)));
        GridDataFactory.fillDefaults()
                .span(columns, 1)
                .grab(true, false)
                .hint(0, SWT.DEFAULT)
                .applyTo(text);
        return text;
    }
}
