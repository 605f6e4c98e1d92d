/** Writing lessons, and starting them. */
@NullMarked
package fivefold.workbench.lesson;

import org.jspecify.annotations.NullMarked;
