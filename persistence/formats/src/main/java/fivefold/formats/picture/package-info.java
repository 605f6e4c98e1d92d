/** Writes scenes as PNG and SVG, with no display. */
@NullMarked
package fivefold.formats.picture;

import org.jspecify.annotations.NullMarked;
