/** The files of Piskvork and of the Gomocup tournament. */
@NullMarked
package fivefold.formats.gomocup;

import org.jspecify.annotations.NullMarked;
