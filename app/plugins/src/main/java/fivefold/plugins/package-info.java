/** Plug-ins: the jars in the user's folder as running bundles, and their services behind guards. */
@NullMarked
package fivefold.plugins;

import org.jspecify.annotations.NullMarked;
