/** Lists of Renju games, <code>.bdt</code>. */
@NullMarked
package fivefold.formats.bdt;

import org.jspecify.annotations.NullMarked;
