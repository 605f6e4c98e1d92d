/** Background threads, for every module. */
@NullMarked
package fivefold.engine.threads;

import org.jspecify.annotations.NullMarked;
