/** Reads a position from a screenshot or a scanned diagram. */
@NullMarked
package fivefold.formats.image;

import org.jspecify.annotations.NullMarked;
