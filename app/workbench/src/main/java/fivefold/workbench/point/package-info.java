/** The Point view: why the point under the pointer matters. */
@NullMarked
package fivefold.workbench.point;

import org.jspecify.annotations.NullMarked;
