/** Engines that run as other programs and speak the Gomocup protocol, with or without the Yixin extensions. */
@NullMarked
package fivefold.engine.external;

import org.jspecify.annotations.NullMarked;
