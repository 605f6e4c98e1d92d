/** A mutable board that always knows its threats. Each search thread has its own; nothing here checks its input. */
@NullMarked
package fivefold.engine.builtin.board;

import org.jspecify.annotations.NullMarked;
