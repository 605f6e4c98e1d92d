/** An engine's side of the Gomocup protocol, with the Yixin extensions. */
@NullMarked
package fivefold.engine.protocol;

import org.jspecify.annotations.NullMarked;
