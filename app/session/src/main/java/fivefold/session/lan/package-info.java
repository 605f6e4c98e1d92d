/** The room that the user is in, and its boards. */
@NullMarked
package fivefold.session.lan;

import org.jspecify.annotations.NullMarked;
