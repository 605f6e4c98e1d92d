/** The authority: one thread that owns the sockets, the room and what goes on in it. */
@NullMarked
package fivefold.lan.host;

import org.jspecify.annotations.NullMarked;
