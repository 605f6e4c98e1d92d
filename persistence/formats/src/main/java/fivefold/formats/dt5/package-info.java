/** The games of Date Gomoku (伊達五目). */
@NullMarked
package fivefold.formats.dt5;

import org.jspecify.annotations.NullMarked;
