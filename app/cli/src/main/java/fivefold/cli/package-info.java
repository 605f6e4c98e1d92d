/** The commands: a class each, with the options and the output that they share. */
@NullMarked
package fivefold.cli;

import org.jspecify.annotations.NullMarked;
