package fivefold.workbench.help;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Messages;
import fivefold.session.help.PageAddress;
import fivefold.session.tasks.LatestQuery;
import fivefold.workbench.ui.Problems;
import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** Follows the guide's links, and goes back. It has no parent, so it can stand beside the board or behind it. */
final class GuideWindow extends Dialog {
    private static final Messages TEXT = Messages.of(GuideWindow.class);
    private static final int CONTENTS_ID = IDialogConstants.CLIENT_ID;

    private final PageAddress contents;
    private final LatestQuery reading;
    private final Deque<Place> earlier = new ArrayDeque<>();
    private PageAddress shown;
    private @Nullable PageText text;

    private record Place(PageAddress address, int line) {}

    GuideWindow(PageAddress contents, LatestQuery reading) {
        super((Shell) null);
        this.contents = contents;
        this.reading = reading;
        this.shown = contents;
        setShellStyle(SWT.SHELL_TRIM);
        setBlockOnOpen(false);
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(TEXT.get("title"));
        getShell().addListener(SWT.Dispose, event -> reading.cancel());
        text = new PageText(parent, TEXT.get("title"), this::follow);
        show(contents, 0);
        return text.control();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.BACK_ID, TEXT.get("back"), false).setEnabled(false);
        createButton(parent, CONTENTS_ID, TEXT.get("contents"), false);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, false);
    }

    @Override
    protected Point getInitialSize() {
        return new Point(convertWidthInCharsToPixels(125), convertHeightInCharsToPixels(44));
    }

    @Override
    protected void buttonPressed(int id) {
        if (id == IDialogConstants.BACK_ID) {
            Place place = earlier.pop();
            getButton(id).setEnabled(!earlier.isEmpty());
            show(place.address(), place.line());
        } else if (id == CONTENTS_ID) {
            follow(contents);
        } else {
            super.buttonPressed(id);
        }
    }

    private void follow(PageAddress link) {
        earlier.push(new Place(
                new PageAddress(shown.file(), ""),
                requireNonNull(text).control().getTopIndex()));
        getButton(IDialogConstants.BACK_ID).setEnabled(true);
        show(link, 0);
    }

    private void show(PageAddress address, int line) {
        reading.ask(
                progress -> PageText.Content.read(address),
                content -> {
                    shown = address;
                    requireNonNull(text).show(content, address.anchor(), line);
                },
                fault -> Problems.show(TEXT.get("title"), fault));
    }
}
