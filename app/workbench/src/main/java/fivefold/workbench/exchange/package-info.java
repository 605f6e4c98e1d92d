/** The dialogs for other programs' files: picking games, choosing an encoding, and exporting. */
@NullMarked
package fivefold.workbench.exchange;

import org.jspecify.annotations.NullMarked;
