/** Starts Equinox, for the window or for a command. It runs outside the framework and so sees no bundle's classes. */
@NullMarked
package fivefold.launcher;

import org.jspecify.annotations.NullMarked;
