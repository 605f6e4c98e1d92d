/** How one part of the session tells the others, and the user, of a change. */
@NullMarked
package fivefold.session.events;

import org.jspecify.annotations.NullMarked;
