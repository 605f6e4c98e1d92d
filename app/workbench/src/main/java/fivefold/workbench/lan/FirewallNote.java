package fivefold.workbench.lan;

import fivefold.game.text.Messages;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Says what the question is that Windows and macOS ask when a program first listens on the network. */
final class FirewallNote {
    private static final Messages TEXT = Messages.of(FirewallNote.class);

    private FirewallNote() {}

    /** Adds a row to the grid of {@code area}, except on Linux, whose firewalls do not ask. */
    static void add(Composite area, String key) {
        if (!SWT.getPlatform().equals("gtk")) {
            Label note = Forms.paragraph(area, "firewall", TEXT.get(key));
            note.setForeground(Widgets.quiet(note));
            GridDataFactory.fillDefaults()
                    .span(((GridLayout) area.getLayout()).numColumns, 1)
                    .hint(Widgets.widthOf(note, 60), SWT.DEFAULT)
                    .applyTo(note);
        }
    }
}
