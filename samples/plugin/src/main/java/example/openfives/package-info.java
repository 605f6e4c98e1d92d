/** An example plug-in: one idea, shown as an overlay, a view, an engine and a file format. */
@NullMarked
package example.openfives;

import org.jspecify.annotations.NullMarked;
