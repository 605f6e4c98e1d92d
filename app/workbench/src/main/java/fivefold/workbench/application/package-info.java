/** Puts the session and the window together at the start, and away at the end. */
@NullMarked
package fivefold.workbench.application;

import org.jspecify.annotations.NullMarked;
