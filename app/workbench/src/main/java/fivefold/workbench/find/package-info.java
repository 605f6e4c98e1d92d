/** Finding text, a position or a shape in a record. */
@NullMarked
package fivefold.workbench.find;

import org.jspecify.annotations.NullMarked;
