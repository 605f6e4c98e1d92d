/** Hosting or joining a room, as the window and the terminal both do it. */
@NullMarked
package fivefold.lan.room;

import org.jspecify.annotations.NullMarked;
