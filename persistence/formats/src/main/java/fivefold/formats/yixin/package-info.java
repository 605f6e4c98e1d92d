/** Yixin's and Rapfi's database of positions, <code>.db</code>. */
@NullMarked
package fivefold.formats.yixin;

import org.jspecify.annotations.NullMarked;
