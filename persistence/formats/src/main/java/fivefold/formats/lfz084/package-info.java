/** The problem sets of lfz084's Renju tool. */
@NullMarked
package fivefold.formats.lfz084;

import org.jspecify.annotations.NullMarked;
