/** What a board shows and says, and what gestures on it do. */
@NullMarked
package fivefold.session.board;

import org.jspecify.annotations.NullMarked;
