/** A record's tab: the board, and what clicks and keys do on it. */
@NullMarked
package fivefold.workbench.board;

import org.jspecify.annotations.NullMarked;
