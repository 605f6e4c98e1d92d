/** Games on the boards of open records. */
@NullMarked
package fivefold.session.play;

import org.jspecify.annotations.NullMarked;
