/** Questions to the solver, and its answers. */
@NullMarked
package fivefold.session.solver;

import org.jspecify.annotations.NullMarked;
