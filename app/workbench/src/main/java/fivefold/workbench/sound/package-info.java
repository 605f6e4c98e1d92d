/** A game's sounds, and the music player. */
@NullMarked
package fivefold.workbench.sound;

import org.jspecify.annotations.NullMarked;
