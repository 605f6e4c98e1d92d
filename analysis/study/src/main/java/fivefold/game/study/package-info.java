/**
 * Public API: a study, its chapters and their move trees. Every type here is an immutable value, and nothing recurses
 * on the depth of a tree.
 */
@Export
@NullMarked
@Version("1.1.0")
package fivefold.game.study;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
