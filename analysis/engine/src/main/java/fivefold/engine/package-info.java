/** Public API: the engine extension point. Publish an {@link fivefold.engine.Engine} as an OSGi service. */
@Export
@NullMarked
@Version("1.1.0")
package fivefold.engine;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
