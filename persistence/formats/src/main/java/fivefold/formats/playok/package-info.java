/** Games from the PlayOK site, formerly Kurnik. */
@NullMarked
package fivefold.formats.playok;

import org.jspecify.annotations.NullMarked;
