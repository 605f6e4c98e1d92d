/** Figures as PNG and SVG. */
@NullMarked
package fivefold.reports.picture;

import org.jspecify.annotations.NullMarked;
