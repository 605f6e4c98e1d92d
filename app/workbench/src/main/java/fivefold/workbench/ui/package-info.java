/** Small things that every view needs. */
@NullMarked
package fivefold.workbench.ui;

import org.jspecify.annotations.NullMarked;
