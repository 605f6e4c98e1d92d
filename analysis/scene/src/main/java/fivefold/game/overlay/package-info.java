/**
 * Public API: drawing on the board. A {@link fivefold.game.overlay.BoardOverlay} adds figures that belong to no
 * toolkit. Lengths are in cells, and a figure's place is a column and a row, as a {@link fivefold.game.Point} counts
 * them.
 */
@Export
@NullMarked
@Version("1.0.0")
package fivefold.game.overlay;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
