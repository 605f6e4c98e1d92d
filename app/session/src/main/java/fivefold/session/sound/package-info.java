/** The sounds of a game, and music. */
@NullMarked
package fivefold.session.sound;

import org.jspecify.annotations.NullMarked;
