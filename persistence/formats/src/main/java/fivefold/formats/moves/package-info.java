/** Moves as people type and paste them: lists, stones and links to sites. */
@NullMarked
package fivefold.formats.moves;

import org.jspecify.annotations.NullMarked;
