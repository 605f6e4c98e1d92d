/** The picture beside a set-up that was read from it. */
@NullMarked
package fivefold.workbench.picture;

import org.jspecify.annotations.NullMarked;
