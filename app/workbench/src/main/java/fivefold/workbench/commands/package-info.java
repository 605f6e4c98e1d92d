/** The handlers of the commands in {@code Application.e4xmi}, a file for each menu. */
@NullMarked
package fivefold.workbench.commands;

import org.jspecify.annotations.NullMarked;
