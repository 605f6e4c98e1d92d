/** Rooms on the LAN in the window: hosting, joining, the coach's board and the Room view. */
@NullMarked
package fivefold.workbench.lan;

import org.jspecify.annotations.NullMarked;
