/** The Preferences dialog and its pages. */
@NullMarked
package fivefold.workbench.preferences;

import org.jspecify.annotations.NullMarked;
