/** The Evaluation view: the engine's points and lines. */
@NullMarked
package fivefold.workbench.evaluation;

import org.jspecify.annotations.NullMarked;
