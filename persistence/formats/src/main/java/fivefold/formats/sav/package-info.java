/** Yixin-Board's saved game, <code>.sav</code>. */
@NullMarked
package fivefold.formats.sav;

import org.jspecify.annotations.NullMarked;
