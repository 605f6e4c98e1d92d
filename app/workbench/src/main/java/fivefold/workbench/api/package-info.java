/** Public API: what a plug-in's view or command can see of the window, and do in it. */
@Export
@NullMarked
@Version("1.0.0")
package fivefold.workbench.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
