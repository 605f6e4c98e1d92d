/** Words for the user, from resource bundles, and the stable identifiers that files and options use. */
@NullMarked
package fivefold.game.text;

import org.jspecify.annotations.NullMarked;
