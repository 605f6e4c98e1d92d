/** RenLib's single line of moves, <code>.pos</code>. */
@NullMarked
package fivefold.formats.pos;

import org.jspecify.annotations.NullMarked;
