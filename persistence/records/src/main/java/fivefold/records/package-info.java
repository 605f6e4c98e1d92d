/** Public API: the file format extension point. Publish a {@link fivefold.records.RecordFormat} as an OSGi service. */
@Export
@NullMarked
@Version("1.1.0")
package fivefold.records;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
