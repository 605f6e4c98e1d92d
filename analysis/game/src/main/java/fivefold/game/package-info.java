/** Public API: points, stones, rules and positions. Every type here is an immutable value. */
@Export
@NullMarked
@Version("1.0.0")
package fivefold.game;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
