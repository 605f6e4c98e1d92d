/** Programs that measure Fivefold. The script {@code app/benchmarks/run} starts them by name. */
@NullMarked
package fivefold.benchmarks;

import org.jspecify.annotations.NullMarked;
