package fivefold.workbench.preferences;

import fivefold.game.text.Messages;
import fivefold.session.tasks.Pending;
import fivefold.workbench.ui.PreferencePage;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.TabItem;

/** All preferences, a tab for each page. The pages change a draft of the settings, which Save adopts. */
public final class PreferencesDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(PreferencesDialog.class);

    /** Left to themselves, the pages' lists ask for more height than a small screen has. */
    private static final int LINES = 25;

    /** Enough for the widest page, which is not there to be measured. */
    private static final int DIGITS = 84;

    private final List<PreferencePage> pages;
    private final Class<? extends PreferencePage> first;

    PreferencesDialog(List<PreferencePage> pages, Class<? extends PreferencePage> first) {
        super(TEXT.get("title"), TEXT.get("save"));
        this.pages = pages;
        this.first = first;
    }

    @Override
    protected void fill(Composite area) {
        TabFolder tabs = Widgets.name(new TabFolder(area, SWT.NONE), "preferences", TEXT.get("title"));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.widthOf(tabs, DIGITS), convertHeightInCharsToPixels(LINES))
                .applyTo(tabs);
        for (PreferencePage page : pages) {
            TabItem tab = new TabItem(tabs, SWT.NONE);
            tab.setText(page.title());
            if (first.isInstance(page)) {
                tabs.setSelection(tab);
            }
        }
        show(tabs, tabs.getSelectionIndex());
        tabs.addListener(SWT.Selection, event -> show(tabs, tabs.indexOf((TabItem) event.item)));
        tabs.setFocus();
    }

    /** A page is made when it is first shown, since making all of them at once holds the window up. */
    private void show(TabFolder tabs, int index) {
        if (tabs.getItem(index).getControl() == null) {
            Composite content = new Composite(tabs, SWT.NONE);
            GridLayoutFactory.fillDefaults().margins(14, 12).spacing(12, 8).applyTo(content);
            pages.get(index).fill(content, () -> allowAction(pages.stream().allMatch(PreferencePage::isValid)));
            tabs.getItem(index).setControl(content);
        }
    }

    /** The dialog stays open if a page cannot be saved. */
    @Override
    protected void okPressed() {
        Pending<Boolean> saved = Pending.of(true);
        for (PreferencePage page : pages) {
            saved = saved.then(sofar -> page.save());
        }
        saved.onResult(all -> super.okPressed());
    }
}
