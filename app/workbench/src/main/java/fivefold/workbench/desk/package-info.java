/** What the user has open and is doing with it. No widgets: views listen to this, and commands act on it. */
@NullMarked
package fivefold.workbench.desk;

import org.jspecify.annotations.NullMarked;
