package fivefold.workbench.ui;

import fivefold.session.tasks.Pending;
import org.eclipse.swt.widgets.Composite;

/** One tab of the Preferences dialog. */
public interface PreferencePage {
    String title();

    /**
     * Adds the controls to a grid layout of one column.
     *
     * @param edited to be run when {@link #isValid} may have changed
     */
    void fill(Composite area, Runnable edited);

    default boolean isValid() {
        return true;
    }

    /** Stores what is not a setting. If that fails the user is told why, and there is no result. */
    default Pending<Boolean> save() {
        return Pending.of(true);
    }
}
