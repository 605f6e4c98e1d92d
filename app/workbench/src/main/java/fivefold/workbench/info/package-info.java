/** The Game view: who played, where and when. */
@NullMarked
package fivefold.workbench.info;

import org.jspecify.annotations.NullMarked;
