/** The opening atlas in the window. */
@NullMarked
package fivefold.session.atlas;

import org.jspecify.annotations.NullMarked;
