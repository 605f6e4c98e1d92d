/** The Smart Game Format, in the dialects of Gomoku and Renju programs. */
@NullMarked
package fivefold.formats.sgf;

import org.jspecify.annotations.NullMarked;
